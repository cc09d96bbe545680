//! Durations, and their percentiles.

use std::{fmt, time::Duration};

pub struct Timings(Vec<Duration>);

impl Timings {
    pub fn of(mut all: Vec<Duration>) -> Timings {
        all.sort_unstable();
        Timings(all)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// A percentile by nearest rank, in milliseconds.
    pub fn percentile(&self, percent: usize) -> f64 {
        let rank = (self.0.len() * percent).div_ceil(100).max(1);
        self.0.get(rank - 1).map_or(f64::NAN, |time| time.as_secs_f64() * 1000.0)
    }
}

/// The median of some figures. One round in which the host took the cores does not move it.
pub fn median(figures: impl IntoIterator<Item = f64>) -> f64 {
    let mut figures = Vec::from_iter(figures);
    figures.sort_by(f64::total_cmp);
    figures[(figures.len() - 1) / 2].midpoint(figures[figures.len() / 2])
}

/// Prints the medians over rounds without some burden and with it, which took turns.
pub fn compare(whose: &str, rounds: &[[Timings; 2]]) {
    for percent in [50, 99] {
        let [without, with] =
            [0, 1].map(|half| median(rounds.iter().map(|round| round[half].percentile(percent))));
        let growth = with / without;
        println!("{whose} p{percent}: {without:.1} ms without, {with:.1} with, {growth:.2} times");
    }
}

impl fmt::Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [p50, p99, most] = [50, 99, 100].map(|percent| self.percentile(percent));
        write!(f, "p50 {p50:.1} ms, p99 {p99:.1} ms, longest {most:.0} ms, of {}", self.count())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentile_is_the_least_time_that_so_many_stay_within() {
        let timings = Timings::of((1..=150).rev().map(Duration::from_secs).collect());
        assert_eq!([50, 99, 100].map(|it| timings.percentile(it)), [75e3, 149e3, 150e3]);
    }
}
