//! The rules' module: what the board asks. `web/src/rules/rules.ts` is the other end.

use sholo_guti_rules::{Move, Point, Position, QUIET_TURNS_TO_DRAW};

use crate::{
    exchange::{Answer, answer_lines},
    json::{self, list, object, or_null, quoted},
    question,
};

/// The positions that a game passes through, and the outcome as the board decides it.
#[unsafe(no_mangle)]
pub extern "C" fn replay() -> isize {
    answer_lines(|[start, moves]| {
        let game = question::game(start, moves)?;
        let positions = list(game.positions().iter().map(quoted));
        Ok(object(&[("positions", positions), ("outcome", json::outcome(game.outcome()))]))
    })
}

/// A position part of the way through a move: where the pieces stand after a path, which points
/// may come next, and the move if the path is a whole one.
#[unsafe(no_mangle)]
pub extern "C" fn inspect() -> isize {
    answer_lines(|[position, path]| along(question::position(position)?, &question::points(path)?))
}

fn along(position: Position, path: &[Point]) -> Answer {
    if !(0..path.len()).all(|done| position.next_points(&path[..done]).contains(path[done])) {
        return Err("no legal move begins that way".into());
    }
    let next = position.next_points(path);
    Ok(object(&[
        ("pieces", pieces_after(position, path)),
        ("turn", quoted(position.turn().code())),
        ("turnsToDraw", (QUIET_TURNS_TO_DRAW - position.quiet_turns()).to_string()),
        ("mustCapture", (!position.board().jumpers().is_empty()).to_string()),
        ("next", list(next.into_iter().map(quoted))),
        ("move", or_null(Move::along(path).filter(|_| next.is_empty()).map(quoted))),
    ]))
}

fn pieces_after(position: Position, path: &[Point]) -> String {
    let mut sides = Point::ALL.map(|point| position.side_at(point));
    for (from, to) in path.iter().zip(path.iter().skip(1)) {
        sides.swap(from.index(), to.index());
        if let Some(jumped) = from.between(*to) {
            sides[jumped.index()] = None;
        }
    }
    let entry = |point: Point| Some((point, quoted(sides[point.index()]?.code())));
    object(&Point::ALL.into_iter().filter_map(entry).collect::<Vec<_>>())
}
