//! The parts of the API's answers that a bot reads.

use std::time::{Duration, Instant};

use serde::Deserialize;
use sholo_guti_rules::{self as rules, Side};

use super::{budget::TimeLeft, feed::Pushed};

#[derive(Clone, Default, Deserialize)]
pub struct Me {
    pub name: String,
    pub computer: bool,
    pub playing: Vec<String>,
    /// The newest first.
    pub challenges: Vec<Challenge>,
    pub rematch: Option<RematchOffer>,
}

#[derive(Clone, Deserialize)]
pub struct Challenge {
    pub id: String,
    pub host_ready: bool,
}

#[derive(Clone, Deserialize)]
pub struct RematchOffer {
    pub game: String,
}

#[derive(Clone, Deserialize)]
pub struct Game {
    pub version: i64,
    soldiers: Seat,
    t3rminators: Seat,
    pub moves: Vec<String>,
    clock: Clock,
    pub outcome: Option<Outcome>,
    #[serde(skip, default = "Instant::now")]
    arrived: Instant,
}

#[derive(Clone, Deserialize)]
struct Seat {
    name: String,
}

#[derive(Clone, Deserialize)]
struct Clock {
    soldiers_ms: u64,
    t3rminators_ms: u64,
    move_ms: Option<u64>,
}

#[derive(Clone, Deserialize)]
pub struct Outcome {
    pub winner: Option<String>,
    pub reason: String,
}

impl Pushed for Me {
    const TYPE: &str = "me";
}

impl Pushed for Game {
    const TYPE: &str = "game";
}

impl Game {
    pub fn name(&self, side: Side) -> &str {
        &[&self.soldiers, &self.t3rminators][side as usize].name
    }

    pub fn side_of(&self, name: &str) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.name(side) == name)
    }

    pub fn is_turn_of(&self, side: Side) -> bool {
        self.outcome.is_none() && Side::BOTH[self.moves.len() % 2] == side
    }

    /// What the side that is to move has left now.
    pub fn time_left(&self, side: Side) -> TimeLeft {
        let left = |ms| Duration::from_millis(ms).saturating_sub(self.arrived.elapsed());
        let Clock { soldiers_ms, t3rminators_ms, move_ms } = self.clock;
        let game = left([soldiers_ms, t3rminators_ms][side as usize]);
        TimeLeft { game, turn: left(move_ms.unwrap_or(0)) }
    }

    pub fn replay(&self) -> anyhow::Result<rules::Game> {
        let mut game = rules::Game::new();
        for path in &self.moves {
            game.play(path.parse()?)?;
        }
        Ok(game)
    }
}
