//! What is left of the allowances for wrong passwords.

use std::{collections::HashMap, time::Duration};

use sqlx::AnyConnection;

use super::{Store, StoreError};
use crate::{
    limits::guesses::{Charge, Guess},
    time::{WallTime, millis},
};

impl Store {
    /// The charges that were made, or how long to wait.
    pub async fn charge_guess(
        &self,
        guess: Guess,
        now: WallTime,
    ) -> Result<Result<Vec<Charge>, Duration>, StoreError> {
        let charge = async move |db: &mut AnyConnection| {
            let mut stored = HashMap::new();
            for key in guess.keys() {
                let find = sqlx::query_scalar("SELECT whole_at FROM guesses WHERE source = $1");
                if let Some(at) = find.bind(key).fetch_optional(&mut *db).await? {
                    stored.insert(key.as_str(), WallTime(at));
                }
            }
            let charges = guess.charges(|key| stored.get(key).copied(), now);
            for Charge { key, whole_at, .. } in charges.iter().flatten() {
                sqlx::query(
                    "INSERT INTO guesses (source, whole_at) VALUES ($1, $2)
                     ON CONFLICT (source) DO UPDATE SET whole_at = $2",
                )
                .bind(key)
                .bind(whole_at.0)
                .execute(&mut *db)
                .await?;
            }
            Ok(charges)
        };
        commit!(self, charge)
    }

    pub async fn refund_guess(&self, charges: Vec<Charge>) -> Result<(), StoreError> {
        let refund = |Charge { key, cost, .. }| {
            sqlx::query("UPDATE guesses SET whole_at = whole_at - $2 WHERE source = $1")
                .bind(key)
                .bind(millis(cost))
        };
        self.writer.execute_all(move || charges.into_iter().map(refund).collect()).await
    }

    pub async fn forget_guesses(&self, now: WallTime) -> Result<(), StoreError> {
        let forget = move || sqlx::query("DELETE FROM guesses WHERE whole_at <= $1").bind(now.0);
        self.writer.execute(forget).await.map(drop)
    }
}
