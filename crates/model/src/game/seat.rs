//! Who plays a side: a person, or a level of Zen.

use sholo_guti_engine::Level;

use crate::{
    PlayerId,
    player::{Player, Role},
};

/// Who asks for a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Person(PlayerId),
    Zen(Level),
}

/// Who plays a side.
#[derive(Clone, Debug)]
pub struct Seat {
    pub actor: Actor,
    pub name: String,
    /// The player's role. Zen has none.
    pub role: Option<Role>,
    /// The face that the player has now.
    pub face: Option<String>,
    /// The rating as of the game's start.
    pub rating: Option<i64>,
    pub rating_change: Option<i64>,
}

impl Seat {
    pub fn person(player: Player) -> Seat {
        let Player { id, name, role, face, rating, .. } = player;
        Seat { actor: Actor::Person(id), name, role: Some(role), face, rating, rating_change: None }
    }

    pub fn zen(level: Level) -> Seat {
        Seat {
            actor: Actor::Zen(level),
            name: level.name().to_owned(),
            role: None,
            face: None,
            rating: None,
            rating_change: None,
        }
    }

    pub fn player(&self) -> Option<PlayerId> {
        match self.actor {
            Actor::Person(id) => Some(id),
            Actor::Zen(_) => None,
        }
    }

    pub fn level(&self) -> Option<Level> {
        match self.actor {
            Actor::Person(_) => None,
            Actor::Zen(level) => Some(level),
        }
    }
}
