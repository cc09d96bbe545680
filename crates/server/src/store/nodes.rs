//! What nodes that share PostgreSQL tell each other through it: who serves, and who sits where.
//!
//! None of it has to last, so it is written past the writers, and waits for no disk.

use sqlx::{Row, any::AnyRow};

use super::{
    NodeId, Store, StoreError, damaged,
    database::postgres::serving_nodes,
    game_row::{self, select_games},
};
use crate::play::{GameId, Table};

/// Which players have a game open, in the order of `Side::BOTH`.
pub type Seated = [bool; 2];

/// What the database says of a game that a node has sockets for.
pub struct Glance {
    pub game: GameId,
    pub version: i64,
    pub seated_here: Seated,
    pub seated_elsewhere: Seated,
}

impl Store {
    /// The same on every node of this database, and different for a copy restored elsewhere.
    pub async fn site_name(&self) -> Result<String, StoreError> {
        let name = sqlx::query_scalar(
            "SELECT LEFT(MD5(system_identifier || ' ' || oid), 12)
             FROM pg_control_system(), pg_database WHERE datname = current_database()",
        );
        Ok(name.fetch_one(&self.readers).await?)
    }

    pub async fn has_other_nodes(&self, node: NodeId) -> Result<bool, StoreError> {
        let others = concat!("SELECT id FROM ", serving_nodes!(), " AS serving WHERE id <> $1");
        Ok(sqlx::query(others).bind(node.0).fetch_optional(&self.readers).await?.is_some())
    }

    /// Enters this node, and clears away the seats of those that no longer serve.
    pub async fn call_the_roll(&self, node: NodeId) -> Result<(), StoreError> {
        let call = sqlx::query(concat!(
            "WITH entered AS (INSERT INTO nodes (id) VALUES ($1) ON CONFLICT DO NOTHING)
             DELETE FROM nodes WHERE id <> $1 AND id NOT IN ",
            serving_nodes!()
        ));
        Ok(call.bind(node.0).execute(&self.readers).await.map(drop)?)
    }

    pub async fn save_seats(
        &self,
        node: NodeId,
        seats: &[(GameId, Seated)],
    ) -> Result<(), StoreError> {
        let rows = seats.iter().map(|(game, [soldiers, t3rminators])| {
            (game.as_str(), u8::from(*soldiers) + 2 * u8::from(*t3rminators))
        });
        let rows = serde_json::to_string(&rows.collect::<Vec<_>>()).expect("they are plain data");
        let save = sqlx::query(
            "WITH told AS (
                 SELECT value ->> 0 AS game, (value -> 1)::BIGINT AS sides
                 FROM jsonb_array_elements($2::JSONB)),
             emptied AS (
                 DELETE FROM seats WHERE node_id = $1
                 AND game_id = ANY (ARRAY(SELECT game FROM told WHERE sides = 0)))
             INSERT INTO seats (game_id, node_id, sides)
             SELECT game, $1, sides FROM told WHERE sides > 0
             ON CONFLICT (game_id, node_id) DO UPDATE SET sides = excluded.sides",
        );
        Ok(save.bind(node.0).bind(rows).execute(&self.readers).await.map(drop)?)
    }

    pub async fn glance_at(
        &self,
        node: NodeId,
        games: &[GameId],
    ) -> Result<Vec<Glance>, StoreError> {
        let glance = sqlx::query(
            "SELECT id, version, here, elsewhere FROM games, LATERAL (
                 SELECT COALESCE(BIT_OR(sides) FILTER (WHERE node_id = $1), 0) AS here,
                     COALESCE(BIT_OR(sides) FILTER (WHERE node_id <> $1), 0) AS elsewhere
                 FROM seats WHERE game_id = id) AS seated
             WHERE id = ANY (STRING_TO_ARRAY($2, ' '))",
        );
        Ok(glance
            .bind(node.0)
            .bind(list(games))
            .try_map(read_glance)
            .fetch_all(&self.readers)
            .await?)
    }

    /// Leaves out any that cannot be read, which must not keep the others stale.
    pub async fn games(&self, games: &[GameId]) -> Result<Vec<Table>, StoreError> {
        let find = select_games!("WHERE games.id = ANY (STRING_TO_ARRAY($1, ' '))");
        let rows = find.bind(list(games)).fetch_all(&self.readers).await?;
        Ok(rows.into_iter().filter_map(|row| game_row::read(row).ok()).collect())
    }
}

fn list(games: &[GameId]) -> String {
    games.iter().map(GameId::as_str).collect::<Vec<_>>().join(" ")
}

fn read_glance(row: AnyRow) -> sqlx::Result<Glance> {
    let seated = |column| row.try_get(column).map(|sides: i64| [sides & 1 != 0, sides & 2 != 0]);
    Ok(Glance {
        game: row.try_get::<String, _>("id")?.parse().map_err(damaged)?,
        version: row.try_get("version")?,
        seated_here: seated("here")?,
        seated_elsewhere: seated("elsewhere")?,
    })
}
