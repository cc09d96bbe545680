//! A quiet evening on the real server: a few visitors come, look for a person, and go.
//!
//! The seed alone decides who comes and when, so every kind of page meets the same visitors.

mod arrivals;
mod visit;

use std::time::Duration;

pub use self::arrivals::Habits;
use self::{arrivals::arrivals, visit::Visit};
use crate::site::{LONGEST_TICK, Site};

/// How the visitors' page looks for a person.
#[derive(Clone, Copy, Debug)]
pub enum Search {
    /// One button, for guests too. The search goes on during Zen, and a busy player is asked.
    OneButton(Habits),
    /// A plain seek for one clock, for accounts alone. Taking Zen cancels it.
    PlainUntilZen,
    /// The same, by visitors who never take Zen, and wait for their whole stay.
    PlainAllStay,
}

/// What came of some evenings.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub visitors: usize,
    /// For each visitor who got a game with a person, how long that took.
    pub waits: Vec<Duration>,
}

impl Outcome {
    /// The share of the visitors who got a game with a person.
    pub fn share(&self) -> f64 {
        self.waits.len() as f64 / self.visitors as f64
    }
}

/// Runs an evening for each seed, each on a new site. Visitors arrive for `length`.
#[tokio::main(flavor = "current_thread")]
pub async fn run(
    search: Search,
    seeds: impl Iterator<Item = u64>,
    length: Duration,
) -> anyhow::Result<Outcome> {
    let mut outcome = Outcome::default();
    for seed in seeds {
        let site = Site::start(None, &mut fastrand::Rng::with_seed(seed)).await?;
        let evening = run_one(&site, search, seed, length, &mut outcome).await;
        site.stop().await;
        evening?;
    }
    Ok(outcome)
}

async fn run_one(
    site: &Site,
    search: Search,
    seed: u64,
    length: Duration,
    outcome: &mut Outcome,
) -> anyhow::Result<()> {
    let tick = Duration::from_millis(LONGEST_TICK.unsigned_abs());
    let mut arrivals = arrivals(seed, length).peekable();
    let (mut visits, mut now) = (Vec::new(), Duration::ZERO);
    while !visits.is_empty() || arrivals.peek().is_some() {
        while let Some(visitor) = arrivals.next_if(|visitor| visitor.arrives <= now) {
            outcome.visitors += 1;
            visits.extend(Visit::begin(site, visitor, search, outcome.visitors, now).await?);
        }
        for mut visit in std::mem::take(&mut visits) {
            if visit.go_on(now).await? {
                visits.push(visit);
            } else {
                outcome.waits.extend(visit.end(now).await?);
            }
        }
        anyhow::ensure!(site.pass(LONGEST_TICK).await?, "the server's own work failed");
        now += tick;
    }
    Ok(())
}
