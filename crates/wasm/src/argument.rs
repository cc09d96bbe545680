//! The parts that questions are made of, in the rules' notation.

use sholo_guti_rules::{Game, ParsePointError, ParsePositionError, Point, Position};

use crate::exchange::Refusal;

/// No text stands for the usual start.
pub fn position(text: &str) -> Result<Position, ParsePositionError> {
    if text.is_empty() { Ok(Position::START) } else { text.parse() }
}

pub fn points(text: &str) -> Result<Vec<Point>, ParsePointError> {
    text.split_ascii_whitespace().map(str::parse).collect()
}

pub fn game(start: &str, moves: &str) -> Result<Game, Refusal> {
    let mut game = Game::from_position(position(start)?);
    for mv in moves.split_ascii_whitespace() {
        game.play(mv.parse()?)?;
    }
    Ok(game)
}
