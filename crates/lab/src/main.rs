//! The lab: matches, yardsticks and benchmarks for those who work on the engine.

mod baseline;
mod matches;
mod openings;
mod perft;
mod random;

use std::io;

use clap::Parser;
use sholo_guti_engine::ugi::{self, Player};

#[derive(Parser)]
#[command(name = "lab", about)]
enum Command {
    /// The frozen plain alpha-beta engine, on UGI
    Baseline,
    /// An engine that plays random legal moves, on UGI
    Random,
    /// Play two UGI engines against each other
    Match(Box<matches::Args>),
    /// Check the deepest perft counts, and measure the move generator
    Perft(perft::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Baseline => serve(baseline::Baseline::new()),
        Command::Random => serve(random::Random::default()),
        Command::Match(args) => matches::run(*args),
        Command::Perft(args) => perft::run(args),
    }
}

fn serve(mut player: impl Player) -> anyhow::Result<()> {
    Ok(ugi::serve(&mut player, io::stdin().lock(), io::stdout())?)
}
