//! The end of a game, and what it does to its players.

use sholo_guti_rules::{Outcome, Side};

use super::{GameState, Origin, Seat};
use crate::{PlayerId, player::Score};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct End {
    pub outcome: Outcome,
    /// `None` if stored format 1 kept none, or a newer release stored one that is unknown here.
    pub cause: Option<Cause>,
    /// The side that gave up or ran out of time.
    pub by: Option<Side>,
}

coded_enum! {
    /// What ended a game. The outcome's reason is one of a closed list, and may say less.
    pub enum Cause {
        Move = "move",
        Clock = "clock",
        Resignation = "resignation",
        /// The player left Zen for a game against a person.
        CalledOff = "called-off",
        AccountDeleted = "account-deleted",
        /// The stored game could not be read.
        Damaged = "damaged",
    }
}

impl Cause {
    /// Whether the outcome's reason would mislead without it.
    pub fn adds_to_reason(self) -> bool {
        matches!(self, Cause::CalledOff | Cause::Damaged)
    }
}

/// What a finished game adds to one player's standing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settlement {
    pub player: PlayerId,
    pub rating_change: i64,
    /// This game's result, as a score of one game or none.
    pub score: Score,
    pub is_against_person: bool,
    pub conduct: Option<Conduct>,
}

/// What a game does to a player's run of abandoned games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conduct {
    /// It adds to the run.
    Abandoned,
    /// It ends the run. Only a game with a stranger does, since anybody can play their own guest.
    PlayedStranger,
}

impl GameState {
    /// The game with an end, and the rating changes that go with it.
    pub(super) fn ended(mut self, outcome: Outcome, cause: Cause, by: Option<Side>) -> GameState {
        self.end = Some(End { outcome, cause: Some(cause), by });
        for (seat, side) in self.seats.iter_mut().zip(Side::BOTH) {
            seat.rating_change = self.terms.rated.then(|| outcome.rating_change(side).into());
        }
        self
    }

    /// What the game's end adds to each of its people. There is none while it is live.
    pub fn settlements(&self) -> Vec<Settlement> {
        let Some(End { outcome, by, .. }) = self.end else { return Vec::new() };
        let conduct = |side| match outcome {
            _ if self.seats.iter().any(Seat::is_computer) => None,
            // A tournament has its own penalty, and starts its games unasked.
            _ if self.terms.origin == Origin::Tournament => None,
            Outcome::Abandoned => (by == Some(side)).then_some(Conduct::Abandoned),
            _ => (self.terms.origin == Origin::Seek).then_some(Conduct::PlayedStranger),
        };
        let settle = |(side, player)| Settlement {
            player,
            rating_change: self.seat(side).rating_change.unwrap_or(0),
            score: Score {
                wins: (outcome.winner() == Some(side)).into(),
                draws: (outcome == Outcome::Draw).into(),
                losses: (outcome.winner() == Some(!side)).into(),
            },
            is_against_person: !self.seat(!side).is_computer(),
            conduct: conduct(side),
        };
        self.people().map(settle).collect()
    }

    /// What could be read of a damaged live game, ended with no result.
    pub fn ended_by_damage(self) -> GameState {
        self.ended(Outcome::Abandoned, Cause::Damaged, None)
    }
}
