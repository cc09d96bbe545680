//! Seeded games between fallible engines, and the moments in them that might be puzzles.

use std::ops::RangeInclusive;

use fastrand::Rng;
use sholo_guti_engine::{Aim, Budget, Master, Settings, endings::Endings};
use sholo_guti_rules::{Game, Position, Side};

use super::{learner, puzzle::lead};

use crate::positions::recounted;

/// A lead of so many pieces ends a game here.
const DECIDING_LEAD: i32 = 2;
const DEPTHS: RangeInclusive<u32> = 1..=4;

pub struct Games {
    master: Master,
}

impl Games {
    pub fn new() -> Games {
        let settings = Settings { hash_bytes: 1 << 18, ..Settings::neutral(Endings::built_in()) };
        Games { master: Master::new(&settings) }
    }

    /// The moves of one game, each as a game of its own. Those against a side that already leads
    /// are left out, since too many replies win.
    pub fn moments(&mut self, seed: u64) -> Vec<Game> {
        let game = self.play(seed);
        let turns = game.positions().iter().zip(game.moves());
        let close = turns.filter(|&(&position, _)| lead(position, position.turn()) >= 0);
        close
            .map(|(&position, &mv)| {
                let mut moment = Game::from_position(recounted(position));
                moment.play(mv).expect("the game has played it");
                moment
            })
            .collect()
    }

    /// Each move has a depth of its own, and the learner plays for a side that leads, which keeps
    /// the game close.
    fn play(&mut self, seed: u64) -> Game {
        self.master.clear();
        let (mut game, mut chance) = (Game::new(), Rng::with_seed(seed));
        while !is_decided(game.position()) {
            let (position, seed) = (game.position(), chance.u64(..));
            let mv = if lead(position, position.turn()) > 0 {
                learner::choose(&game, seed)
            } else {
                let budget = Budget::depth(chance.u32(DEPTHS));
                let report = self.master.search(&game, Aim::Play { seed }, budget, &mut |_| {});
                report.map(|report| report.best_move())
            };
            let Some(mv) = mv else { break };
            game.play(mv).expect("the move is a legal one");
        }
        game
    }
}

fn is_decided(position: Position) -> bool {
    position.board().jumpers().is_empty() && lead(position, Side::Soldiers).abs() >= DECIDING_LEAD
}
