//! Lists some of a position's legal moves, without the work of finding them all.

use sholo_guti_rules::{Move, Point, Position};

/// The first `limit` legal moves, or all of them if there are fewer.
pub fn first_legal_moves(position: &Position, limit: usize) -> Vec<Move> {
    let mut moves = Vec::new();
    extend(position, &mut Vec::new(), limit, &mut moves);
    moves
}

fn extend(position: &Position, path: &mut Vec<Point>, limit: usize, moves: &mut Vec<Move>) {
    let next = position.next_points(path);
    if next.is_empty() {
        moves.extend(Move::along(path));
    }
    for point in next {
        if moves.len() < limit {
            path.push(point);
            extend(position, path, limit, moves);
            path.pop();
        }
    }
}
