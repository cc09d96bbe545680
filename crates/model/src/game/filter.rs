//! Which of a player's games are wanted.

use sholo_guti_rules::Side;

use super::Level;
use crate::PlayerId;

/// Each field that is given narrows the list. The side and the result are the player's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub opponent: Option<Rival>,
    pub side: Option<Side>,
    pub result: Option<GameResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    Player(PlayerId),
    Level(Level),
    AnyLevel,
}

coded_enum! {
    /// A game that is live, abandoned or voided has none.
    pub enum GameResult {
        Win = "win",
        Draw = "draw",
        Loss = "loss",
    }
}
