//! A game with its players and clocks, and the pure function that changes it.

use std::{sync::Arc, time::Duration};

use sholo_guti_engine::Level;
use sholo_guti_rules::{Clock, Deadline, Game, Minutes, Move, Outcome, ParseMoveError, Side};

use super::{Actor, GameId, Rematch, Seat};
use crate::{
    accounts::{Player, PlayerId},
    error::Error,
    time::{Moment, ServiceTime, WallTime},
};

/// If Zen has not moved by then, the node that was thinking may be gone, and any takes over.
pub const ZEN_TAKEN_UP_AFTER: Duration = Duration::from_secs(3);

#[derive(Clone, Debug)]
pub enum Action {
    /// An unreadable move is refused last of all, so it comes this far.
    Move {
        by: Actor,
        turn: i64,
        path: Result<Move, ParseMoveError>,
    },
    Resign {
        by: Actor,
    },
    /// Ends the game if it is overdue.
    CallTime,
}

/// A game as it is stored.
#[derive(Clone, Debug)]
pub struct Table {
    pub id: GameId,
    pub version: i64,
    pub started_at: WallTime,
    pub minutes: Minutes,
    /// In the order of `Side::BOTH`.
    pub seats: [Seat; 2],
    pub game: Game,
    /// The game's moves as text, with a space between. Every version is stored and sent with them.
    pub paths: Arc<str>,
    /// As of `turn_start`, or as the game ended.
    pub clock: Clock,
    pub turn_start: ServiceTime,
    pub outcome: Option<Outcome>,
    pub rematch: Option<Rematch>,
    /// Who resigned or ran out of time. It is known only to the change that ends the game.
    pub given_up_by: Option<Side>,
}

impl Table {
    pub fn new(seats: [Seat; 2], minutes: Minutes, now: Moment) -> Table {
        Table {
            id: GameId::random(),
            version: 1,
            started_at: now.wall,
            minutes,
            seats,
            game: Game::new(),
            paths: Arc::default(),
            clock: Clock::new(minutes),
            turn_start: now.service,
            outcome: None,
            rematch: None,
            given_up_by: None,
        }
    }

    /// Chance decides the sides.
    pub fn between(people: [Player; 2], minutes: Minutes, now: Moment) -> Table {
        let mut seats = people.map(Seat::person);
        seats.rotate_left(rand::random_range(0..2));
        Table::new(seats, minutes, now)
    }

    pub fn seat(&self, side: Side) -> &Seat {
        &self.seats[side as usize]
    }

    /// The people who play, with their sides.
    pub fn people(&self) -> impl Iterator<Item = (Side, PlayerId)> {
        Side::BOTH.into_iter().filter_map(|side| Some((side, self.seat(side).player()?)))
    }

    pub fn is_rated(&self) -> bool {
        self.seats.iter().all(|seat| seat.rating.is_some())
    }

    pub fn has_moved(&self, player: PlayerId) -> bool {
        self.people().any(|(side, id)| id == player && self.game.moves().len() > side as usize)
    }

    pub fn zen_to_move(&self) -> Option<Level> {
        match self.seat(self.turn()).actor {
            Actor::Zen(level) if self.outcome.is_none() => Some(level),
            _ => None,
        }
    }

    /// When the sweep must next look at the game. Never, once it has ended.
    pub fn deadline(&self) -> Option<ServiceTime> {
        let wait = self.zen_to_move().map_or(self.limit().after, |_| ZEN_TAKEN_UP_AFTER);
        self.outcome.is_none().then_some(self.turn_start + wait)
    }

    pub fn clock_at(&self, now: ServiceTime) -> Clock {
        self.clock.after(self.turn(), self.spent(now))
    }

    /// What is left of the current move's 60 seconds or 2 minutes.
    pub fn move_time_at(&self, now: ServiceTime) -> Option<Duration> {
        let limit = Clock::move_limit(self.game.moves().len());
        self.outcome.is_none().then(|| limit.saturating_sub(self.spent(now)))
    }

