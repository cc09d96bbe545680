//! `lab ladder`: measures Zen's levels against each other, and against models of fallible people.

mod duel;
mod models;
#[cfg(test)]
mod tests;

use std::iter;

use sholo_guti_engine::Level;
use sholo_guti_rules::{Game, Point, Position, Side};

use crate::openings::{Openings, Set};
use duel::duel_from;
pub use duel::{Duellist, Results, duel};
pub use models::Model;

/// The opponent through which the top levels are compared, since they draw with each other.
const COMMON_OPPONENT: Model = Model::Distracted { depth: 4, percent: 3 };

/// The opponent in games that begin far from level.
const ENDING_OPPONENT: Model = Model::Careless { depth: 1, percent: 10 };

#[derive(clap::Args)]
pub struct Args {
    /// The openings of each row. Each is played twice, with the sides swapped
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..))]
    openings: u16,

    /// Where the openings come from
    #[arg(long, value_enum, default_value_t = Set::Level)]
    set: Set,

    /// Zen Master's nodes for each move
    #[arg(long, default_value_t = 20_000)]
    nodes: u64,
}

pub fn run(Args { openings, set, nodes }: Args) -> anyhow::Result<()> {
    let openings: Vec<Game> = Openings::new(set, 1).take(openings.into()).collect();
    let levels: Vec<Level> = Level::all().collect();
    let zen = |level: Level| Duellist::level(level, nodes);

    println!("Each level against the one below");
    for (&below, &level) in iter::zip(&levels, &levels[1..]) {
        println!("  {:<12} {}", level.name(), duel(zen(level), zen(below), &openings));
    }

    println!("The top levels against the model `{COMMON_OPPONENT}`");
    for &level in &levels[levels.len() - 4..] {
        let results = duel(zen(level), Duellist::Model(COMMON_OPPONENT), &openings);
        println!("  {:<12} {results}", level.name());
    }

    println!("Each model against the level that is nearest to it");
    for model in Model::ALL {
        let (level, results) = nearest_level(model, nodes, &openings);
        println!("  {model:<24} {:<12} {results}", level.name());
    }

    println!("With eight pieces to three, and three to eight, against `{ENDING_OPPONENT}`");
    for &level in &levels[..levels.len() - 1] {
        let [ahead, behind] = Side::BOTH.map(|side| lopsided(zen(level), side, 2 * openings.len()));
        println!("  {:<12} {ahead}; {behind}", level.name());
    }
    Ok(())
}

/// The level against which the model scores nearest to half, of those up to the first that beats it.
fn nearest_level(model: Model, nodes: u64, openings: &[Game]) -> (Level, Results) {
    let mut tried: Vec<(Level, Results)> = Vec::new();
    for level in Level::all() {
        if tried.last().is_none_or(|(_, results)| results.score() >= 50.0) {
            tried.push((
                level,
                duel(Duellist::Model(model), Duellist::level(level, nodes), openings),
            ));
        }
    }
    let off = |(_, results): &(Level, Results)| (results.score() - 50.0).abs();
    tried.into_iter().min_by(|one, other| off(one).total_cmp(&off(other))).expect("one was tried")
}

/// Games from random quiet positions of eight Soldiers and three T3rminators, with Zen on `side`.
fn lopsided(zen: Duellist, side: Side, games: usize) -> Results {
    let (mut points, mut rng) = (Point::ALL, fastrand::Rng::with_seed(1));
    let random = || {
        rng.shuffle(&mut points);
        let [many, few] = [0..8, 8..11].map(|range| points[range].iter().copied().collect());
        Position::new(many, few, Side::Soldiers, 0).ok()
    };
    let is_quiet = |position: &Position| {
        let board = position.board();
        board.jumpers().is_empty() && board.passed().jumpers().is_empty()
    };
    let starts = iter::repeat_with(random).flatten().filter(is_quiet).take(games);
    let starts = Vec::from_iter(starts.map(|start| (Game::from_position(start), side)));
    duel_from(zen, Duellist::Model(ENDING_OPPONENT), &starts)
}
