//! Elo, its error bars and the sequential probability ratio test.
//!
//! The two games of an opening are not independent, so the sample is the pair: five outcomes,
//! from two losses to two wins.

use std::{fmt, str::FromStr};

/// The first engine's share of the points in each outcome of a pair.
const SHARES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

/// The standard errors on each side that cover 95%.
const Z_95: f64 = 1.96;

/// The test's chance of a false yes, and of a false no.
const ERROR_RATE: f64 = 0.05;

/// How many pairs gave the first engine 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pairs(pub [u32; 5]);

pub struct Elo {
    estimate: f64,
    /// None when all pairs are alike, which shows nothing of how far they might differ.
    interval: Option<[f64; 2]>,
}

impl Pairs {
    pub fn elo(self) -> Option<Elo> {
        let count = f64::from(self.0.iter().sum::<u32>());
        let mean_of = |value: &dyn Fn(f64) -> f64| {
            self.0.iter().zip(SHARES).map(|(&n, share)| f64::from(n) * value(share)).sum::<f64>()
                / count
        };
        let mean = mean_of(&|share| share);
        let margin = Z_95 * (mean_of(&|share| (share - mean).powi(2)) / (count - 1.0)).sqrt();
        let interval = (margin > 0.0).then(|| [mean - margin, mean + margin].map(elo_of));
        (count > 0.0).then(|| Elo { estimate: elo_of(mean), interval })
    }

    /// The log-likelihood of these pairs under the likeliest distribution with this mean, less a
    /// constant. That distribution is `frequency / (1 + θ (share − mean))` for one θ.
    fn log_likelihood(self, mean: f64) -> f64 {
        // An outcome not yet seen must stay possible, or no distribution has the mean.
        let terms =
            || self.0.iter().zip(SHARES).map(|(&n, share)| (f64::from(n).max(1e-3), share - mean));
        let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
        for _ in 0..60 {
            let theta = f64::midpoint(low, high);
            let excess: f64 = terms().map(|(n, gap)| n * gap / (1.0 + theta * gap)).sum();
            (low, high) = if excess > 0.0 { (theta, high) } else { (low, theta) };
        }
        -terms().map(|(n, gap)| n * (low * gap).ln_1p()).sum::<f64>()
    }
}

fn elo_of(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    400.0 * (share / (1.0 - share)).log10()
}

fn share_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

impl fmt::Display for Elo {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.interval {
            Some([low, high]) => write!(f, "{:+.1} (95%: {low:+.1} to {high:+.1})", self.estimate),
            None => write!(f, "{:+.1} (no error bars: all pairs are alike)", self.estimate),
        }
    }
}

/// A test of whether the first engine is `elo[0]` or `elo[1]` stronger.
#[derive(Clone, Copy)]
pub struct Sprt {
    elo: [f64; 2],
}

impl Sprt {
    fn bound() -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    fn log_likelihood_ratio(self, pairs: Pairs) -> f64 {
        let [low, high] = self.elo.map(|elo| pairs.log_likelihood(share_of(elo)));
        high - low
    }

    /// Whether the higher figure is accepted, once either is.
    pub fn decision(self, pairs: Pairs) -> Option<bool> {
        let ratio = self.log_likelihood_ratio(pairs);
        (ratio.abs() >= Sprt::bound()).then_some(ratio > 0.0)
    }

    pub fn describe(self, pairs: Pairs) -> String {
        let (ratio, [low, high]) = (self.log_likelihood_ratio(pairs), self.elo);
        let state = match self.decision(pairs) {
            Some(true) => "passed",
            Some(false) => "failed",
            None => "undecided",
        };
        format!("[{low}, {high}] {state}, LLR {ratio:.2} of ±{:.2}", Sprt::bound())
    }
}

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Sprt, &'static str> {
        let figures: Result<Vec<f64>, _> = text.split(',').map(|elo| elo.trim().parse()).collect();
        match figures.as_deref() {
            Ok(&[low, high]) if -1000.0 <= low && low < high && high <= 1000.0 => {
                Ok(Sprt { elo: [low, high] })
            }
            _ => Err("give two Elo figures within ±1000, the lower first, such as 0,10"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn elo_and_its_interval_come_from_the_pairs() {
        // The mean is 0.625, and its standard error is √(0.045625 / 99).
        let elo = Pairs([0, 12, 38, 38, 12]).elo().unwrap();
        assert_eq!(elo.to_string(), "+88.7 (95%: +58.2 to +120.7)");
        assert!(Pairs::default().elo().is_none());
    }

    #[test]
    fn pairs_that_are_all_alike_give_no_error_bars() {
        assert!(
            Pairs([0, 0, 50, 0, 0]).elo().unwrap().to_string().starts_with("+0.0 (no error bars")
        );
        assert!(
            Pairs([0, 0, 0, 0, 1]).elo().unwrap().to_string().starts_with("+inf (no error bars")
        );
    }

    #[test]
    fn a_few_lucky_pairs_decide_nothing() {
        let sprt: Sprt = "0,10".parse().unwrap();
        assert_eq!(sprt.decision(Pairs::default()), None);
        assert_eq!(sprt.decision(Pairs([0, 0, 0, 5, 0])), None);
        assert_eq!(sprt.decision(Pairs([0, 0, 5, 0, 0])), None);
        assert_eq!(sprt.decision(Pairs([0, 0, 500, 0, 0])), Some(false));
    }

    #[test]
    fn the_test_errs_about_one_time_in_twenty() {
        let sprt: Sprt = "0,35".parse().unwrap();
        let mut rng = fastrand::Rng::with_seed(1);
        // Twenty equally likely pairs, with a mean of 50% (0 Elo) or 55% (35 Elo).
        let mut passes = |weights: [usize; 5]| {
            let urn: Vec<usize> =
                (0..5).flat_map(|outcome| vec![outcome; weights[outcome]]).collect();
            let trial = |_: &u32| {
                let mut pairs = Pairs::default();
                loop {
                    pairs.0[urn[rng.usize(..20)]] += 1;
                    if let Some(passed) = sprt.decision(pairs) {
                        return passed;
                    }
                }
            };
            (0..400).filter(trial).count()
        };
        assert!((8..=32).contains(&passes([1, 4, 10, 4, 1])));
        assert!((368..=392).contains(&passes([1, 2, 10, 6, 1])));
    }
}
