//! What the client asks of the rules.
//!
//! The JSON is written by hand because a serialiser would double the download. It holds only the
//! rules' own notation, which needs no escaping.

use std::{error::Error, fmt::Display};

use sholo_guti_rules::{Game, Move, ParsePositionError, Point, Position, QUIET_TURNS_TO_DRAW};

pub type Answer = Result<String, Box<dyn Error>>;

/// The positions that `moves` pass through from `start`, and the outcome as the board decides it.
pub fn replay(start: &str, moves: &str) -> Answer {
    let mut game = Game::from_position(position_or_start(start)?);
    for mv in moves.split_ascii_whitespace() {
        game.play(mv.parse()?)?;
    }
    let positions = list(game.positions().iter().map(quoted));
    let outcome = or_null(game.outcome().map(|outcome| {
        let winner = or_null(outcome.winner().map(|side| quoted(side.code())));
        format!(r#"{{"winner":{winner},"reason":"{}"}}"#, outcome.reason().code())
    }));
    Ok(format!(r#"{{"positions":[{positions}],"outcome":{outcome}}}"#))
}

/// A position part of the way through a move: where the pieces stand after `path`, which points
/// may come next, and the move if the path is a whole one.
pub fn inspect(position: &str, path: &str) -> Answer {
    let position = position_or_start(position)?;
    let path: Vec<Point> =
        path.split_ascii_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    if !(0..path.len()).all(|done| position.next_points(&path[..done]).contains(path[done])) {
        return Err("no legal move begins that way".into());
    }
    let next = position.next_points(&path);
    let whole_move = or_null(Move::along(&path).filter(|_| next.is_empty()).map(quoted));
    Ok(format!(
        concat!(
            r#"{{"pieces":{{{}}},"turn":"{}","turnsToDraw":{},"#,
            r#""mustCapture":{},"next":[{}],"move":{}}}"#,
        ),
        pieces_after(position, &path),
        position.turn().code(),
        QUIET_TURNS_TO_DRAW - position.quiet_turns(),
        !position.board().jumpers().is_empty(),
        list(next.into_iter().map(quoted)),
        whole_move,
    ))
}

fn pieces_after(position: Position, path: &[Point]) -> String {
    let mut sides = Point::ALL.map(|point| position.side_at(point));
    for (from, to) in path.iter().zip(path.iter().skip(1)) {
        sides.swap(from.index(), to.index());
        if let Some(jumped) = from.between(*to) {
            sides[jumped.index()] = None;
        }
    }
    let entry = |point: &Point| Some(format!(r#""{point}":"{}""#, sides[point.index()]?.code()));
    list(Point::ALL.iter().filter_map(entry))
}

fn position_or_start(text: &str) -> Result<Position, ParsePositionError> {
    if text.is_empty() { Ok(Position::START) } else { text.parse() }
}

fn quoted(value: impl Display) -> String {
    format!(r#""{value}""#)
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(",")
}

fn or_null(json: Option<String>) -> String {
    json.unwrap_or_else(|| "null".into())
}
