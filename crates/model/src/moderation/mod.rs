//! Keeping order: who may do what to whom, players' reports, and taking back a cheat's games.

mod action;
mod report;
mod voiding;

use std::time::Duration;

pub use self::{
    action::{Action, Staff, check_announcement},
    report::{MOST_OPEN_REPORTS, Reason, Report, Subject},
    voiding::{RatedGame, counted_for_week},
};
use crate::time::WallTime;

/// How long the log of the staff's actions is kept, and a report that nobody has closed.
pub const KEPT_FOR: Duration = Duration::from_hours(365 * 24);

/// What every page is told of the site.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notice {
    pub announcement: Option<String>,
    /// Whether a stop is planned, so that no new game starts.
    pub is_stopping: bool,
}

/// One action of the staff's.
#[derive(Clone, Debug)]
pub struct LogEntry {
    pub at: WallTime,
    /// The name that its maker had then. The command line has none.
    pub by: Option<String>,
    pub action: String,
    /// The name of what it was done to.
    pub subject: String,
    /// What it was changed to, if anything.
    pub detail: String,
}
