//! Moves that end no game. They are nearly all that is written, so many share one statement.

use std::{collections::HashSet, sync::Arc};

use sqlx::AnyConnection;

use super::{Store, StoreError, damaged, database::by_dialect};
use crate::{
    accounts::{PlayerId, TokenHash},
    play::{GameId, Table},
    time::{WallTime, millis},
};

/// The game after a move.
pub struct NewMove {
    pub table: Arc<Table>,
    /// Zen needs none.
    pub proof: Option<Proof>,
}

/// A token that is yet to be checked, and the player whose it has to be.
pub struct Proof {
    pub token_hash: TokenHash,
    pub player: PlayerId,
    pub now: WallTime,
}

impl Store {
    /// False if the proof fails, or another change came first or is under way.
    pub async fn save_move(&self, new: NewMove) -> Result<bool, StoreError> {
        self.mover.save_move(new).await
    }
}

const ON_SQLITE: &str = "
    UPDATE games SET version = value ->> 1, moves = value ->> 2, soldiers_ms = value ->> 3,
        t3rminators_ms = value ->> 4, turn_start = value ->> 5, deadline = value ->> 6
    FROM jsonb_each($1)
    WHERE games.id = value ->> 0 AND version = (value ->> 1) - 1
    AND (value ->> 7 IS NULL OR EXISTS (
        SELECT 1 FROM sign_ins
        WHERE token_hash = value ->> 7 AND player_id = value ->> 8 AND expires_at > value ->> 9))
    RETURNING games.id";

/// It skips a locked game and so never waits, which rules out a deadlock between nodes.
const ON_POSTGRES: &str = "
    WITH free AS MATERIALIZED (
        SELECT id, value FROM jsonb_array_elements($1::JSONB) JOIN games ON id = value ->> 0
        WHERE version = (value -> 1)::BIGINT - 1
        AND (value ->> 7 IS NULL OR (
            SELECT player_id = (value -> 8)::BIGINT AND expires_at > (value -> 9)::BIGINT
            FROM sign_ins WHERE token_hash = value ->> 7))
        FOR NO KEY UPDATE OF games SKIP LOCKED)
    UPDATE games SET version = (value -> 1)::BIGINT, moves = value ->> 2,
        soldiers_ms = (value -> 3)::BIGINT, t3rminators_ms = (value -> 4)::BIGINT,
        turn_start = (value -> 5)::BIGINT, deadline = (value -> 6)::BIGINT
    FROM free WHERE games.id = free.id
    RETURNING games.id";

/// Gives the games that took their move.
pub(super) async fn save_all(
    db: &mut AnyConnection,
    moves: &[NewMove],
) -> sqlx::Result<HashSet<GameId>> {
    let rows = moves.iter().map(|NewMove { table, proof }| {
        (
            table.id.as_str(),
            table.version,
            &*table.paths,
            millis(table.clock.soldiers),
            millis(table.clock.t3rminators),
            table.turn_start.0,
            table.deadline().map(|deadline| deadline.0),
            proof.as_ref().map(|proof| proof.token_hash.as_str()),
            proof.as_ref().map(|proof| proof.player.0),
            proof.as_ref().map(|proof| proof.now.0),
        )
    });
    let rows = serde_json::to_string(&rows.collect::<Vec<_>>()).expect("they are plain data");
    let save = sqlx::query_scalar(by_dialect(db, ON_SQLITE, ON_POSTGRES));
    let saved: Vec<String> = save.bind(rows).fetch_all(db).await?;
    saved.iter().map(|id| id.parse().map_err(damaged)).collect()
}
