//! `lab reviews`: measures the review's marks and reasons, on games between fallible models.

mod claims;
mod judge;
mod tally;
#[cfg(test)]
mod tests;

use fastrand::Rng;
use rayon::prelude::*;
use sholo_guti_engine::review;
use sholo_guti_rules::{Game, Move};

use crate::{baseline::Baseline, ladder::Model};
use tally::{Budgets, Tally};

/// From a child's first games to a club player's. Each meets itself and the next.
const MODELS: [Model; 6] = [
    Model::Eager { percent: 25 },
    Model::Careless { depth: 1, percent: 20 },
    Model::Distracted { depth: 2, percent: 30 },
    Model::Blinkered { depth: 2, moves: 4 },
    Model::Careless { depth: 2, percent: 10 },
    Model::Distracted { depth: 3, percent: 10 },
];

/// A longer game is mostly shuffling, and is cut short.
const MOST_TURNS: usize = 120;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 120)]
    games: usize,

    /// The review's thresholds were tuned on seeds 1 and 2
    #[arg(long, default_value_t = 4)]
    seed: u64,

    /// The baseline's nodes for each position
    #[arg(long, default_value_t = 500_000)]
    judge_nodes: u64,
}

pub fn run(Args { games, seed, judge_nodes }: Args) -> anyhow::Result<()> {
    let budgets = Budgets { review: review::NODES, judge: judge_nodes, deeper: 30 * review::NODES };
    let tally = measure(games, seed, budgets);
    println!("{tally}");
    anyhow::ensure!(tally.meets_targets(), "a target is missed");
    Ok(())
}

fn measure(games: usize, seed: u64, budgets: Budgets) -> Tally {
    let tally = |number| {
        let game = play(number, seed);
        Tally::of(&game, &judge::losses(&game, budgets.judge), budgets)
    };
    (0..games).into_par_iter().map(tally).reduce(Tally::default, Tally::add)
}

fn play(number: usize, seed: u64) -> Game {
    let mut rng = Rng::with_seed(seed << 32 | number as u64);
    let (mut game, mut baseline) = (Game::new(), Baseline::with_table(1 << 16));
    let models = [number / 2, number.div_ceil(2)].map(|at| MODELS[at % MODELS.len()]);
    while game.outcome().is_none() && game.moves().len() < MOST_TURNS {
        let mv = models[game.moves().len() % 2].choose(&game, &mut baseline, &mut rng);
        game.play(mv).expect("the move is a legal one");
    }
    game
}

fn after(game: &Game, mv: Move) -> Game {
    let mut next = game.clone();
    next.play(mv).expect("the move is a legal one");
    next
}
