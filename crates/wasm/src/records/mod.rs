//! The records' module: text that people bring and take away. `web/src/rules/records.ts` is the
//! other end.
//!
//! A fault in such text is an answer and not a refusal, so that the page can word it.

mod fault;

use sholo_guti_rules::{
    Game, Outcome, Position,
    record::{Cause, MAX_WORD_CHARS, Reader, Record},
};

use crate::{
    exchange::{answer, answer_lines},
    json::{escaped, list, object, or_null, quoted},
    question,
};

/// The games of a file that have moves, up to its first fault.
#[unsafe(no_mangle)]
pub extern "C" fn read_records() -> isize {
    answer(|file| {
        let (mut games, mut fault) = (Vec::new(), None);
        for (read, number) in Reader::new(file).zip(1..) {
            match read {
                Ok(record) if record.game().moves().is_empty() => {}
                Ok(record) => games.push(described(number, &record)),
                Err(error) => fault = Some(fault::at("line", error.line, &error.cause)),
            }
        }
        Ok(object(&[("games", list(games)), ("fault", or_null(fault))]))
    })
}

fn described(number: u32, record: &Record) -> String {
    let tag = |name| or_null(record.tag(name).map(escaped));
    let game = record.game();
    object(&[
        ("number", number.to_string()),
        ("start", start_of(game)),
        ("moves", list(game.moves().iter().map(quoted))),
        ("soldiers", tag("Soldiers")),
        ("t3rminators", tag("T3rminators")),
        ("date", tag("Date")),
        ("result", quoted(record.verdict())),
    ])
}

/// A game's record. After the game come the winner and the reason of an end that the board does
/// not decide, and then a tag's name and value on each line.
#[unsafe(no_mangle)]
pub extern "C" fn write_record() -> isize {
    answer_lines(|[start, moves, winner, reason, tags]| {
        let winner = (!winner.is_empty()).then(|| winner.parse()).transpose()?;
        let outcome = match reason {
            "" => None,
            _ => Some(Outcome::new(winner, reason.parse()?).ok_or("no game ends that way")?),
        };
        let mut record = Record::new(question::game(start, moves)?, outcome);
        for (name, value) in tags.lines().filter_map(|tag| tag.split_once(' ')) {
            record.set_tag(name, value)?;
        }
        Ok(escaped(record))
    })
}

/// A position and the moves from it, up to the first fault. Turn 0 is the position.
#[unsafe(no_mangle)]
pub extern "C" fn read_line() -> isize {
    answer_lines(|[start, moves]| {
        let (game, fault) = match typed_position(start) {
            Ok(start) => played(Game::from_position(start), moves),
            Err(cause) => (Game::new(), Some(fault::at("turn", 0, &cause))),
        };
        let moves = list(game.moves().iter().map(quoted));
        Ok(object(&[("start", start_of(&game)), ("moves", moves), ("fault", or_null(fault))]))
    })
}

/// It is read as a `FEN` tag, so that it may be typed in any way that a record may.
fn typed_position(text: &str) -> Result<Position, Cause> {
    if text.is_empty() {
        return Ok(Position::START);
    }
    let value: String = text.chars().take(MAX_WORD_CHARS).collect();
    let tag = format!(r#"[FEN "{}"]"#, value.replace('\\', r"\\").replace('"', r#"\""#));
    tag.parse::<Record>().map(|record| record.game().start()).map_err(|error| error.cause)
}

fn played(mut game: Game, moves: &str) -> (Game, Option<String>) {
    let fault = moves.split_whitespace().zip(1..).find_map(|(word, turn)| {
        let played = match word.parse() {
            Ok(mv) => game.play(mv).map_err(|why| Cause::Illegal(mv, why)),
            Err(why) => Err(Cause::NotAMove(word.chars().take(60).collect(), why)),
        };
        played.err().map(|cause| fault::at("turn", turn, &cause))
    });
    (game, fault)
}

/// The position with Soldiers on the first line's points, T3rminators on the second's, and the
/// third's side to move.
#[unsafe(no_mangle)]
pub extern "C" fn write_position() -> isize {
    answer_lines(|[soldiers, t3rminators, turn]| {
        let pieces = |text| question::points(text).map(|points| points.into_iter().collect());
        Ok(match Position::new(pieces(soldiers)?, pieces(t3rminators)?, turn.parse()?, 0) {
            Ok(position) => object(&[("position", quoted(position)), ("fault", or_null(None))]),
            Err(why) => object(&[("fault", fault::at("turn", 0, &Cause::Start(why.into())))]),
        })
    })
}

fn start_of(game: &Game) -> String {
    if game.start() == Position::START { quoted("") } else { quoted(game.start()) }
}
