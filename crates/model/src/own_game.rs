//! A game against Zen that was played on a device. The site can check its moves but not who made
//! them, so it is shown only to its player and counts for nothing.

use sholo_guti_rules::{Game, Minutes, Move, Outcome, Reason, Side};

use crate::{Refusal, game::Level, time::WallTime};

/// A player keeps so many, the latest.
pub const MOST_KEPT: usize = 1000;

pub const LONGEST_KEY: usize = 64;

/// A game as its device tells of it. Nothing in it has been checked.
pub struct Submitted {
    pub key: String,
    pub level: Level,
    pub side: Side,
    pub minutes: Option<Minutes>,
    pub moves: Vec<String>,
    pub played_at: WallTime,
    pub winner: Option<Side>,
    pub reason: Option<Reason>,
}

/// A finished game whose moves are legal.
#[derive(Clone, Debug)]
pub struct OwnGame {
    /// The device's name for it, by which a game that is sent twice is kept once.
    pub key: String,
    pub level: Level,
    /// The player's side.
    pub side: Side,
    /// `None` if it had no clock.
    pub minutes: Option<Minutes>,
    /// The moves from the usual start, with a space between.
    pub paths: String,
    pub played_at: WallTime,
    pub outcome: Outcome,
}

impl Submitted {
    /// The game as it is kept, unless a move is illegal or it has no end.
    pub fn check(self, now: WallTime) -> Result<OwnGame, Refusal> {
        let Submitted { key, level, side, minutes, moves, played_at, winner, reason } = self;
        if !(1..=LONGEST_KEY).contains(&key.chars().count()) || key.contains(char::is_control) {
            return Err(Refusal::GameKey);
        }
        let game = replay(&moves)?;
        let off_the_board = reason
            .filter(|reason| matches!(reason, Reason::Resigned | Reason::Time | Reason::MoveTime))
            .and_then(|reason| Outcome::new(winner, reason));
        let outcome = game.outcome().or(off_the_board).ok_or(Refusal::UnfinishedGame)?;
        let paths = Vec::from_iter(game.moves().iter().map(Move::to_string)).join(" ");
        // A phone's clock may be far wrong, and a date to come would hold the top of the list.
        let played_at = played_at.min(now).max(WallTime(0));
        Ok(OwnGame { key, level, side, minutes, paths, played_at, outcome })
    }
}

fn replay(moves: &[String]) -> Result<Game, Refusal> {
    let mut game = Game::new();
    for (turn, path) in moves.iter().enumerate() {
        let mut play = || Ok(game.play(path.parse()?)?);
        play().map_err(|why: Refusal| Refusal::IllegalTurn(turn, why.to_string()))?;
    }
    Ok(game)
}

impl OwnGame {
    /// How many records of a kilobyte it counts as. The longest games have several.
    pub fn records(&self) -> u32 {
        1 + (self.paths.len() / 1024) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_counts_as_one_more_record_for_each_kilobyte_of_moves() {
        let of_turns = |turns| OwnGame {
            key: "a".into(),
            level: Level::Calm,
            side: Side::Soldiers,
            minutes: None,
            paths: vec!["b4-a5"; turns].join(" "),
            played_at: WallTime(0),
            outcome: Outcome::Draw,
        };
        assert_eq!([0, 170, 171, 1200].map(|turns| of_turns(turns).records()), [1, 1, 2, 8]);
    }
}
