//! The limits of a search on a real clock, and how long to think under them.

use std::time::Duration;

use sholo_guti_rules::{Clock, Game, QUIET_TURNS_TO_DRAW};

/// The limits of a search, which ends at the first that it reaches. With none, it runs until it is
/// stopped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub movetime: Option<Duration>,
    /// The game clock of the side to move. The rules' limit on one move then applies too.
    pub clock: Option<GameClock>,
}

/// One side's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameClock {
    pub remaining: Duration,
    pub increment: Duration,
}

/// The time that is always left on the clock.
const SAFETY_MARGIN: Duration = Duration::from_millis(30);

/// The time that each move costs besides its search, on the way to whoever keeps the clock.
const MOVE_OVERHEAD: Duration = Duration::from_millis(1);

impl Limits {
    /// The longest that this move may take.
    pub fn time(&self, game: &Game) -> Option<Duration> {
        let board = game.position().board();
        let pieces = (board.mover() | board.other()).len();
        let by_clock = self.clock.map(|clock| clock.max_time(pieces, game.moves().len()));
        self.movetime.into_iter().chain(by_clock).min()
    }
}

impl GameClock {
    /// The most time for one move. An easy move takes a quarter of it, and most take about half.
    fn max_time(self, pieces: u32, turns_played: usize) -> Duration {
        // Every capture can buy twenty more moves, so a game's length follows its pieces.
        let expected_moves = 20 + 3 * pieces;
        let most_moves = u32::from(QUIET_TURNS_TO_DRAW) / 2 * pieces.saturating_sub(1);
        let reserve = SAFETY_MARGIN + MOVE_OVERHEAD.saturating_sub(self.increment) * most_moves;
        let usable = self.remaining.saturating_sub(reserve);
        let time = (usable / expected_moves).saturating_add(self.increment).saturating_mul(2);
        time.min(usable / 3).min(Clock::move_limit(turns_played) * 9 / 10)
    }
}

#[cfg(test)]
mod tests {
    use sholo_guti_rules::{Minutes, PIECES_A_SIDE};

    use super::*;

    fn first_move(remaining: Duration, increment: Duration) -> Duration {
        let limits =
            Limits { clock: Some(GameClock { remaining, increment }), ..Limits::default() };
        limits.time(&Game::new()).unwrap()
    }

    #[test]
    fn a_huge_clock_still_keeps_the_move_limit() {
        assert!(first_move(Duration::MAX, Duration::MAX) < Clock::FIRST_MOVE_LIMIT);
    }

    #[test]
    fn an_increment_is_not_spent_before_it_is_earned() {
        let time = first_move(Duration::from_millis(90), Duration::from_secs(5));
        assert!(time <= Duration::from_millis(20));
        assert_eq!(first_move(Duration::from_millis(10), Duration::ZERO), Duration::ZERO);
    }

    /// Every fortieth turn takes one piece, and every move uses all its time and 1 ms more.
    #[test]
    fn the_longest_game_fits_the_shortest_clock() {
        let (mut remaining, mut turn) = (Clock::new(Minutes::Ten).soldiers, 0);
        for pieces in (2..=2 * PIECES_A_SIDE).rev() {
            for _ in 0..QUIET_TURNS_TO_DRAW / 2 {
                let time =
                    GameClock { remaining, increment: Duration::ZERO }.max_time(pieces, turn);
                let spent = time + Duration::from_millis(1);
                assert!(spent < remaining, "the clock runs out on turn {turn}");
                assert!(turn >= 200 || time > Duration::from_secs(1), "{time:?} on turn {turn}");
                (remaining, turn) = (remaining - spent, turn + 2);
            }
        }
    }
}
