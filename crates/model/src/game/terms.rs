//! What the players of a game have agreed to.

use sholo_guti_rules::Minutes;

/// A game's terms. They are fixed at its start, and stored with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub minutes: Minutes,
    /// Whether the result changes ratings. A game starts unrated if either player has no rating.
    pub rated: bool,
    pub origin: Origin,
}

coded_enum! {
    /// How a game came about.
    pub enum Origin {
        Seek = "seek",
        Invitation = "invitation",
        Rematch = "rematch",
        Zen = "zen",
        Tournament = "tournament",
        /// A game between people from stored format 1, which kept no origin.
        Unknown = "unknown",
    }
}
