//! The one door for a move.

use std::sync::Arc;

use sholo_guti_model::{
    Event, GameId,
    game::{Action, Actor, GameState, Level},
};
use sholo_guti_rules::{Move, ParseMoveError};
use sholo_guti_store::{Error, NewMove};

use super::Play;
use crate::identity::Credential;

/// Who sends a move.
pub enum Mover {
    /// Whoever this signs in.
    Holder(Credential),
    Zen(Level),
}

impl Play {
    /// Plays a move, and answers once it is on disk. The same move sent again changes nothing.
    pub async fn play_move(
        &self,
        mover: Mover,
        id: GameId,
        turn: i64,
        path: Result<Move, ParseMoveError>,
    ) -> Result<Arc<GameState>, Error> {
        if let Ok(path) = path
            && let Some(game) = self.try_to_append(&mover, id, turn, path).await?
        {
            return Ok(game);
        }
        // Boxed, to keep the fast path's future small.
        Box::pin(async {
            let by = match mover {
                Mover::Zen(level) => Actor::Zen(level),
                Mover::Holder(credential) => {
                    let caller = self.identity.require(credential);
                    Actor::Person(self.halt_if_stuck(id, &Action::CallTime, caller).await?.player)
                }
            };
            self.act(id, Action::Move { by, turn, path }).await
        })
        .await
    }

    /// The short way for an ordinary move: as a rule no read, and a share in one statement.
    ///
    /// It takes the move to be from whoever is to move, in the game as this node last saw it, and
    /// leaves the write to check both. It refuses nothing: it returns `None` for all that it
    /// cannot store.
    async fn try_to_append(
        &self,
        mover: &Mover,
        id: GameId,
        turn: i64,
        path: Move,
    ) -> Result<Option<Arc<GameState>>, Error> {
        let before = match self.bus.cached_game(id).filter(|game| game.turns_played() == turn) {
            Some(game) => game,
            None => {
                match Box::pin(self.halt_if_stuck(id, &Action::CallTime, self.game(id))).await {
                    Ok(game) => game,
                    Err(_) => return Ok(None),
                }
            }
        };
        let (by, now) = (before.seat(before.turn()).actor, self.clock.moment_for_change().await?);
        let token = match (mover, by) {
            (Mover::Holder(credential), Actor::Person(player)) if credential.may_act_as(player) => {
                Some((credential.token_hash.clone(), now.service))
            }
            (Mover::Zen(level), _) if by == Actor::Zen(*level) => None,
            _ => return Ok(None),
        };
        let action = Action::Move { by, turn, path: Ok(path) };
        let after = match before.after(&action, now.service) {
            Ok(Some(after)) if after.end.is_none() => Arc::new(after),
            _ => return Ok(None),
        };
        let stored = self.store.append_move(NewMove { before, after: Arc::clone(&after), token });
        // Damage may lie with another game in the same statement, so this one is tried alone.
        let stored =
            stored.await.or_else(|it| if it.is_damage() { Ok(false) } else { Err(it.into()) });
        if !self.halt_if_refused(id, &action, stored).await? {
            return Ok(None);
        }
        self.changes.publish(Event::GameChanged(Arc::clone(&after)));
        Ok(Some(after))
    }
}
