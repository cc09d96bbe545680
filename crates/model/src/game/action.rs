//! The actions on a live game, and the pure function that applies one.

use sholo_guti_rules::{Move, Outcome, ParseMoveError, Side};

use super::{Actor, Cause, GameState};
use crate::{PlayerId, Refusal, time::ServiceTime};

/// Something that changes a live game.
#[derive(Clone, Debug)]
pub enum Action {
    /// A move. An unreadable one is refused last of all, so it comes this far.
    Move {
        by: Actor,
        turn: i64,
        path: Result<Move, ParseMoveError>,
    },
    Resign(PlayerId),
    /// Ends the game if it is overdue.
    CallTime,
    /// Ends the game with no result, for a player who leaves Zen for a person.
    CallOff,
    /// Ends the game for a player who deletes their account.
    DeleteAccount(PlayerId),
}

impl GameState {
    /// The game after an action, or `None` if the action has nothing left to do.
    pub fn after(&self, action: &Action, now: ServiceTime) -> Result<Option<GameState>, Refusal> {
        let give_up = |player, cause| {
            let side = self.side_of(Actor::Person(player))?;
            self.check_live(now)?;
            Ok(Some(self.turn_over(now).ended(self.game.resignation(side), cause, Some(side))))
        };
        match action {
            Action::Move { by, turn, path } => self.after_move(*by, *turn, path, now),
            Action::Resign(player) => give_up(*player, Cause::Resignation),
            _ if self.end.is_some() => Ok(None),
            Action::CallOff => {
                Ok(Some(self.turn_over(now).ended(Outcome::Abandoned, Cause::CalledOff, None)))
            }
            _ if self.is_overdue(now) => {
                let outcome = self.time_limit().outcome;
                Ok(Some(self.turn_over(now).ended(outcome, Cause::Clock, Some(self.turn()))))
            }
            Action::CallTime => Ok(None),
            Action::DeleteAccount(player) => give_up(*player, Cause::AccountDeleted),
        }
    }

    /// Refuses unless `actor` may move now.
    pub fn check_turn(&self, actor: Actor, now: ServiceTime) -> Result<(), Refusal> {
        let side = self.side_of(actor)?;
        self.check_live(now)?;
        if side == self.turn() { Ok(()) } else { Err(Refusal::NotYourTurn) }
    }

    fn after_move(
        &self,
        by: Actor,
        turn: i64,
        path: &Result<Move, ParseMoveError>,
        now: ServiceTime,
    ) -> Result<Option<GameState>, Refusal> {
        if self.holds_move(self.side_of(by)?, turn, path) {
            return Ok(None);
        }
        self.check_turn(by, now)?;
        if turn != self.turns_played() {
            return Err(Refusal::WrongTurn(self.turns_played()));
        }
        let (mut next, path) = (self.turn_over(now), path.clone()?);
        next.game.play(path)?;
        next.paths = [&*self.paths, &path.to_string()].join(" ").trim_start().into();
        Ok(Some(match next.game.outcome() {
            Some(outcome) => next.ended(outcome, Cause::Move, None),
            None => next,
        }))
    }

    fn check_live(&self, now: ServiceTime) -> Result<(), Refusal> {
        match self.end {
            Some(_) => Err(Refusal::GameOver),
            None if self.is_overdue(now) => Err(Refusal::Overdue),
            None => Ok(()),
        }
    }

    /// Whether `side` has already played this very move on this turn.
    fn holds_move(&self, side: Side, turn: i64, path: &Result<Move, ParseMoveError>) -> bool {
        let (Ok(turn), Ok(path)) = (usize::try_from(turn), path) else { return false };
        self.game.moves().get(turn) == Some(path) && self.game.positions()[turn].turn() == side
    }

    /// The next version, with the current turn's time taken from its player's clock.
    fn turn_over(&self, now: ServiceTime) -> GameState {
        GameState { clock: self.clock_at(now), turn_start: now, ..self.next_version() }
    }
}
