//! The players who changed lately, for the nodes that were not told: by one of the operator's
//! commands, or by a bus that dropped the message.

use sholo_guti_model::{PlayerId, time::WallTime};
use sqlx::any::AnyRow;

use crate::{
    Connection, NodeId, StoreError, Transaction,
    connection::json_rows,
    rows::{from_json, get, row},
};

row! {
    struct NewsRow in "player_news" {
        /// A JSON array.
        players: String,
        node_id: i64,
        written_at: WallTime,
    }
}

/// How far the news has been read: up to a number on SQLite, and a snapshot on PostgreSQL.
#[derive(Clone)]
pub struct NewsCursor(String);

const ON_SQLITE: &str = "
    SELECT CAST((SELECT COALESCE(MAX(number), $1, 0) FROM player_news) AS TEXT) AS cursor,
        (SELECT json_group_array(json(players)) FROM player_news
         WHERE number > CAST(COALESCE($1, 0) AS INTEGER) AND node_id <> $2) AS changed";

const ON_POSTGRES: &str = "
    SELECT pg_current_snapshot()::TEXT AS cursor,
        (SELECT COALESCE(json_agg(players::JSON), '[]')::TEXT FROM player_news
         WHERE made_by >= pg_snapshot_xmin(seen) AND NOT pg_visible_in_snapshot(made_by, seen)
         AND node_id <> $2) AS changed
    FROM CAST(COALESCE($1, '3:3:') AS PG_SNAPSHOT) AS seen";

impl Connection {
    /// The players who have changed since a cursor, or lately, by any node's changes but `except`'s.
    pub async fn player_news(
        &mut self,
        since: Option<NewsCursor>,
        except: Option<NodeId>,
    ) -> Result<(Vec<PlayerId>, NewsCursor), StoreError> {
        let news = self.dialect(ON_SQLITE, ON_POSTGRES).bind(since.map(|cursor| cursor.0));
        let read = |row: &AnyRow| {
            let changed: Vec<Vec<i64>> = from_json(row, "changed")?;
            Ok((
                changed.into_iter().flatten().map(PlayerId).collect(),
                NewsCursor(get(row, "cursor")?),
            ))
        };
        self.one(news.bind(except.map_or(-1, |node| node.0)), read).await
    }
}

impl Transaction {
    pub async fn insert_player_news(
        &mut self,
        players: &[PlayerId],
        node: NodeId,
        written_at: WallTime,
    ) -> Result<(), StoreError> {
        let players = json_rows(players.iter().map(|player| player.0));
        self.insert(&[NewsRow { players, node_id: node.0, written_at }]).await
    }

    pub async fn forget_player_news(&mut self, before: WallTime) -> Result<(), StoreError> {
        let forget = sqlx::query("DELETE FROM player_news WHERE written_at < $1");
        self.run(forget.bind(before.0)).await.map(drop)
    }
}
