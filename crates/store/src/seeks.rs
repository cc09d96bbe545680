//! Seeks. Pairing empties the table as fast as it fills, so it holds about one row a clock.

use sholo_guti_model::{PlayerId, seek::Seek, time::ServiceTime};
use sholo_guti_rules::Minutes;
use sqlx::{Row, any::AnyRow};

use crate::{
    Connection, StoreError, Transaction,
    connection::{flag, unreadable},
};

impl Connection {
    /// Every seek, with those that have lapsed and are not yet removed.
    pub async fn seeks(&mut self) -> Result<Vec<Seek>, StoreError> {
        self.all_sound(sqlx::query("SELECT * FROM seeks ORDER BY queued, player_id"), read).await
    }
}

impl Transaction {
    /// Stores a seek in the place of its player's earlier one.
    pub async fn save_seek(&mut self, seek: Seek) -> Result<(), StoreError> {
        let save = sqlx::query(
            "INSERT INTO seeks (player_id, minutes, queued, deadline, leave_zen)
             VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (player_id)
             DO UPDATE SET minutes = $2, queued = $3, deadline = $4, leave_zen = $5",
        );
        let save = (save.bind(seek.player.0).bind(i64::from(seek.minutes.get())))
            .bind(seek.queued.0)
            .bind(seek.deadline.0)
            .bind(i64::from(seek.leave_zen));
        self.run(save).await.map(drop)
    }

    /// Removes the seeks of one or two players. Returns false if there was none.
    pub async fn remove_seeks(&mut self, players: [PlayerId; 2]) -> Result<bool, StoreError> {
        let remove = sqlx::query("DELETE FROM seeks WHERE player_id IN ($1, $2)");
        Ok(self.run(remove.bind(players[0].0).bind(players[1].0)).await? > 0)
    }

    /// Removes the player's seek. Returns false if there was none.
    pub async fn remove_seek(&mut self, player: PlayerId) -> Result<bool, StoreError> {
        self.remove_seeks([player; 2]).await
    }
}

fn read(row: &AnyRow) -> sqlx::Result<Seek> {
    Ok(Seek {
        player: PlayerId(row.try_get("player_id")?),
        minutes: Minutes::try_from(row.try_get::<i64, _>("minutes")?).map_err(unreadable)?,
        queued: ServiceTime(row.try_get("queued")?),
        deadline: ServiceTime(row.try_get("deadline")?),
        leave_zen: flag(row, "leave_zen")?,
    })
}
