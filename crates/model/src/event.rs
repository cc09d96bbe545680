//! What the site tells those who are watching.

use std::sync::Arc;

use crate::{PlayerId, game::GameState};

/// The result of a change, which is published once the change is committed.
#[derive(Clone, Debug)]
pub enum Event {
    GameStarted(Arc<GameState>),
    GameChanged(Arc<GameState>),
    GameEnded(Arc<GameState>),
    /// Zen's turn has gone unanswered, and this node takes it over.
    ZenTurnClaimed(Arc<GameState>),
    /// A player's name, rating, games, seek, invitation or sign-ins changed. Readers ask how.
    PlayerChanged(PlayerId),
}

coded_enum! {
    /// A greeting. Each reader's page words it in their own language.
    pub enum Phrase {
        Hello = "hello",
        GoodLuck = "good-luck",
        NiceMove = "nice-move",
        Oops = "oops",
        Thanks = "thanks",
        GoodGame = "good-game",
    }
}
