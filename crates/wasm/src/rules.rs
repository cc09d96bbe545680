//! The rules' module: what the board and the clocks of a game on the device ask.

use std::time::Duration;

use serde::{Serialize, Serializer};
use sholo_guti_rules::{Clock, Minutes, Move, Point, Position, QUIET_TURNS_TO_DRAW, Side};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    answer::{Result, answer},
    game::{self, Outcome},
    text::{Text, parse_all, texts},
};

/// A game's course.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Replayed {
    /// The start, and the position after each move.
    positions: Vec<Text<Position>>,
    outcome: Option<Outcome>,
}

/// A position, part of the way through a move.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Inspected {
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
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Deadline {
    /// Counted from the start of the turn.
    after_ms: u32,
    outcome: Outcome,
}

/// The side of the piece on each point. It is serialised as a map, without the empty points.
struct Pieces([Option<Side>; Point::ALL.len()]);

impl Serialize for Pieces {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let points = Point::ALL.into_iter().zip(self.0);
        serializer.collect_map(points.filter_map(|(point, side)| Some((Text(point), Text(side?)))))
    }
}

/// The positions that a game passes through, and the outcome as the board decides it.
#[wasm_bindgen]
pub fn replay(
    start: &str,
    #[wasm_bindgen(unchecked_param_type = "readonly Move[]")] moves: Vec<String>,
) -> Result<Ts<Replayed>> {
    let game = game::play(start, &moves)?;
    answer(Replayed {
        positions: texts(game.positions()),
        outcome: game.outcome().map(Outcome::from),
    })
}

/// A position after a piece has gone along a path, with which a legal move must begin.
#[wasm_bindgen]
pub fn inspect(
    position: &str,
    #[wasm_bindgen(unchecked_param_type = "readonly Point[]")] path: Vec<String>,
) -> Result<Ts<Inspected>> {
    let (position, path) = (game::position(position)?, parse_all(&path)?);
    if !(0..path.len()).all(|done| position.next_points(&path[..done]).contains(path[done])) {
        return Err(JsError::new("no legal move begins that way"));
    }
    let next = position.next_points(&path);
    answer(Inspected {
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

/// The outcome if a side gives up after these moves.
#[wasm_bindgen]
pub fn resignation(
    start: &str,
    #[wasm_bindgen(unchecked_param_type = "readonly Move[]")] moves: Vec<String>,
    side: &str,
) -> Result<Ts<Outcome>> {
    answer(game::play(start, &moves)?.resignation(side.parse()?).into())
}

/// The milliseconds on each clock at the start. Fails unless the minutes are one of the four.
#[wasm_bindgen(js_name = gameTime)]
pub fn game_time(minutes: f64) -> Result<u32> {
    // Taken as an integer, 10.5 would arrive as 10.
    if minutes.fract() != 0.0 {
        return Err(JsError::new("a whole number was expected"));
    }
    Ok(milliseconds(Clock::new(Minutes::try_from(minutes as i64)?).soldiers))
}

/// The milliseconds allowed for the move that follows `played` others.
#[wasm_bindgen(js_name = moveLimit)]
pub fn move_limit(played: usize) -> u32 {
    milliseconds(Clock::move_limit(played))
}

/// The deadline of a side's turn, which began with `game_ms` on its clock.
#[wasm_bindgen]
pub fn deadline(side: &str, game_ms: u32, played: usize) -> Result<Ts<Deadline>> {
    let time = Duration::from_millis(game_ms.into());
    let deadline = Clock { soldiers: time, t3rminators: time }.deadline(side.parse()?, played);
    answer(Deadline { after_ms: milliseconds(deadline.after), outcome: deadline.outcome.into() })
}

fn milliseconds(time: Duration) -> u32 {
    time.as_millis() as u32
}
