//! A game on the site: its players, terms and clocks, and every way in which it changes.

mod action;
mod end;
mod filter;
mod record;
mod rematch;
mod seat;
mod start;
mod terms;
#[cfg(test)]
mod tests;
mod version;

use std::{sync::Arc, time::Duration};

pub use sholo_guti_engine::Level;
use sholo_guti_rules::{Clock, Deadline, Game, Outcome, Side};

pub use self::{
    action::Action,
    end::{Cause, Conduct, End, Settlement},
    filter::{Filter, GameResult, Rival},
    rematch::{Offer, Rematch, RematchStep},
    seat::{Actor, Seat},
    start::{Against, Contender, Entrant, Sides, Start, start},
    terms::{Origin, Terms},
    version::lowest_version_after_rollback,
};
use crate::{
    GameId, PlayerId, Refusal,
    time::{ServiceTime, WallTime},
};

/// If Zen has not moved by then, the node that was thinking may be gone, and any takes over.
pub const ZEN_TAKEN_OVER_AFTER: Duration = Duration::from_secs(3);

/// One version of a game, live or finished.
#[derive(Clone, Debug)]
pub struct GameState {
    pub id: GameId,
    pub version: i64,
    pub started_at: WallTime,
    pub terms: Terms,
    /// The players, in the order of `Side::BOTH`.
    pub seats: [Seat; 2],
    pub game: Game,
    /// The game's moves as text, with a space between. Every version is stored and sent with them.
    pub paths: Arc<str>,
    /// The clocks as of `turn_start`, or as the game ended.
    pub clock: Clock,
    pub turn_start: ServiceTime,
    pub end: Option<End>,
    pub rematch: Rematch,
    /// Whether its rating changes were taken back, since one of its players cheated.
    pub is_voided: bool,
}

impl GameState {
    pub fn seat(&self, side: Side) -> &Seat {
        &self.seats[side as usize]
    }

    /// The people who play, with their sides.
    pub fn people(&self) -> impl Iterator<Item = (Side, PlayerId)> {
        Side::BOTH.into_iter().filter_map(|side| Some((side, self.seat(side).player()?)))
    }

    /// The player whom `player` plays. There is none against Zen, or for a spectator.
    pub fn opponent_of(&self, player: PlayerId) -> Option<PlayerId> {
        self.seat(!self.side_of(Actor::Person(player)).ok()?).player()
    }

    pub fn against(&self) -> Against {
        if self.people().count() == 2 { Against::Person } else { Against::Zen }
    }

    /// The side that `actor` plays.
    pub fn side_of(&self, actor: Actor) -> Result<Side, Refusal> {
        let side = Side::BOTH.into_iter().find(|&side| self.seat(side).actor == actor);
        side.ok_or(Refusal::NotAPlayer)
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.game.position().turn()
    }

    pub fn turns_played(&self) -> i64 {
        self.game.moves().len() as i64
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.end.map(|end| end.outcome)
    }

    /// Whether it is over, and was not abandoned.
    pub fn has_result(&self) -> bool {
        self.outcome().is_some_and(|outcome| outcome != Outcome::Abandoned)
    }

    pub fn has_moved(&self, player: PlayerId) -> bool {
        self.people().any(|(side, id)| id == player && self.game.moves().len() > side as usize)
    }

    /// The level of Zen that is to move, if it is Zen's turn.
    pub fn zen_to_move(&self) -> Option<Level> {
        match self.seat(self.turn()).actor {
            Actor::Zen(level) if self.end.is_none() => Some(level),
            _ => None,
        }
    }

    /// When the sweep must next look at the game. A finished game has no deadline.
    pub fn deadline(&self) -> Option<ServiceTime> {
        let wait = self.zen_to_move().map_or(self.time_limit().after, |_| ZEN_TAKEN_OVER_AFTER);
        self.end.is_none().then_some(self.turn_start + wait)
    }

    pub fn clock_at(&self, now: ServiceTime) -> Clock {
        self.clock.after(self.turn(), self.spent(now))
    }

    /// What is left of the current move's 60 seconds or 2 minutes.
    pub fn move_time_at(&self, now: ServiceTime) -> Option<Duration> {
        let limit = Clock::move_limit(self.game.moves().len());
        self.end.is_none().then(|| limit.saturating_sub(self.spent(now)))
    }

    fn time_limit(&self) -> Deadline {
        self.clock.deadline(self.turn(), self.game.moves().len())
    }

    fn is_overdue(&self, now: ServiceTime) -> bool {
        self.end.is_none() && self.spent(now) >= self.time_limit().after
    }

    /// The time that this turn has cost so far.
    fn spent(&self, now: ServiceTime) -> Duration {
        let allowed = self.time_limit().after;
        let most = match self.seat(self.turn()).actor {
            _ if self.end.is_some() => Duration::ZERO,
            Actor::Person(_) => allowed,
            // Zen is this slow only when the server is, and that must not decide a game.
            Actor::Zen(_) => Duration::from_millis(allowed.as_millis() as u64 / 2),
        };
        now.since(self.turn_start).min(most)
    }
}
