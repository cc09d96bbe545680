//! Keeping order: who may do what to whom, players' reports, and what is kept of it.

mod about;
mod action;
mod report;

use std::time::Duration;

pub use self::{
    about::{About, AboutFault},
    action::{Action, Staff, check_announcement},
    report::{MOST_OPEN_REPORTS, Reason, Report, Subject},
};
use crate::{
    PlayerId,
    player::DELETED_NAME,
    time::{ServiceTime, WallTime},
};

/// How long the log of the staff's actions is kept, and a report that nobody has closed.
pub const KEPT_FOR: Duration = Duration::from_hours(365 * 24);

/// How long a deleted account's name is held, if it has played a rated game or was reported or
/// banned. Until then the staff find it by that name, and nobody can take it.
pub const NAME_HELD_FOR: Duration = Duration::from_hours(30 * 24);

/// The staff are shown the pairs that have often won against each other in so long.
pub const PAIRS_WITHIN_DAYS: u32 = 30;
pub const PAIRS_WITHIN: Duration = Duration::from_hours(PAIRS_WITHIN_DAYS as u64 * 24);

/// A pair is shown once it has had so many decided rated games.
pub const LEAST_PAIR_GAMES: u32 = 5;

const PUPIL_PREFIX: &str = "Pupil #";

/// Reads a name such as `Anonymous #123`, by which the staff know a deleted player after that.
pub fn numbered_player(name: &str) -> Option<PlayerId> {
    name.strip_prefix(DELETED_NAME)?.strip_prefix(" #")?.parse().ok().map(PlayerId)
}

/// What the command line and the staff's log call a pupil, whose own name stays in their class.
pub fn pupil_label(id: PlayerId) -> String {
    format!("{PUPIL_PREFIX}{}", id.0)
}

pub fn labelled_pupil(label: &str) -> Option<PlayerId> {
    label.trim().strip_prefix(PUPIL_PREFIX)?.parse().ok().map(PlayerId)
}

/// Typed text with single spaces, unless it is too long or has a control character.
fn one_line(typed: &str, longest: usize) -> Option<String> {
    let text = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    (text.chars().nth(longest).is_none() && !text.contains(char::is_control)).then_some(text)
}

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
    /// What it was changed to, if anything. For a voiding, the count of its games so far.
    pub detail: String,
    pub expiry: ServiceTime,
    pub actor: Option<PlayerId>,
    /// The player whom it was done to.
    pub player: Option<PlayerId>,
}
