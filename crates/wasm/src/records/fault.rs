//! A fault as a code and its facts, for the page to word in the reader's language.

use serde::Serialize;
use sholo_guti_rules::{
    Illegal, InvalidPosition, Move, ParsePositionError,
    record::{
        Cause, InvalidTag, MAX_COMMENT_CHARS, MAX_DEPTH, MAX_MOVES, MAX_NOTE_CHARS, MAX_TAGS,
        MAX_VALUE_CHARS, MAX_WORD_CHARS, ReadError,
    },
};
use tsify::Tsify;

/// What is wrong with some text. The catalogue's `faults` words each code from its facts.
#[derive(Serialize, Tsify)]
pub struct Fault {
    /// Where it is: a line or a turn.
    at: u32,
    code: String,
    facts: Vec<Fact>,
}

/// A value that a fault's sentence needs.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Fact {
    Number(u32),
    Text(String),
    List(Vec<String>),
}

impl Fault {
    pub fn new(at: u32, cause: &Cause) -> Fault {
        let (code, facts) = of_record(cause);
        Fault { at, code: code.to_owned(), facts }
    }
}

impl From<&ReadError> for Fault {
    fn from(error: &ReadError) -> Fault {
        Fault::new(error.line as u32, &error.cause)
    }
}

type CodeAndFacts = (&'static str, Vec<Fact>);

fn number(value: impl TryInto<u32>) -> Fact {
    Fact::Number(value.try_into().unwrap_or(u32::MAX))
}

fn text(value: impl ToString) -> Fact {
    Fact::Text(value.to_string())
}

fn of_record(cause: &Cause) -> CodeAndFacts {
    match cause {
        Cause::Encoding => ("encoding", vec![]),
        Cause::WordTooLong => ("word-too-long", vec![number(MAX_WORD_CHARS)]),
        Cause::CommentTooLong => ("comment-too-long", vec![number(MAX_COMMENT_CHARS)]),
        Cause::TooDeep => ("too-deep", vec![number(MAX_DEPTH)]),
        Cause::TooManyMoves => ("too-many-moves", vec![number(MAX_MOVES)]),
        Cause::TooManyNotes => ("too-many-notes", vec![number(MAX_NOTE_CHARS)]),
        Cause::Misplaced => ("misplaced", vec![]),
        Cause::Unclosed(bracket) => ("unclosed", vec![text(bracket)]),
        Cause::TagShape | Cause::Tag(InvalidTag::Name) => ("tag-shape", vec![]),
        Cause::Tag(InvalidTag::ValueTooLong) => ("tag-too-long", vec![number(MAX_VALUE_CHARS)]),
        Cause::Tag(InvalidTag::TooMany) => ("too-many-tags", vec![number(MAX_TAGS)]),
        Cause::Tag(InvalidTag::Repeated(name)) => ("tag-repeated", vec![text(name)]),
        Cause::Start(why) => of_position(why),
        Cause::NotAMove(word, _) => ("not-a-move", vec![text(word)]),
        Cause::Illegal(mv, why) => {
            (why.code(), [text(mv)].into_iter().chain(points_of(*why)).collect())
        }
        Cause::Ambiguous { written, count, candidates, .. } => {
            let candidates = Fact::List(candidates.iter().map(Move::to_string).collect());
            ("ambiguous", vec![text(written), number(*count), candidates])
        }
        other => ("other", vec![text(other)]),
    }
}

fn points_of(why: Illegal) -> Vec<Fact> {
    match why {
        Illegal::NoPiece(point)
        | Illegal::WrongSide(point)
        | Illegal::Occupied(point)
        | Illegal::NoEnemy(point)
        | Illegal::MustContinue(point) => vec![text(point)],
        Illegal::NoLine(from, to) | Illegal::NoJump(from, to) => vec![text(from), text(to)],
        _ => vec![],
    }
}

fn of_position(why: &ParsePositionError) -> CodeAndFacts {
    use ParsePositionError::*;
    match *why {
        Parts => ("position-parts", vec![]),
        RankCount(count) => ("rank-count", vec![number(count)]),
        RankLength { rank, points } => ("rank-length", vec![number(rank), number(points)]),
        Character(c) => ("position-character", vec![text(c)]),
        Turn => ("position-turn", vec![]),
        QuietTurns | Invalid(InvalidPosition::TooManyQuietTurns) => ("quiet-turns", vec![]),
        Invalid(InvalidPosition::TooManyPieces(side, count)) => {
            ("too-many-pieces", vec![text(side.code()), number(count)])
        }
        other => ("other", vec![text(other)]),
    }
}
