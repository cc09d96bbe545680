//! Who plays a side: a player, or a level of Zen.

use sholo_guti_engine::Level;

use super::{Against, Entrant, GameState};
use crate::{
    PlayerId, Refusal,
    circle::{Circle, Private, Reader},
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
    pub circle: Circle,
    /// Whether the player is a bot now.
    pub is_bot: bool,
    /// The face that the player has now.
    pub face: Option<String>,
    /// The rating as of the game's start.
    pub rating: Option<i64>,
    pub rating_change: Option<i64>,
}

impl GameState {
    /// The unrated game with another player in the seat of `from`, if they are free to take it.
    pub fn handed_over(&self, from: PlayerId, to: Entrant) -> Result<GameState, Refusal> {
        to.check_free(Against::Person)?;
        let mut next = self.next_version();
        next.seats[self.side_of(Actor::Person(from))? as usize] =
            Seat { rating: None, ..Seat::person(to.player) };
        Ok(next)
    }
}

impl Private for GameState {
    const MISSING: Refusal = Refusal::NoSuchGame;

    fn is_shown_to(&self, reader: &Reader) -> bool {
        reader.sees_all(self.seats.iter().filter_map(|seat| Some((seat.player()?, seat.circle))))
    }
}

impl Seat {
    pub fn person(player: Player) -> Seat {
        let (rating, circle) = (player.rating_at_stake(), player.circle());
        let Player { id, name, role, is_bot, face, .. } = player;
        Seat {
            actor: Actor::Person(id),
            name,
            role: Some(role),
            circle,
            is_bot,
            face,
            rating,
            rating_change: None,
        }
    }

    pub fn zen(level: Level) -> Seat {
        Seat {
            actor: Actor::Zen(level),
            name: level.name().to_owned(),
            role: None,
            circle: Circle::Public,
            is_bot: false,
            face: None,
            rating: None,
            rating_change: None,
        }
    }

    /// Whether it is Zen's or a bot's.
    pub fn is_computer(&self) -> bool {
        self.is_bot || self.player().is_none()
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
