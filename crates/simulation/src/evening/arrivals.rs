//! Who comes in an evening, when, and what each of them is like.

use std::time::Duration;

use sholo_guti_rules::Minutes;

const MEAN_GAP: Duration = Duration::from_secs(120);

/// How choosy and how attentive visitors are, in percent. These are assumptions, not observations.
#[derive(Clone, Copy, Debug)]
pub struct Habits {
    /// Of all visitors, those who insist on their own clock.
    pub one_clock: u32,
    /// Of the accounts, those who insist on a rated game.
    pub rated_only: u32,
    /// Of the questions, those that are answered with no. That ends the visitor's search.
    pub declines: u32,
    /// Of the questions, those that go unnoticed. That ends it too.
    pub misses: u32,
}

impl Habits {
    pub const ASSUMED: Habits = Habits { one_clock: 20, rated_only: 20, declines: 10, misses: 10 };
}

pub struct Visitor {
    pub arrives: Duration,
    pub is_guest: bool,
    pub minutes: Minutes,
    /// From 0 to 99. They have each habit whose percentage is above their number for it.
    clock_number: u32,
    rated_number: u32,
    pub chance: fastrand::Rng,
}

impl Visitor {
    pub fn takes_any_clock(&self, habits: Habits) -> bool {
        self.clock_number >= habits.one_clock
    }

    pub fn is_casual(&self, habits: Habits) -> bool {
        self.is_guest || self.rated_number >= habits.rated_only
    }
}

/// Visitors who come independently of each other, in order. Half are guests, and each of the
/// four clocks is the choice of a quarter.
pub fn arrivals(seed: u64, length: Duration) -> impl Iterator<Item = Visitor> {
    let (mut chance, mut arrives) = (fastrand::Rng::with_seed(seed), Duration::ZERO);
    std::iter::from_fn(move || {
        arrives += MEAN_GAP.mul_f64(-(1.0 - chance.f64()).ln());
        (arrives < length).then(|| Visitor {
            arrives,
            is_guest: chance.bool(),
            minutes: Minutes::ALL[chance.usize(..Minutes::ALL.len())],
            clock_number: chance.u32(..100),
            rated_number: chance.u32(..100),
            chance: chance.fork(),
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_comes_every_two_minutes_and_they_are_as_described() {
        let all: Vec<_> = arrivals(1, MEAN_GAP * 10_000).collect();
        let percent = |is: fn(&Visitor) -> bool| all.iter().filter(|it| is(it)).count() / 100;
        assert!((97..103).contains(&percent(|_| true)));
        assert!((47..53).contains(&percent(|it| it.is_guest)));
        assert!((23..27).contains(&percent(|it| it.minutes == Minutes::Sixty)));
        assert!((18..22).contains(&percent(|it| !it.takes_any_clock(Habits::ASSUMED))));
        assert!((8..12).contains(&percent(|it| !it.is_casual(Habits::ASSUMED))));
    }
}
