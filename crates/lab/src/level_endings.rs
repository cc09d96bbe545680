//! `lab level-endings`: has Zen Master play drawn endings against a baseline that searches further.

use std::{iter, sync::atomic::AtomicBool};

use anyhow::ensure;
use rayon::prelude::*;
use sholo_guti_engine::{
    Master, Settings,
    endings::{Class, Ending, Endings, solve},
    ugi::{Go, Player},
};
use sholo_guti_rules::{Game, Point, Points, Position, Side};

use crate::{baseline::Baseline, positions::play_against};

/// How many times Zen's nodes the baseline gets.
const ODDS: u64 = 3;

#[derive(clap::Args)]
pub struct Args {
    /// The pieces of each side
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=3))]
    pieces: u32,

    /// How many endings to play. Zen moves first in every other one
    #[arg(long, default_value_t = 500)]
    games: usize,

    /// Zen Master's nodes for each move. The baseline gets three times as many
    #[arg(long, default_value_t = 20_000)]
    nodes: u64,

    /// Chooses the endings
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(Args { pieces, games, nodes, seed }: Args) -> anyhow::Result<()> {
    let starts: Vec<Position> = drawn_positions(pieces, seed).take(games).collect();
    let settings = Settings::playing(Endings::built_in());
    let play = |master: &mut Master, (number, &start): (usize, &Position)| {
        let zen = Side::BOTH[number % 2];
        let game = play_out(master, start, zen, nodes);
        let winner = game.outcome()?.winner()?;
        if winner != zen {
            println!("lost as the {zen}: {start} {:?}", game.moves());
        }
        Some(winner == zen)
    };
    let decided: Vec<bool> =
        starts.par_iter().enumerate().map_init(|| Master::new(&settings), play).flatten().collect();
    let wins = decided.iter().filter(|&&won| won).count();
    let losses = decided.len() - wins;
    println!("+{wins} ={} -{losses}", games - decided.len());
    ensure!(losses == 0, "{losses} drawn endings were lost");
    Ok(())
}

/// Random positions with every piece in the square, which the tables call drawn.
pub fn drawn_positions(pieces: u32, seed: u64) -> impl Iterator<Item = Position> {
    let mut endings = Endings::built_in();
    let class = Class { mover: pieces, other: pieces };
    if endings.table(class).is_none() {
        solve(class, &endings, || {}).into_iter().for_each(|table| endings.insert(table));
    }
    let in_square = |point: &Point| (2..=6).contains(&point.rank());
    let mut square: Vec<Point> = Point::ALL.into_iter().filter(in_square).collect();
    let mut rng = fastrand::Rng::with_seed(seed);
    let random = move || {
        rng.shuffle(&mut square);
        let side = |index: usize| -> Points {
            square.iter().copied().skip(index * pieces as usize).take(pieces as usize).collect()
        };
        Position::new(side(0), side(1), Side::Soldiers, 0).ok()
    };
    iter::repeat_with(random)
        .flatten()
        .filter(move |position| endings.probe(position.board()) == Some(Ending::Draw))
}

/// Plays `start` to its end, with Zen on one side and the baseline on the other.
pub fn play_out(master: &mut Master, start: Position, zen: Side, nodes: u64) -> Game {
    let (mut baseline, stop) = (Baseline::new(), AtomicBool::new(false));
    let go = Go { nodes: Some(ODDS * nodes), ..Go::default() };
    play_against(master, (start, zen), nodes, |_, game| {
        baseline.search(game, &go, &stop, &mut |_| {})
    })
}
