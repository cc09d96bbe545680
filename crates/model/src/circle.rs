//! Pupils are private: whom a player may meet, and who may read their name.

use crate::{ClassId, PlayerId, Refusal, player::Role};

/// The players whom somebody may meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Circle {
    /// Everybody who is no pupil.
    Public,
    Class(ClassId),
    /// A pupil who was released, and has not signed up yet.
    Alone,
}

impl Circle {
    pub fn of(role: Role, class: Option<ClassId>) -> Circle {
        match role {
            Role::Pupil => class.map_or(Circle::Alone, Circle::Class),
            _ => Circle::Public,
        }
    }

    pub fn class(self) -> Option<ClassId> {
        if let Circle::Class(class) = self { Some(class) } else { None }
    }

    pub fn check_meets(self, other: Circle) -> Result<(), Refusal> {
        if self == other && self != Circle::Alone { Ok(()) } else { Err(Refusal::Pupil) }
    }
}

/// Whoever asks to see something. The default is a stranger.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    pub player: Option<PlayerId>,
    /// The class that they are in, or those that they teach.
    pub classes: Vec<ClassId>,
}

impl Reader {
    pub fn sees(&self, circle: Circle) -> bool {
        circle == Circle::Public
            || circle.class().is_some_and(|class| self.classes.contains(&class))
    }

    /// Whether they may see what some players have together, such as a game.
    pub fn sees_all(&self, mut players: impl Iterator<Item = (PlayerId, Circle)> + Clone) -> bool {
        players.clone().all(|(_, circle)| self.sees(circle))
            || players.any(|(player, _)| Some(player) == self.player)
    }
}

/// Something that may name pupils. To anybody who may not see it, it does not exist.
pub trait Private {
    /// What is said of one that does not exist.
    const MISSING: Refusal;

    fn is_shown_to(&self, reader: &Reader) -> bool;

    fn is_public(&self) -> bool {
        self.is_shown_to(&Reader::default())
    }
}
