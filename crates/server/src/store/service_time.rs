//! The heartbeat, and the total outage.

use std::time::Duration;

use sqlx::AnyConnection;

use super::{Store, StoreError};
use crate::time::{Heartbeat, WallClock, WallTime, millis};

impl Store {
    /// Stores a heartbeat. A gap over `longest_gap`, or a clock set back, adds to the outage.
    pub async fn heartbeat(
        &self,
        clock: WallClock,
        longest_gap: Duration,
    ) -> Result<Heartbeat, StoreError> {
        let beat = async move |db: &mut AnyConnection| {
            // The row is locked before the clock is read, so that nodes store their beats in order.
            let at = if clock.is_the_databases() {
                let lock = sqlx::query_scalar(
                    "UPDATE service_time SET id = 1
                     RETURNING (EXTRACT(EPOCH FROM clock_timestamp()) * 1000)::BIGINT",
                );
                WallTime(lock.fetch_one(&mut *db).await?)
            } else {
                sqlx::query("UPDATE service_time SET id = 1").execute(&mut *db).await?;
                clock.now()
            };
            let beat = sqlx::query_scalar(
                "UPDATE service_time
                 SET outage_ms = outage_ms + CASE WHEN $1 - heartbeat_at BETWEEN 0 AND $2 THEN 0
                                                  ELSE $1 - heartbeat_at END,
                     heartbeat_at = $1
                 RETURNING outage_ms",
            );
            let outage_ms = beat.bind(at.0).bind(millis(longest_gap)).fetch_one(db).await?;
            Ok(Heartbeat { at, outage_ms })
        };
        self.mover.write(move |db| Box::pin(async move { beat(db).await })).await
    }
}
