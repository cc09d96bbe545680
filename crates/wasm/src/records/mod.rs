//! The records' module: text that people bring and take away.
//!
//! A fault in such text is an answer and not an error, so that the page can word it.

pub mod fault;

use sholo_guti_rules::{
    Game, Outcome, Point, Position, Reason, Side,
    record::{Cause, MAX_WORD_CHARS, Reader, Record, Verdict},
};

use crate::{
    argument::Bytes,
    call::Result,
    game::{self, Moves, Start},
    json::{Text, texts},
};
use fault::Fault;

exports! { RecordsCalls:
    /// The games of a file that have moves, up to its first fault.
    fn read_records(file: Bytes) -> RecordFile;
    /// A game's record. `winner` and `reason` are for an end that the board does not decide.
    /// `tags` holds each tag's name and then its value.
    fn write_record(
        start: Start,
        moves: Moves,
        winner: Option<Text<Side>>,
        reason: Option<Text<Reason>>,
        tags: Vec<String>
    ) -> String;
    /// A typed position and the moves from it, up to the first fault.
    fn read_line(position: String, moves: String) -> ParsedLine;
    /// The position with these pieces and this side to move.
    fn write_position(
        soldiers: Vec<Text<Point>>,
        t3rminators: Vec<Text<Point>>,
        turn: Text<Side>
    ) -> WrittenPosition;
}

objects! {
    /// The games of a file.
    struct RecordFile {
        games: Vec<Recorded>,
        /// Its `at` is a line of the file.
        fault: Option<Fault>,
    }

    /// One game of a file.
    struct Recorded {
        /// Its number in the file, from 1.
        number: u32,
        /// A position, or no text for the usual start.
        start: String,
        moves: Moves,
        soldiers: Option<String>,
        t3rminators: Option<String>,
        date: Option<String>,
        result: Option<StatedResult>,
    }

    /// How a record says that its game ended. With no winner it is a draw, unless it was abandoned.
    struct StatedResult {
        winner: Option<Text<Side>>,
        reason: Option<Text<Reason>>,
    }

    /// A game up to its first fault.
    struct ParsedLine {
        /// A position, or no text for the usual start.
        start: String,
        moves: Moves,
        /// Its `at` is a turn, or 0 for the position.
        fault: Option<Fault>,
    }

    /// A position, or why the pieces make none.
    struct WrittenPosition {
        position: Option<Text<Position>>,
        fault: Option<Fault>,
    }
}

fn read_records(Bytes(file): Bytes) -> Result<RecordFile> {
    let (mut games, mut fault) = (Vec::new(), None);
    for (read, number) in Reader::new(&file[..]).zip(1..) {
        match read {
            Ok(record) if record.game().moves().is_empty() => {}
            Ok(record) => games.push(describe(number, &record)),
            Err(error) => fault = Some(Fault::new(error.line as u32, &error.cause)),
        }
    }
    Ok(RecordFile { games, fault })
}

fn describe(number: u32, record: &Record) -> Recorded {
    let [soldiers, t3rminators] = Side::BOTH.map(|side| record.player(side).map(str::to_owned));
    Recorded {
        number,
        start: start_of(record.game()),
        moves: texts(record.game().moves()),
        soldiers,
        t3rminators,
        date: record.tag("Date").map(str::to_owned),
        result: stated_result(record),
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

fn write_record(
    start: Start,
    moves: Moves,
    winner: Option<Text<Side>>,
    reason: Option<Text<Reason>>,
    tags: Vec<String>,
) -> Result<String> {
    let winner = winner.map(|Text(side)| side);
    let outcome = reason.map(|Text(why)| Outcome::new(winner, why).ok_or("no game ends that way"));
    let mut record = Record::new(game::play(start, moves)?, outcome.transpose()?);
    for [name, value] in tags.as_chunks().0 {
        record.set_tag(name, value)?;
    }
    Ok(record.to_string())
}

fn read_line(position: String, moves: String) -> Result<ParsedLine> {
    let (game, fault) = match typed_position(position.trim()) {
        Ok(start) => play_until_fault(Game::from_position(start), &moves),
        Err(cause) => (Game::new(), Some(Fault::new(0, &cause))),
    };
    Ok(ParsedLine { start: start_of(&game), moves: texts(game.moves()), fault })
}

/// Reads a position as a `FEN` tag, so that it may be typed in any way that a record may.
fn typed_position(text: &str) -> std::result::Result<Position, Cause> {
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

fn write_position(
    soldiers: Vec<Text<Point>>,
    t3rminators: Vec<Text<Point>>,
    Text(turn): Text<Side>,
) -> Result<WrittenPosition> {
    let points = |list: Vec<Text<Point>>| list.into_iter().map(|Text(point)| point).collect();
    let made = Position::new(points(soldiers), points(t3rminators), turn, 0);
    Ok(WrittenPosition {
        position: made.as_ref().ok().copied().map(Text),
        fault: made.err().map(|why| Fault::new(0, &Cause::Start(why.into()))),
    })
}

fn start_of(game: &Game) -> String {
    if game.start() == Position::START { String::new() } else { game.start().to_string() }
}
