//! The records' module: text that people bring and take away.
//!
//! A fault in such text is an answer and not an error, so that the page can word it.

mod fault;
mod parts;

use serde::Serialize;
use sholo_guti_rules::{
    Game, Move, Outcome, Point, Position, Reason, Side,
    record::{Cause, MAX_WORD_CHARS, Reader, Record, Verdict, Warning},
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    answer::{Result, answer},
    game,
    text::{Text, parse_all, texts},
};
use fault::Fault;

/// The games of a file.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct RecordFile {
    games: Vec<Recorded>,
    /// The games that cannot be read.
    broken: Vec<Broken>,
    /// The line of a comment that stands below the last game.
    left_out: Option<u32>,
}

/// A game's number in its file, and its fault, whose `at` is a line of the file.
#[derive(Serialize, Tsify)]
pub struct Broken {
    number: u32,
    fault: Fault,
}

/// One game of a file.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Recorded {
    /// Its number in the file, from 1.
    number: u32,
    /// A position, or no text for the usual start.
    start: String,
    moves: Vec<Text<Move>>,
    soldiers: Option<String>,
    t3rminators: Option<String>,
    /// The sides that the record says a program played.
    programs: Vec<Text<Side>>,
    date: Option<String>,
    result: Option<StatedResult>,
    /// Its whole record, if it has variations or notes.
    annotated: Option<String>,
    /// Why some of its variations are kept as comments.
    unplayable: Vec<Fault>,
}

/// How a record says that its game ended. With no winner it is a draw, unless it was abandoned.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct StatedResult {
    winner: Option<Text<Side>>,
    reason: Option<Text<Reason>>,
}

/// A game up to its first fault.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ParsedLine {
    /// A position, or no text for the usual start.
    start: String,
    moves: Vec<Text<Move>>,
    /// Its `at` is a turn, or 0 for the position.
    fault: Option<Fault>,
}

/// A position, or why the pieces make none.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct WrittenPosition {
    position: Option<Text<Position>>,
    fault: Option<Fault>,
}

/// The games of a file that have moves or notes, and those that are broken.
#[wasm_bindgen(js_name = readRecords)]
pub fn read_records(file: &[u8]) -> Result<Ts<RecordFile>> {
    let (mut reader, mut games, mut broken) = (Reader::new(file), Vec::new(), Vec::new());
    for number in 1.. {
        match reader.next() {
            Some(Ok(record)) if record.parts().is_empty() => {}
            Some(Ok(record)) => games.push(describe(number, &record, reader.warnings())),
            Some(Err(error)) => broken.push(Broken { number, fault: Fault::from(&error) }),
            None => break,
        }
    }
    let left_out =
        if let [Warning::LeftOut(line)] = reader.warnings() { Some(*line as u32) } else { None };
    answer(RecordFile { games, broken, left_out })
}

fn describe(number: u32, record: &Record, warnings: &[Warning]) -> Recorded {
    let unplayable = |warning: &Warning| match warning {
        Warning::KeptAsComment(error) => Some(Fault::from(error)),
        Warning::LeftOut(_) => None,
    };
    let [soldiers, t3rminators] = Side::BOTH.map(|side| record.player(side).map(str::to_owned));
    let programs = Side::BOTH.into_iter().filter(|&side| record.is_program(side));
    Recorded {
        number,
        programs: programs.map(Text).collect(),
        start: start_of(record.game()),
        moves: texts(record.game().moves()),
        soldiers,
        t3rminators,
        date: record.tag("Date").map(str::to_owned),
        result: stated_result(record),
        annotated: record.is_annotated().then(|| record.to_string()),
        unplayable: warnings.iter().filter_map(unplayable).collect(),
    }
}

/// A `Termination` that does not go with the result is left out.
fn stated_result(record: &Record) -> Option<StatedResult> {
    let winner = if let Verdict::Win(side) = record.verdict() { Some(side) } else { None };
    let outcome = record.termination().and_then(|reason| Outcome::new(winner, reason));
    let outcome = outcome.filter(|&outcome| Verdict::from(Some(outcome)) == record.verdict());
    (outcome.is_some() || record.verdict() != Verdict::Other).then(|| StatedResult {
        winner: winner.map(Text),
        reason: outcome.map(|outcome| Text(outcome.reason())),
    })
}

/// A game's record. `winner` and `reason` are for an end that the board does not decide.
/// `tags` holds each tag's name and then its value.
#[wasm_bindgen(js_name = writeRecord)]
pub fn write_record(
    start: &str,
    #[wasm_bindgen(unchecked_param_type = "readonly Move[]")] moves: Vec<String>,
    winner: Option<String>,
    reason: Option<String>,
    tags: Vec<String>,
) -> Result<String> {
    let winner = winner.map(|side| side.parse()).transpose()?;
    let outcome = reason.map(|reason| {
        Outcome::new(winner, reason.parse()?).ok_or_else(|| JsError::new("no game ends that way"))
    });
    let mut record = Record::new(game::play(start, &moves)?, outcome.transpose()?);
    for [name, value] in tags.as_chunks().0 {
        record.set_tag(name, value)?;
    }
    Ok(record.to_string())
}

/// A typed position and the moves from it, up to the first fault.
#[wasm_bindgen(js_name = readLine)]
pub fn read_line(position: &str, moves: &str) -> Result<Ts<ParsedLine>> {
    let (game, fault) = match typed_position(position.trim()) {
        Ok(start) => play_until_fault(Game::from_position(start), moves),
        Err(cause) => (Game::new(), Some(Fault::new(0, &cause))),
    };
    answer(ParsedLine { start: start_of(&game), moves: texts(game.moves()), fault })
}

/// Reads a position as a `FEN` tag, so that it may be typed in any way that a record may.
fn typed_position(text: &str) -> Result<Position, Cause> {
    if text.is_empty() {
        return Ok(Position::START);
    }
    let on_one_line = |c: char| if c.is_whitespace() { ' ' } else { c };
    let value: String = text.chars().take(MAX_WORD_CHARS).map(on_one_line).collect();
    let tag = format!(r#"[FEN "{}"]"#, value.replace('\\', r"\\").replace('"', r#"\""#));
    tag.parse::<Record>().map(|record| record.game().start()).map_err(|error| error.cause)
}

fn play_until_fault(mut game: Game, moves: &str) -> (Game, Option<Fault>) {
    let fault = moves.split_whitespace().zip(1..).find_map(|(word, turn)| {
        let played = match word.parse() {
            Ok(mv) => game.play(mv).map_err(|why| Cause::Illegal(mv, why)),
            Err(why) => Err(Cause::NotAMove(word.chars().take(60).collect(), why)),
        };
        played.err().map(|cause| Fault::new(turn, &cause))
    });
    (game, fault)
}

/// The position with pieces on these points, and this side to move.
#[wasm_bindgen(js_name = writePosition)]
pub fn write_position(
    soldiers: Vec<String>,
    t3rminators: Vec<String>,
    turn: &str,
) -> Result<Ts<WrittenPosition>> {
    let points = |names| parse_all::<Point>(names).map(FromIterator::from_iter);
    let made = Position::new(points(&soldiers)?, points(&t3rminators)?, turn.parse()?, 0);
    answer(WrittenPosition {
        position: made.as_ref().ok().copied().map(Text),
        fault: made.err().map(|why| Fault::new(0, &Cause::Start(why.into()))),
    })
}

fn start_of(game: &Game) -> String {
    if game.start() == Position::START { String::new() } else { game.start().to_string() }
}
