//! A game as calls take it, and its outcome as they give it.

use sholo_guti_rules::{self as rules, Game, Move, Position, Reason, Side};

use crate::{call::Result, json::Text};

/// A position, or `None` for the usual start.
pub type Start = Option<Text<Position>>;

pub type Moves = Vec<Text<Move>>;

objects! {
    /// The end of a game.
    struct Outcome {
        winner: Option<Text<Side>>,
        reason: Text<Reason>,
    }
}

impl From<rules::Outcome> for Outcome {
    fn from(outcome: rules::Outcome) -> Outcome {
        Outcome { winner: outcome.winner().map(Text), reason: Text(outcome.reason()) }
    }
}

pub fn position(start: Start) -> Position {
    start.map_or(Position::START, |Text(position)| position)
}

/// The game after these moves. Fails if one is not legal.
pub fn play(start: Start, moves: Moves) -> Result<Game> {
    let mut game = Game::from_position(position(start));
    for Text(mv) in moves {
        game.play(mv)?;
    }
    Ok(game)
}
