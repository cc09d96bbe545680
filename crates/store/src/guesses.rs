//! What is left of the allowances for wrong passwords.

use std::time::Duration;

use sholo_guti_model::{
    limits::guesses::Charge,
    time::{WallTime, millis},
};
use sqlx::Row;

use crate::{Connection, StoreError, Transaction};

impl Connection {
    /// When the allowance with this key is whole again. `None` if it is whole.
    pub async fn guesses_whole_at(&mut self, key: &str) -> Result<Option<WallTime>, StoreError> {
        let find = sqlx::query("SELECT whole_at FROM guesses WHERE source = $1");
        self.optional(find.bind(key), |row| row.try_get(0).map(WallTime)).await
    }
}

impl Transaction {
    pub async fn charge_guess(&mut self, charge: &Charge) -> Result<(), StoreError> {
        let save = sqlx::query(
            "INSERT INTO guesses (source, whole_at) VALUES ($1, $2)
             ON CONFLICT (source) DO UPDATE SET whole_at = $2",
        );
        self.run(save.bind(&charge.key).bind(charge.whole_at.0)).await.map(drop)
    }

    pub async fn refund_guess(&mut self, charge: &Charge) -> Result<(), StoreError> {
        let refund = sqlx::query("UPDATE guesses SET whole_at = whole_at - $2 WHERE source = $1");
        self.run(refund.bind(&charge.key).bind(millis(charge.cost))).await.map(drop)
    }

    /// Sets every allowance back, as the wall clock was.
    pub async fn set_guesses_back(&mut self, by: Duration) -> Result<(), StoreError> {
        let shift = sqlx::query("UPDATE guesses SET whole_at = whole_at - $1");
        self.run(shift.bind(millis(by))).await.map(drop)
    }

    /// Removes the allowances that are whole again.
    pub async fn forget_guesses(&mut self, now: WallTime) -> Result<(), StoreError> {
        self.run(sqlx::query("DELETE FROM guesses WHERE whole_at <= $1").bind(now.0))
            .await
            .map(drop)
    }
}
