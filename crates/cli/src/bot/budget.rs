//! How long the engine may take over a move.

use std::time::Duration;

/// Kept back for the move's way to the site.
const NETWORK_MARGIN: Duration = Duration::from_secs(1);

/// The moves that the game clock is always shared among. Some games have several hundred.
const MOVES_TO_COME: u32 = 100;

const LEAST_THOUGHT: Duration = Duration::from_millis(1);
const LEAST_PATIENCE: Duration = Duration::from_millis(200);
const MOST_PATIENCE: Duration = Duration::from_secs(5);

/// What is left of the two limits on a turn.
#[derive(Clone, Copy, Debug)]
pub struct TimeLeft {
    pub game: Duration,
    pub turn: Duration,
}

/// The times of one search, each counted from its `go`.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// What the engine is told. UGI's clocks cannot say that a single move has a limit too.
    pub movetime: Duration,
    /// When an engine that is still thinking is told to stop.
    pub stop_at: Duration,
    /// When it counts as hung.
    pub hung_at: Duration,
}

impl Budget {
    /// A search that hangs takes at most about half of what is left, so another can follow it.
    pub fn new(left: TimeLeft, longest: Duration) -> Budget {
        let usable = left.game.min(left.turn).saturating_sub(NETWORK_MARGIN);
        let movetime = longest.min(left.game / MOVES_TO_COME).min(usable / 4).max(LEAST_THOUGHT);
        let stop_at = movetime + movetime / 4;
        let hung_at = stop_at + (usable / 6).clamp(LEAST_PATIENCE, MOST_PATIENCE);
        Budget { movetime, stop_at, hung_at }
    }
}

#[cfg(test)]
mod tests {
    use sholo_guti_rules::{Clock, Minutes};

    use super::*;

    fn budget(game_seconds: u64, turn_seconds: u64, longest: Duration) -> Budget {
        let [game, turn] = [game_seconds, turn_seconds].map(Duration::from_secs);
        Budget::new(TimeLeft { game, turn }, longest)
    }

    #[test]
    fn with_time_to_spare_the_engine_gets_what_its_owner_allows() {
        assert_eq!(budget(600, 60, Duration::from_secs(2)).movetime, Duration::from_secs(2));
    }

    #[test]
    fn a_hung_search_leaves_half_of_either_limit() {
        for (game, turn) in [(3600, 60), (3600, 120), (3600, 3), (3, 120), (40, 40)] {
            let hung_at = budget(game, turn, Duration::MAX).hung_at;
            assert!(hung_at <= Duration::from_secs(game.min(turn)) / 2, "{game} {turn}");
        }
    }

    #[test]
    fn an_empty_clock_still_gives_a_search_with_a_limit() {
        assert_eq!(budget(0, 0, Duration::MAX).movetime, LEAST_THOUGHT);
    }

    #[test]
    fn three_hundred_slow_moves_fit_the_shortest_clock() {
        let mut game = Clock::new(Minutes::Ten).soldiers;
        for _ in 0..300 {
            let budget = Budget::new(TimeLeft { game, turn: Clock::MOVE_LIMIT }, Duration::MAX);
            game = game.checked_sub(budget.stop_at + Duration::from_millis(100)).unwrap();
        }
    }
}
