//! `lab evening`: how many of a quiet site's visitors get a game with a person.

use std::time::Duration;

use sholo_guti_simulation::evening::{self, Habits, Search};

#[derive(clap::Args)]
pub struct Args {
    /// How many evenings, from the seeds 1 and up
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u64).range(1..))]
    evenings: u64,
    /// For how many hours visitors arrive in each
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u64).range(1..=24))]
    hours: u64,
}

/// The assumed habits, then none, then each made worse alone, and then all together.
const HABITS: [Habits; 9] = [
    Habits::ASSUMED,
    Habits { one_clock: 0, rated_only: 0, declines: 0, misses: 0 },
    Habits { one_clock: 50, ..Habits::ASSUMED },
    Habits { one_clock: 100, ..Habits::ASSUMED },
    Habits { rated_only: 50, ..Habits::ASSUMED },
    Habits { rated_only: 100, ..Habits::ASSUMED },
    Habits { declines: 20, misses: 20, ..Habits::ASSUMED },
    Habits { declines: 30, misses: 30, ..Habits::ASSUMED },
    Habits { one_clock: 50, rated_only: 50, declines: 20, misses: 20 },
];

pub fn run(Args { evenings, hours }: Args) -> anyhow::Result<()> {
    println!(
        "| search | one clock | rated only | declined | missed | met a person | median wait |"
    );
    println!("|---|---|---|---|---|---|---|");
    let plain = [Search::PlainUntilZen, Search::PlainAllStay];
    for search in plain.into_iter().chain(HABITS.map(Search::OneButton)) {
        let mut outcome = evening::run(search, 1..=evenings, Duration::from_hours(hours))?;
        outcome.waits.sort();
        let (met, percent) = (outcome.waits.len(), 100.0 * outcome.share());
        let wait = outcome.waits.get(met / 2).map(|wait| format!("{} s", wait.as_secs()));
        let (label, wait, visitors) = (label(search), wait.unwrap_or_default(), outcome.visitors);
        println!("| {label} | {percent:.1}% ({met} of {visitors}) | {wait} |");
    }
    Ok(())
}

fn label(search: Search) -> String {
    match search {
        Search::OneButton(Habits { one_clock, rated_only, declines, misses }) => {
            format!("one button | {one_clock}% | {rated_only}% | {declines}% | {misses}%")
        }
        Search::PlainUntilZen => "plain, until Zen | all | all | |".into(),
        Search::PlainAllStay => "plain, for the whole stay | all | all | |".into(),
    }
}
