//! The rules' module: what the board and the clocks of a game on the device ask.

use std::time::Duration;

use sholo_guti_rules::{Clock, Minutes, Move, Point, Position, QUIET_TURNS_TO_DRAW, Side};

use crate::{
    call::Result,
    game::{self, Moves, Outcome, Start},
    json::{Json, Text, texts},
};

exports! { RulesCalls:
    /// The positions that a game passes through, and the outcome as the board decides it.
    fn replay(start: Start, moves: Moves) -> Replayed;
    /// A position after a piece has gone along a path, with which a legal move must begin.
    fn inspect(position: Start, path: Vec<Text<Point>>) -> Inspected;
    /// The outcome if a side gives up after these moves.
    fn resignation(start: Start, moves: Moves, side: Text<Side>) -> Outcome;
    /// The milliseconds on each clock at the start. Fails unless the minutes are one of the four.
    fn game_time(minutes: u32) -> u32;
    /// The milliseconds allowed for the move that follows so many others.
    fn move_limit(played: u32) -> u32;
    /// The deadline of a side's turn, which began with `game_ms` on its clock.
    fn deadline(side: Text<Side>, game_ms: u32, played: u32) -> Deadline;
}

objects! {
    /// A game's course.
    struct Replayed {
        /// The start, and the position after each move.
        positions: Vec<Text<Position>>,
        outcome: Option<Outcome>,
    }

    /// A position, part of the way through a move.
    struct Inspected {
        pieces: Pieces,
        turn: Text<Side>,
        turns_to_draw: u32,
        must_capture: bool,
        /// The points that may come next. Before a piece is picked, the pieces that can move.
        next: Vec<Text<Point>>,
        /// The move, once the path is a whole one.
        r#move: Option<Text<Move>>,
    }

    /// When a turn is overdue, and how the game then ends.
    struct Deadline {
        /// Counted from the start of the turn.
        after_ms: u32,
        outcome: Outcome,
    }
}

/// The side of the piece on each point. It is written as an object, without the empty points.
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "Readonly<Partial<Record<Point, Side>>>"))]
pub struct Pieces([Option<Side>; Point::ALL.len()]);

impl Json for Pieces {
    fn write(&self, json: &mut String) {
        let mut separator = "";
        json.push('{');
        for (point, side) in Point::ALL.into_iter().zip(self.0) {
            let Some(side) = side else { continue };
            json.push_str(separator);
            Text(point).write(json);
            json.push(':');
            Text(side).write(json);
            separator = ",";
        }
        json.push('}');
    }
}

fn replay(start: Start, moves: Moves) -> Result<Replayed> {
    let game = game::play(start, moves)?;
    Ok(Replayed { positions: texts(game.positions()), outcome: game.outcome().map(Outcome::from) })
}

fn inspect(position: Start, path: Vec<Text<Point>>) -> Result<Inspected> {
    let position = game::position(position);
    let path: Vec<Point> = path.into_iter().map(|Text(point)| point).collect();
    if !(0..path.len()).all(|done| position.next_points(&path[..done]).contains(path[done])) {
        return Err("no legal move begins that way".into());
    }
    let next = position.next_points(&path);
    Ok(Inspected {
        pieces: pieces_after(position, &path),
        turn: Text(position.turn()),
        turns_to_draw: (QUIET_TURNS_TO_DRAW - position.quiet_turns()).into(),
        must_capture: !position.board().jumpers().is_empty(),
        next: next.into_iter().map(Text).collect(),
        r#move: Move::along(&path).filter(|_| next.is_empty()).map(Text),
    })
}

fn pieces_after(position: Position, path: &[Point]) -> Pieces {
    let mut sides = Point::ALL.map(|point| position.side_at(point));
    for (from, to) in path.iter().zip(path.iter().skip(1)) {
        sides.swap(from.index(), to.index());
        if let Some(jumped) = from.between(*to) {
            sides[jumped.index()] = None;
        }
    }
    Pieces(sides)
}

fn resignation(start: Start, moves: Moves, Text(side): Text<Side>) -> Result<Outcome> {
    Ok(game::play(start, moves)?.resignation(side).into())
}

fn game_time(minutes: u32) -> Result<u32> {
    Ok(milliseconds(Clock::new(Minutes::try_from(i64::from(minutes))?).soldiers))
}

fn move_limit(played: u32) -> Result<u32> {
    Ok(milliseconds(Clock::move_limit(played as usize)))
}

fn deadline(Text(side): Text<Side>, game_ms: u32, played: u32) -> Result<Deadline> {
    let time = Duration::from_millis(game_ms.into());
    let deadline = Clock { soldiers: time, t3rminators: time }.deadline(side, played as usize);
    Ok(Deadline { after_ms: milliseconds(deadline.after), outcome: deadline.outcome.into() })
}

fn milliseconds(time: Duration) -> u32 {
    time.as_millis() as u32
}
