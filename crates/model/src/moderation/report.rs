//! What players report, and what the screening of names asks a moderator to look at.

use super::KEPT_FOR;
use crate::{
    GameId, PlayerId, TournamentId,
    time::{Moment, ServiceTime, WallTime},
};

/// The most players and tournaments about which one player's reports may wait for a moderator.
pub const MOST_OPEN_REPORTS: usize = 5;

/// What a report is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// The id of the copy that was kept of a reported study. Its author is the subject.
    pub study: Option<String>,
    pub made_at: WallTime,
    pub expiry: ServiceTime,
}

impl Report {
    /// A report with no reporter, game, alias or study.
    pub fn new(subject: Subject, reason: Reason, now: Moment) -> Report {
        let (made_at, expiry) = (now.wall, now.service + KEPT_FOR);
        Report {
            subject,
            reporter: None,
            reason,
            game: None,
            alias: None,
            study: None,
            made_at,
            expiry,
        }
    }

    /// Asks a moderator to look at a name that the screening doubts.
    pub fn of_doubtful_name(subject: Subject, alias: Option<String>, now: Moment) -> Report {
        Report { alias, ..Report::new(subject, Reason::Name, now) }
    }
}
