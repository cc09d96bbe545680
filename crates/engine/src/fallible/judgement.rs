//! What a fallible player likes: pieces, exchanges when ahead, and moves towards the enemy.
//!
//! All figures are in hundredths of a piece.

use sholo_guti_rules::{Board, Effect, PIECES_A_SIDE, Point, Points};

use crate::{Score, space};

/// Whether the side to move has so many more pieces that it should go and finish the game.
pub fn is_far_ahead(board: Board) -> bool {
    let (own, enemy) = (board.mover().len(), board.other().len());
    own >= enemy + 4 || own >= 2 * enemy
}

/// A quiet board's worth to the side to move.
pub fn position(board: Board, hunting: bool) -> Score {
    let (own, enemy) = (board.mover().len() as i32, board.other().len() as i32);
    let exchanged = if own > enemy { PIECES_A_SIDE as i32 - enemy } else { 0 };
    let room = if hunting {
        let gaps: i32 = board.mover().into_iter().map(|piece| gap(piece, board.other())).sum();
        space::lead(board) / 2 - 3 * board.passed().step_count() as i32 - 2 * gaps
    } else {
        board.step_count() as i32 - board.passed().step_count() as i32
    };
    let exchange = if hunting { 30 } else { 4 };
    Score::estimate(Score::PIECE * (own - enemy) + exchange * exchanged + room)
}

/// The bonus for a move that comes nearer to the enemy.
pub fn approach(effect: Effect, enemies: Points) -> i32 {
    6 * (gap(effect.from(), enemies) - gap(effect.to(), enemies))
}

/// How many points apart the nearest enemy stands.
fn gap(from: Point, enemies: Points) -> i32 {
    let apart =
        |enemy: Point| from.file().abs_diff(enemy.file()).max(from.rank().abs_diff(enemy.rank()));
    enemies.into_iter().map(apart).min().map_or(0, i32::from)
}
