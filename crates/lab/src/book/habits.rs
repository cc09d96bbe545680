//! How the ladder's models of fallible people begin their games.

use std::collections::HashMap;

use fastrand::Rng;
use sholo_guti_rules::{Game, Move, Position};

use super::mirror;
use crate::{baseline::Baseline, ladder::Model};

pub struct Habits {
    pub games: u64,
    played: HashMap<(Position, Move), u32>,
}

impl Habits {
    /// Every model plays every model, on each side, for so many turns.
    pub fn measure(rounds: u64, turns: usize) -> Habits {
        let mut habits = Habits { games: 0, played: HashMap::new() };
        let mut baseline = Baseline::with_table(1 << 12);
        for _ in 0..rounds {
            for pair in Model::ALL.iter().flat_map(|&one| Model::ALL.map(|other| [one, other])) {
                habits.play(pair, turns, &mut baseline);
            }
        }
        habits
    }

    fn play(&mut self, models: [Model; 2], turns: usize, baseline: &mut Baseline) {
        let (mut game, mut rng) = (Game::new(), Rng::with_seed(self.games));
        while game.moves().len() < turns && game.outcome().is_none() {
            let mv = models[game.moves().len() % 2].choose(&game, baseline, &mut rng);
            let key = (mirror::standard(game.position()), mirror::move_in(game.position(), mv));
            *self.played.entry(key).or_default() += 1;
            game.play(mv).expect("the move is a legal one");
        }
        self.games += 1;
    }

    /// How many times a move was played in a standard position, or its image in the image.
    pub fn played(&self, position: Position, mv: Move) -> u32 {
        self.played.get(&(position, mv)).copied().unwrap_or(0)
    }
}
