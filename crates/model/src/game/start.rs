//! The rules about starting a game, which are the same however it comes about.

use std::sync::Arc;

use rand::{Rng, RngExt};
use sholo_guti_engine::Level;
use sholo_guti_rules::{Clock, Game};

use super::{GameState, Rematch, Seat, Terms};
use crate::{GameId, PlayerId, Refusal, player::Player, time::Moment};

coded_enum! {
    /// The two kinds of live game. A player may have one of each.
    pub enum Against {
        Person = "person",
        Zen = "zen",
    }
}

/// A player who wants a game, and the live games that they have.
#[derive(Clone, Debug)]
pub struct Entrant {
    pub player: Player,
    pub against_person: Option<GameId>,
    pub against_zen: Option<GameId>,
    /// False if they are surely ready for no invitation, which a start would have to end.
    pub may_be_ready: bool,
}

impl Entrant {
    pub fn live_game(&self, against: Against) -> Option<GameId> {
        match against {
            Against::Person => self.against_person,
            Against::Zen => self.against_zen,
        }
    }

    pub fn live_games(&self) -> impl Iterator<Item = GameId> + use<> {
        self.against_person.into_iter().chain(self.against_zen)
    }

    /// Refuses unless the player may start a game of this kind now.
    pub fn check_free(&self, against: Against) -> Result<(), Refusal> {
        self.player.check_present()?;
        self.live_game(against).map_or(Ok(()), |_| Err(Refusal::AlreadyPlaying))
    }
}

/// One of the two who are to play.
#[derive(Clone, Debug)]
pub enum Contender {
    Person {
        entrant: Entrant,
        /// Whether this game calls off the player's game against Zen.
        leave_zen: bool,
    },
    Zen(Level),
}

/// How the sides are given out.
#[derive(Clone, Copy, Debug)]
pub enum Sides {
    ByChance,
    /// The first contender plays the Soldiers.
    AsListed,
}

/// A new game, and what follows from it.
#[derive(Debug)]
pub struct Start {
    pub game: GameState,
    /// The games against Zen that end with no result.
    pub called_off: Vec<GameId>,
    /// The two people whose seeks end. Against Zen a player goes on waiting.
    pub no_longer_waiting: Option<[PlayerId; 2]>,
    /// Those of them whose readiness for invitations ends.
    pub no_longer_ready: Vec<PlayerId>,
}

/// Starts a game, unless one of its players may not play it.
pub fn start(
    terms: Terms,
    contenders: [Contender; 2],
    sides: Sides,
    now: Moment,
    chance: &mut impl Rng,
) -> Result<Start, Refusal> {
    let has_zen = contenders.iter().any(|it| matches!(it, Contender::Zen(_)));
    let against = if has_zen { Against::Zen } else { Against::Person };
    let (mut called_off, mut no_longer_ready) = (Vec::new(), Vec::new());
    for contender in &contenders {
        if let Contender::Person { entrant, leave_zen } = contender {
            entrant.check_free(against)?;
            called_off.extend(entrant.against_zen.filter(|_| *leave_zen));
            no_longer_ready.extend((entrant.may_be_ready && !has_zen).then_some(entrant.player.id));
        }
    }
    let mut seats = contenders.map(|contender| match contender {
        Contender::Person { entrant, .. } => Seat::person(entrant.player),
        Contender::Zen(level) => Seat::zen(level),
    });
    if !has_zen {
        seats[0].circle.check_meets(seats[1].circle)?;
    }
    if matches!(sides, Sides::ByChance) && chance.random() {
        seats.reverse();
    }
    let rated = terms.rated && seats.iter().all(|seat| seat.rating.is_some());
    let game = GameState {
        id: GameId::random(chance),
        version: 1,
        started_at: now.wall,
        terms: Terms { rated, ..terms },
        seats,
        game: Game::new(),
        paths: Arc::default(),
        clock: Clock::new(terms.minutes),
        turn_start: now.service,
        end: None,
        rematch: Rematch::default(),
        is_voided: false,
    };
    let people: Vec<_> = game.people().map(|(_, player)| player).collect();
    Ok(Start { game, called_off, no_longer_waiting: people.try_into().ok(), no_longer_ready })
}
