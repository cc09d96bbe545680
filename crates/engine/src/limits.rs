//! The limits of a search on a real clock, and how long to think under them.

use std::time::Duration;

use sholo_guti_rules::{Clock, Game};

/// A search ends at the first of these. With none, it runs until it is stopped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub movetime: Option<Duration>,
    /// The game clock of the side to move. The rules' limit on one move then applies too.
    pub clock: Option<GameClock>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameClock {
    pub remaining: Duration,
    pub increment: Duration,
}

/// Kept back for the move to reach whoever keeps the clock.
const DELIVERY: Duration = Duration::from_millis(30);

impl Limits {
    /// The longest that this move may take.
    pub fn time(&self, game: &Game) -> Option<Duration> {
        self.movetime.into_iter().chain(self.clock.map(|clock| clock.share(game))).min()
    }
}

impl GameClock {
    /// The most for one move. An easy move takes a quarter of it, and most take about half.
    fn share(self, game: &Game) -> Duration {
        // Every capture can buy twenty more moves, so a game's length follows its pieces.
        let board = game.position().board();
        let moves_to_come = 20 + 3 * (board.mover() | board.other()).len();
        let usable = self.remaining.saturating_sub(DELIVERY);
        let share = (usable / moves_to_come).saturating_add(self.increment).saturating_mul(2);
        share.min(usable / 3).min(Clock::move_limit(game.moves().len()) * 9 / 10)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn share(remaining: Duration, increment: Duration) -> Duration {
        GameClock { remaining, increment }.share(&Game::new())
    }

    #[test]
    fn a_huge_clock_still_keeps_the_move_limit() {
        assert!(share(Duration::MAX, Duration::MAX) < Clock::FIRST_MOVE_LIMIT);
    }

    #[test]
    fn an_increment_is_not_spent_before_it_is_earned() {
        assert!(
            share(Duration::from_millis(90), Duration::from_secs(5)) <= Duration::from_millis(20)
        );
        assert_eq!(share(Duration::from_millis(10), Duration::ZERO), Duration::ZERO);
    }

    #[test]
    fn the_longest_game_fits_the_shortest_clock() {
        let mut remaining = Duration::from_secs(600);
        for _ in 0..31 * 20 {
            remaining -= share(remaining, Duration::ZERO);
        }
        assert!(remaining > DELIVERY);
    }
}
