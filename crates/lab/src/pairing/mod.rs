//! `lab pairing`: how long the Swiss pairer takes, and how it differs from one of FIDE's Dutch system.

mod compare;

use std::time::{Duration, Instant};

use anyhow::Context;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use sholo_guti_model::pairing::swiss::{self, Candidate};

const TIMED_ROUNDS: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    /// Compare with this py4swiss program, and time nothing
    #[arg(long, value_name = "PROGRAM")]
    against: Option<String>,
    /// How many tournaments to compare
    #[arg(long, default_value_t = 300)]
    tournaments: u64,
}

pub fn run(Args { against, tournaments }: Args) -> anyhow::Result<()> {
    if let Some(program) = against {
        return compare::run(&program, tournaments);
    }
    let mut smallest = None;
    for players in [50, 100, 200, 500] {
        let times = time_rounds(players)?;
        let (median, longest) = (times[times.len() / 2], times[times.len() - 1]);
        let growth = median.div_duration_f64(*smallest.get_or_insert(median));
        println!(
            "{players} players: median {median:.1?} ({growth:.0} times 50's), longest {longest:.1?}"
        );
    }
    Ok(())
}

/// How long each round of three tournaments took to pair, shortest first.
fn time_rounds(players: usize) -> anyhow::Result<Vec<Duration>> {
    let mut times = Vec::new();
    for seed in 0..3 {
        let (chance, mut field) = (&mut StdRng::seed_from_u64(seed), newcomers(players));
        for _ in 0..TIMED_ROUNDS {
            let began = Instant::now();
            let pairing = swiss::pair(&field, chance).context("no pairing was found")?;
            times.push(began.elapsed());
            swiss::play_round(&mut field, &pairing, |board| draw_result(board, chance));
        }
    }
    times.sort();
    Ok(times)
}

fn newcomers(players: usize) -> Vec<Candidate> {
    (0..players).map(|number| Candidate { number, ..Candidate::default() }).collect()
}

/// The Soldiers' half points. The player with the lower number wins twice as often as the other.
fn draw_result([soldiers, t3rminators]: [usize; 2], chance: &mut StdRng) -> i64 {
    match chance.random_range(0..10) {
        0 => 1,
        lot => 2 * i64::from((lot <= 6) == (soldiers < t3rminators)),
    }
}
