//! `lab perft`: proves the move generator on counts too deep for a test, and measures it.

use std::{hint::black_box, time::Instant};

use anyhow::{Context, ensure};
use serde::Deserialize;
use sholo_guti_rules::{Position, perft};

const VECTORS: &str = include_str!("../../rules/tests/vectors/perft.jsonl");

/// These two depths have 150 and 123 million leaves.
const DEPTH: u32 = 11;
const KISH_DEPTH: u64 = 8;

/// The position with 122,232 legal moves.
const THICKET: &str = "S1S/1S1/1T1T1/TTTTT/1TST1/TTTTT/1T1T1/SSS/2S s 0";

#[derive(clap::Args)]
pub struct Args {
    /// How often each measurement is made. The fastest counts
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
}

#[derive(Deserialize)]
struct Vector {
    position: String,
    counts: Vec<u64>,
}

pub fn run(Args { rounds }: Args) -> anyhow::Result<()> {
    if cfg!(debug_assertions) {
        eprintln!("warning: this is a debug build, and its speeds mean nothing");
    }
    check_counts()?;
    compare_with_kish(rounds);
    compare_checking_with_listing(rounds)
}

fn check_counts() -> anyhow::Result<()> {
    let (mut checked, mut largest) = (0, 0);
    for line in VECTORS.lines() {
        let vector: Vector = serde_json::from_str(line)?;
        let position: Position = vector.position.parse()?;
        for (expected, depth) in vector.counts.into_iter().zip(1..) {
            let count = perft(&position, depth);
            ensure!(count == expected, "perft {depth} of {position} is {count}, not {expected}");
            (checked, largest) = (checked + 1, count.max(largest));
        }
    }
    println!("all {checked} counts are right, up to {largest} leaves");
    Ok(())
}

fn compare_with_kish(rounds: u32) {
    let [ours, kish] = best_rates(
        rounds,
        [
            &|| perft(black_box(&Position::START), DEPTH),
            // Its `perft` is on one thread with no hash table, and counts the last turn in bulk.
            &|| black_box(kish::Board::new_default()).perft(KISH_DEPTH),
        ],
    );
    println!("perft {DEPTH}: {:.0} million leaves a second", ours / 1e6);
    println!("kish's perft {KISH_DEPTH}: {:.0} million leaves a second", kish / 1e6);
    println!("ratio: {:.2}", ours / kish);
}

fn compare_checking_with_listing(rounds: u32) -> anyhow::Result<()> {
    let thicket: Position = THICKET.parse()?;
    let moves = thicket.legal_moves();
    let longest = *moves.iter().max_by_key(|mv| mv.path().len()).context("no legal move")?;
    thicket.play(longest)?;
    let [checks, lists] = best_rates(
        rounds,
        [&|| repeat(100_000, || black_box(&thicket).play(black_box(longest))), &|| {
            repeat(10, || black_box(&thicket).legal_moves())
        }],
    );
    println!("checking a chain of {} jumps: {:.3} µs", longest.jumped().count(), 1e6 / checks);
    println!("listing all {} moves: {:.0} µs", moves.len(), 1e6 / lists);
    println!("ratio: 1 to {:.0}", checks / lists);
    Ok(())
}

fn repeat<T>(times: u64, work: impl Fn() -> T) -> u64 {
    (0..times).for_each(|_| drop(black_box(work())));
    times
}

/// What each job counts, a second. They take turns, so that a busy machine slows both alike.
fn best_rates(rounds: u32, jobs: [&dyn Fn() -> u64; 2]) -> [f64; 2] {
    let mut best = [0.0_f64; 2];
    for _ in 0..rounds {
        for (job, best) in jobs.iter().zip(&mut best) {
            let started = Instant::now();
            *best = best.max(job() as f64 / started.elapsed().as_secs_f64());
        }
    }
    best
}
