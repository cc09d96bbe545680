//! The players who changed lately, for the nodes that were not told: by one of the operator's
//! commands, or by a bus that dropped the message.

use sholo_guti_model::{PlayerId, time::WallTime};
use sqlx::{Row, any::AnyRow};

use crate::{
    Connection, NodeId, StoreError, Transaction,
    connection::{json_ids, with_json_rows},
};

/// A note that a player changed.
pub struct PlayerNews {
    /// Its number. Changes take turns, so numbers are committed in order.
    pub number: i64,
    pub player: PlayerId,
    /// The node that made the change.
    pub node: NodeId,
}

impl Connection {
    /// The news after the one with this number, in order.
    pub async fn player_news(&mut self, after: i64) -> Result<Vec<PlayerNews>, StoreError> {
        let news = "SELECT id, player_id, node_id FROM player_news WHERE id > $1 ORDER BY id";
        let read = |row: &AnyRow| {
            let (player, node) = (PlayerId(row.try_get(1)?), NodeId(row.try_get(2)?));
            Ok(PlayerNews { number: row.try_get(0)?, player, node })
        };
        self.all(sqlx::query(news).bind(after), read).await
    }
}

impl Transaction {
    pub async fn insert_player_news(
        &mut self,
        players: &[PlayerId],
        node: NodeId,
        now: WallTime,
    ) -> Result<(), StoreError> {
        let insert = with_json_rows!(
            self,
            "INSERT INTO player_news (player_id, node_id, written_at)
             SELECT CAST(value AS BIGINT), $2, $3 FROM ",
            ""
        );
        self.run(insert.bind(json_ids(players)).bind(node.0).bind(now.0)).await.map(drop)
    }

    pub async fn forget_player_news(&mut self, before: WallTime) -> Result<(), StoreError> {
        let forget = sqlx::query("DELETE FROM player_news WHERE written_at < $1");
        self.run(forget.bind(before.0)).await.map(drop)
    }
}
