//! What players report, and what the screening of names asks a moderator to look at.

use crate::{GameId, PlayerId, TournamentId, time::WallTime};

/// The most reports of one player's that may wait for a moderator.
pub const MOST_OPEN_REPORTS: usize = 5;

/// What a report is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Player(PlayerId),
    Tournament(TournamentId),
}

coded_enum! {
    /// Why something is reported. There is no free text, which could itself be abuse.
    pub enum Reason {
        Name = "name",
        Cheating = "cheating",
        /// Losing on purpose, or playing oneself.
        TradingWins = "trading-wins",
        /// Letting the clock run out, or leaving games.
        Stalling = "stalling",
        Pestering = "pestering",
    }
}

#[derive(Clone, Debug)]
pub struct Report {
    pub subject: Subject,
    /// The screening of names has none.
    pub reporter: Option<PlayerId>,
    pub reason: Reason,
    pub game: Option<GameId>,
    /// A doubtful name that somebody typed for the tournament.
    pub alias: Option<String>,
    pub made_at: WallTime,
}

impl Report {
    /// Asks a moderator to look at a name that the screening doubts.
    pub fn of_doubtful_name(subject: Subject, alias: Option<String>, now: WallTime) -> Report {
        Report { subject, reporter: None, reason: Reason::Name, game: None, alias, made_at: now }
    }
}
