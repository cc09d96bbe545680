//! The client's puzzles as they are set. Their solutions are not read.

use std::sync::LazyLock;

use sholo_guti_model::time::WallTime;
use sholo_guti_rules::Game;

const PUZZLES: &str = include_str!("../../../../../web/src/features/puzzles/puzzles.tsv");

/// The ids of the daily puzzles, one a day from 1970, round and round.
static SCHEDULE: LazyLock<Vec<&str>> =
    LazyLock::new(|| include_str!("../../../../../web/dist/daily-puzzles.txt").lines().collect());

/// A player's day begins by their own clock, which a chat app does not pass on. Most are in Bengal.
const BENGAL_AHEAD_MS: i64 = 6 * 3_600_000;
const DAY_MS: i64 = 24 * 3_600_000;

/// A puzzle after the opponent's move that sets it.
pub fn with_id(id: &str) -> Option<Game> {
    let row = PUZZLES.lines().find(|row| row.split('\t').next() == Some(id))?;
    let [_id, _level, _difficulty, start, moves] = row.split('\t').collect::<Vec<_>>()[..] else {
        return None;
    };
    let mut game = Game::from_position(start.parse().ok()?);
    game.play(moves.split(' ').next()?.parse().ok()?).ok()?;
    Some(game)
}

pub fn daily(now: WallTime) -> Option<Game> {
    let day = (now.0 + BENGAL_AHEAD_MS).div_euclid(DAY_MS);
    with_id(SCHEDULE[day.checked_rem_euclid(SCHEDULE.len() as i64)? as usize])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_day_has_a_puzzle() {
        assert!(SCHEDULE.len() > 300 && SCHEDULE.iter().all(|id| with_id(id).is_some()));
    }
}
