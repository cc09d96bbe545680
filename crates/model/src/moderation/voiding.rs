//! Which of a cheat's games had counted for the week's leaderboard.

use crate::{
    game::Settlement,
    leaderboard::{GAMES_PER_OPPONENT, LEAST_TURNS},
};

/// A rated game with a result.
#[derive(Clone, Copy, Debug)]
pub struct RatedGame {
    /// What it gave each of its players.
    pub settlements: [Settlement; 2],
    pub turns: i64,
    pub is_voided: bool,
}

/// Of two players' games, oldest first, those that counted in the latest week in which any did.
/// So many were long enough in that week.
pub fn counted_for_week(
    games: &[RatedGame],
    fit_in_week: usize,
) -> impl Iterator<Item = &RatedGame> {
    let fit = || games.iter().filter(|game| game.turns >= LEAST_TURNS);
    fit().skip(fit().count().saturating_sub(fit_in_week)).take(GAMES_PER_OPPONENT as usize)
}
