//! A game as calls take it, and its outcome as they give it.

use serde::Serialize;
use sholo_guti_rules::{self as rules, Game, Position, Reason, Side};
use tsify::Tsify;

use crate::{answer::Result, text::Text};

/// The end of a game.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Outcome {
    winner: Option<Text<Side>>,
    reason: Text<Reason>,
}

impl From<rules::Outcome> for Outcome {
    fn from(outcome: rules::Outcome) -> Outcome {
        Outcome { winner: outcome.winner().map(Text), reason: Text(outcome.reason()) }
    }
}

/// No text stands for the usual start.
pub fn position(text: &str) -> Result<Position> {
    Ok(if text.is_empty() { Position::START } else { text.parse()? })
}

/// The game after these moves. Fails if one is not legal.
pub fn play(start: &str, moves: &[String]) -> Result<Game> {
    let mut game = Game::from_position(position(start)?);
    for mv in moves {
        game.play(mv.parse()?)?;
    }
    Ok(game)
}
