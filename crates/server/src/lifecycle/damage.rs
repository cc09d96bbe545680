//! Gets a game that cannot be read out of its players' way.
//!
//! Nothing clears a game unasked, since a newer node may be able to read it.

use std::sync::Arc;

use sholo_guti_model::{GameId, game::GameState};
use sholo_guti_store::{Error, StoreError};

use crate::changes::Change;

/// Locks a live game. If it cannot be played on it is cleared, and this returns `None`.
pub async fn lock_or_clear(
    change: &mut Change<'_>,
    id: GameId,
) -> Result<Option<GameState>, Error> {
    match lock_if_sound(change, id).await? {
        Some(game) if game.end.is_none() => Ok(Some(game)),
        _ => clear(change, id).await.map(|_| None),
    }
}

/// Locks a game, unless it is damaged or missing.
pub(super) async fn lock_if_sound(
    change: &mut Change<'_>,
    id: GameId,
) -> Result<Option<GameState>, Error> {
    match change.tx.lock_game(id).await {
        Err(StoreError::Damaged(_)) => Ok(None),
        locked => Ok(locked?),
    }
}

/// Keeps what can be read of a damaged game as a finished one, or else removes it.
pub async fn clear(change: &mut Change<'_>, id: GameId) -> Result<Option<Arc<GameState>>, Error> {
    let remains = change.tx.remains_of(id).await?;
    // Even its origin may be damaged.
    super::tournament::record(change, id, remains.as_ref().and_then(|game| game.end)).await?;
    let Some(remains) = remains else {
        let players = change.tx.remove_game(id).await?;
        change.players_changed(players);
        return Ok(None);
    };
    // Its version may be damaged too.
    let remains = remains.renumbered(remains.version, change.now.wall);
    if remains.end.is_none() {
        return super::end(change, remains.ended_by_damage()).await.map(Some);
    }
    let players = change.tx.remove_from_live_games(id).await?;
    change.players_changed(players);
    super::save(change, remains).await.map(Some)
}
