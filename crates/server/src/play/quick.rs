//! The short way for an ordinary move: as a rule no read, and a share in one statement.
//!
//! It takes the move to be from whoever is to move, in the game as this node last saw it, and
//! leaves the write to check both. It refuses nothing: whatever fails here goes the long way.

use std::sync::Arc;

use sholo_guti_rules::Move;

use super::{Action, GameId, Table, announce};
use crate::{
    accounts::TokenHash,
    error::Error,
    site::Site,
    store::{NewMove, Proof},
};

/// The game after the move, if that is stored. A person's move comes with a token; Zen's has none.
pub async fn move_quickly(
    site: &Arc<Site>,
    id: GameId,
    token_hash: Option<TokenHash>,
    turn: i64,
    path: Move,
) -> Result<Option<Arc<Table>>, Error> {
    let known = site.bus.here.recent.get(id);
    let table = match known.filter(|table| table.game.moves().len() as i64 == turn) {
        Some(table) => table,
        None => match site.store.game(id).await? {
            Some(table) => Arc::new(table),
            None => return Ok(None),
        },
    };
    let (seat, now) = (table.seat(table.turn()), site.clock.moment());
    let proof = match (seat.player(), token_hash) {
        (Some(player), Some(token_hash)) => Some(Proof { token_hash, player, now: now.wall }),
        (None, None) => None,
        _ => return Ok(None),
    };
    let action = Action::Move { by: seat.actor, turn, path: Ok(path) };
    let next = match table.after(&action, now.service) {
        Ok(Some(next)) if next.outcome.is_none() => Arc::new(next),
        _ => return Ok(None),
    };
    let saved = site.store.save_move(NewMove { table: Arc::clone(&next), proof }).await;
    let is_saved = saved.inspect_err(|_| site.clock.note_failure())?;
    Ok(is_saved.then_some(next).inspect(|next| announce(site, next)))
}