    /// The game after an action, or `None` if the action has nothing left to do.
    pub fn after(&self, action: &Action, now: ServiceTime) -> Result<Option<Table>, Error> {
        match action {
            Action::Move { by, turn, path } => {
                if self.holds_move(self.side_of(*by)?, *turn, path) {
                    return Ok(None);
                }
                self.check_turn(*by, now)?;
                if usize::try_from(*turn) != Ok(self.game.moves().len()) {
                    return Err(Error::WrongTurn(self.game.moves().len()));
                }
                let (mut next, path) = (self.next_version(now), path.clone()?);
                next.game.play(path)?;
                next.paths = format!("{} {path}", self.paths).trim_start().into();
                Ok(Some(match next.game.outcome() {
                    Some(outcome) => next.ended(outcome),
                    None => next,
                }))
            }
            Action::Resign { by } => {
                let side = self.side_of(*by)?;
                self.check_live(now)?;
                Ok(Some(self.given_up(side, self.game.resignation(side), now)))
            }
            Action::CallTime => Ok(self
                .is_overdue(now)
                .then(|| self.given_up(self.turn(), self.limit().outcome, now))),
        }
    }

    /// The game ended with no result, as it is for a player who leaves Zen for a person.
    pub fn called_off(&self, now: ServiceTime) -> Table {
        self.next_version(now).ended(Outcome::Abandoned)
    }

    /// Refuses unless `actor` may move now.
    pub fn check_turn(&self, actor: Actor, now: ServiceTime) -> Result<(), Error> {
        let side = self.side_of(actor)?;
        self.check_live(now)?;
        if side == self.turn() { Ok(()) } else { Err(Error::NotYourTurn) }
    }

    fn check_live(&self, now: ServiceTime) -> Result<(), Error> {
        match self.outcome {
            Some(_) => Err(Error::GameOver),
            None if self.is_overdue(now) => Err(Error::Overdue),
            None => Ok(()),
        }
    }

    pub fn turn(&self) -> Side {
        self.game.position().turn()
    }

    pub fn side_of(&self, actor: Actor) -> Result<Side, Error> {
        Side::BOTH.into_iter().find(|&side| self.seat(side).actor == actor).ok_or(Error::NotAPlayer)
    }

    /// Whether `side` has already played this very move on this turn.
    fn holds_move(&self, side: Side, turn: i64, path: &Result<Move, ParseMoveError>) -> bool {
        let (Ok(turn), Ok(path)) = (usize::try_from(turn), path) else { return false };
        self.game.moves().get(turn) == Some(path) && self.game.positions()[turn].turn() == side
    }

    fn limit(&self) -> Deadline {
        self.clock.deadline(self.turn(), self.game.moves().len())
    }

    fn is_overdue(&self, now: ServiceTime) -> bool {
        self.outcome.is_none() && self.spent(now) >= self.limit().after
    }

    /// The time that this turn has cost so far.
    fn spent(&self, now: ServiceTime) -> Duration {
        let allowed = self.limit().after;
        let most = match self.seat(self.turn()).actor {
            _ if self.outcome.is_some() => Duration::ZERO,
            Actor::Person(_) => allowed,
            // Zen is this slow only when the server is, and that must not decide a game.
            Actor::Zen(_) => Duration::from_millis(allowed.as_millis() as u64 / 2),
        };
        now.since(self.turn_start).min(most)
    }

    fn next_version(&self, now: ServiceTime) -> Table {
        let (version, clock) = (self.version + 1, self.clock_at(now));
        Table { version, clock, turn_start: now, ..self.clone() }
    }

    fn given_up(&self, by: Side, outcome: Outcome, now: ServiceTime) -> Table {
        Table { given_up_by: Some(by), ..self.next_version(now).ended(outcome) }
    }

    fn ended(mut self, outcome: Outcome) -> Table {
        self.outcome = Some(outcome);
        if self.is_rated() {
            for (seat, side) in self.seats.iter_mut().zip(Side::BOTH) {
                seat.rating_change = Some(outcome.rating_change(side).into());
            }
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zen_never_loses_on_time_however_slow_the_server_is() {
        let seats = [Seat::zen(Level::Master), Seat::zen(Level::Calm)];
        let mut table =
            Table::new(seats, Minutes::Ten, Moment { service: ServiceTime(0), wall: WallTime(0) });
        table.clock.soldiers = Duration::from_millis(3);
        for (turn, path) in (0..).zip("b4-a5 d6-e5 a5-b4 e5-d6 b4-a5 d6-e5".split(' ')) {
            let late = table.turn_start + Duration::from_secs(3600);
            assert!(table.after(&Action::CallTime, late).unwrap().is_none());
            let by = table.seat(table.turn()).actor;
            let action = Action::Move { by, turn, path: path.parse() };
            table = table.after(&action, late).unwrap().unwrap();
        }
        assert_eq!((table.outcome, table.clock.soldiers), (None, Duration::from_millis(1)));
    }
}
