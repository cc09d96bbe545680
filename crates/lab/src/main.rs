//! The lab: matches, yardsticks and benchmarks for those who work on the engine or the server.

mod baseline;
mod book;
mod conversion;
mod ladder;
mod learning;
mod level_endings;
mod matches;
mod openings;
mod pairing;
mod perft;
mod positions;
mod puzzles;
mod random;
mod replays;
mod reviews;
mod simulate;
#[cfg(test)]
mod strength;
mod tables;

use std::io;

use clap::Parser;
use sholo_guti_engine::ugi::{self, Player};

/// The server's, so that the bare relay has it too.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
#[command(name = "lab", about)]
enum Command {
    /// The frozen plain alpha-beta engine, on UGI
    Baseline,
    /// An engine that plays random legal moves, on UGI
    Random,
    /// Play two UGI engines against each other
    Match(Box<matches::Args>),
    /// Measure Zen's levels against each other, and against models of fallible people
    Ladder(ladder::Args),
    /// Check the deepest perft counts, and measure the move generator
    Perft(perft::Args),
    /// Make the network again, from self-play
    Train(learning::Args),
    /// Make the built-in endgame tables again
    Tables(tables::Args),
    /// Check that Zen Master wins the won endings against the best defence
    Endings(conversion::Args),
    /// Check that Zen Master loses no drawn ending to a baseline that searches further
    LevelEndings(level_endings::Args),
    /// Record the front page's two games again
    Replays(replays::Args),
    /// Measure the review's marks and reasons against the baseline
    Reviews(reviews::Args),
    /// Put the server under load, or through faults
    Load(sholo_guti_load::Args),
    /// Run the seeded simulation of players and faults
    Simulate(simulate::Args),
    /// Time the Swiss pairer, or compare it with another
    Pairing(pairing::Args),
    /// Mine more puzzles, or check them
    Puzzles(puzzles::Args),
    /// Make the opening book again
    Book(book::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Baseline => serve(baseline::Baseline::new()),
        Command::Random => serve(random::Random::default()),
        Command::Match(args) => matches::run(*args),
        Command::Ladder(args) => ladder::run(args),
        Command::Perft(args) => perft::run(args),
        Command::Train(args) => learning::run(args),
        Command::Tables(args) => tables::run(args),
        Command::Endings(args) => conversion::run(args),
        Command::LevelEndings(args) => level_endings::run(args),
        Command::Replays(args) => replays::run(args),
        Command::Reviews(args) => reviews::run(args),
        Command::Load(args) => sholo_guti_load::run(args),
        Command::Simulate(args) => simulate::run(args),
        Command::Pairing(args) => pairing::run(args),
        Command::Puzzles(args) => puzzles::run(args),
        Command::Book(args) => book::run(args),
    }
}

fn serve(mut player: impl Player) -> anyhow::Result<()> {
    Ok(ugi::serve(&mut player, io::stdin().lock(), io::stdout())?)
}
