//! The board's mirror, which swaps files a and e. The book holds one position of each pair.

use sholo_guti_engine::Symmetry;
use sholo_guti_rules::{Move, Point, Position};

use crate::positions::recounted;

/// The mirror image, with no count of quiet turns.
pub fn position(position: Position) -> Position {
    Symmetry::Mirror.position(position)
}

pub fn mv(mv: Move) -> Move {
    let image = |point: &Point| Point::new(4 - point.file(), point.rank());
    let path: Option<Vec<Point>> = mv.path().iter().map(image).collect();
    path.and_then(|path| Move::along(&path)).expect("the board is symmetric")
}

/// The one of a position and its image that the book holds, with no count of quiet turns.
pub fn standard(original: Position) -> Position {
    let image = position(original);
    if image.board() < original.board() { image } else { recounted(original) }
}

/// Carries a move between a position and its standard form, either way.
pub fn move_in(position: Position, original: Move) -> Move {
    if standard(position).board() == position.board() { original } else { mv(original) }
}
