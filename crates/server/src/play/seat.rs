//! Who plays a side: a person, or a level of Zen.

use sholo_guti_engine::Level;

use crate::accounts::{Membership, Player, PlayerId};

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
    /// Zen has none.
    pub membership: Option<Membership>,
    /// As of the game's start.
    pub rating: Option<i64>,
    pub rating_change: Option<i64>,
}

impl Seat {
    pub fn person(player: Player) -> Seat {
        let Player { id, name, membership, rating, .. } = player;
        Seat {
            actor: Actor::Person(id),
            name,
            membership: Some(membership),
            rating,
            rating_change: None,
        }
    }

    pub fn zen(level: Level) -> Seat {
        let name = match level {
            Level::Calm => "Zen Calm",
            Level::Master => "Zen Master",
        };
        Seat {
            actor: Actor::Zen(level),
            name: name.to_owned(),
            membership: None,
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
}
