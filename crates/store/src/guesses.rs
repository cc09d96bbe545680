//! What is left of the allowances for wrong passwords and codes.

use std::{collections::HashMap, time::Duration};

use sholo_guti_model::{
    limits::guesses::Charge,
    time::{WallTime, millis},
};

use crate::{
    Connection, StoreError, Transaction,
    rows::{Row, row},
};

row! {
    struct GuessRow in "guesses" by "source" {
        source: String,
        whole_at: WallTime,
    }
}

row! {
    struct Refund {
        source: String,
        cost: i64,
    }
}

impl Connection {
    /// When each allowance with one of these keys is whole again. One that is whole may be missing.
    pub async fn guesses_whole_at(
        &mut self,
        keys: &[String],
    ) -> Result<HashMap<String, WallTime>, StoreError> {
        let find = self.with_list("SELECT * FROM guesses WHERE source @listed", keys);
        let rows = self.all(find, GuessRow::read).await?;
        Ok(rows.into_iter().map(|row| (row.source, row.whole_at)).collect())
    }
}

impl Transaction {
    pub async fn charge_guess(&mut self, charges: &[Charge]) -> Result<(), StoreError> {
        let row =
            |charge: &Charge| GuessRow { source: charge.key.clone(), whole_at: charge.whole_at };
        self.save(&Vec::from_iter(charges.iter().map(row))).await
    }

    pub async fn refund_guess(&mut self, charges: &[Charge]) -> Result<(), StoreError> {
        let row =
            |charge: &Charge| Refund { source: charge.key.clone(), cost: millis(charge.cost) };
        let refund = "UPDATE guesses SET whole_at = whole_at - cost FROM @given WHERE guesses.source = given.source";
        self.write_rows(&["guesses"], refund, &Vec::from_iter(charges.iter().map(row))).await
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
