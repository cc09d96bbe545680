//! A fault as a code and its particulars, for the page to word in the reader's language.

use sholo_guti_rules::{
    Illegal, InvalidPosition, ParsePositionError,
    record::{Cause, InvalidTag, MAX_COMMENT_CHARS, MAX_TAGS, MAX_VALUE_CHARS, MAX_WORD_CHARS},
};

use crate::json::{escaped, list, object, quoted};

type Particulars = (&'static str, Vec<String>);

/// The fault at a numbered `place`, which is a line or a turn.
pub fn at(place: &str, number: u64, cause: &Cause) -> String {
    let (code, facts) = of_record(cause);
    object(&[(place, number.to_string()), ("code", quoted(code)), ("facts", list(facts))])
}

fn of_record(cause: &Cause) -> Particulars {
    match cause {
        Cause::Encoding => ("encoding", vec![]),
        Cause::WordTooLong => ("word-too-long", vec![MAX_WORD_CHARS.to_string()]),
        Cause::CommentTooLong => ("comment-too-long", vec![MAX_COMMENT_CHARS.to_string()]),
        Cause::Unclosed(bracket) => ("unclosed", vec![quoted(bracket)]),
        Cause::TagShape | Cause::Tag(InvalidTag::Name) => ("tag-shape", vec![]),
        Cause::Tag(InvalidTag::ValueTooLong) => ("tag-too-long", vec![MAX_VALUE_CHARS.to_string()]),
        Cause::Tag(InvalidTag::TooMany) => ("too-many-tags", vec![MAX_TAGS.to_string()]),
        Cause::Tag(InvalidTag::Repeated(name)) => ("tag-repeated", vec![escaped(name)]),
        Cause::Start(why) => of_position(why),
        Cause::NotAMove(word, _) => ("not-a-move", vec![escaped(word)]),
        Cause::Illegal(mv, why) => (why.code(), [vec![quoted(mv)], points_of(*why)].concat()),
        Cause::Ambiguous { written, count, candidates, .. } => {
            let candidates = list(candidates.iter().map(quoted));
            ("ambiguous", vec![quoted(written), count.to_string(), candidates])
        }
        other => ("other", vec![escaped(other)]),
    }
}

fn points_of(why: Illegal) -> Vec<String> {
    match why {
        Illegal::NoPiece(point)
        | Illegal::WrongSide(point)
        | Illegal::Occupied(point)
        | Illegal::NoEnemy(point)
        | Illegal::MustContinue(point) => vec![quoted(point)],
        Illegal::NoLine(from, to) | Illegal::NoJump(from, to) => vec![quoted(from), quoted(to)],
        _ => vec![],
    }
}

fn of_position(why: &ParsePositionError) -> Particulars {
    use ParsePositionError::*;
    match *why {
        Parts => ("position-parts", vec![]),
        RankCount(count) => ("rank-count", vec![count.to_string()]),
        RankLength { rank, points } => ("rank-length", vec![rank.to_string(), points.to_string()]),
        Character(c) => ("position-character", vec![escaped(c)]),
        Turn => ("position-turn", vec![]),
        QuietTurns | Invalid(InvalidPosition::TooManyQuietTurns) => ("quiet-turns", vec![]),
        Invalid(InvalidPosition::TooManyPieces(side, count)) => {
            ("too-many-pieces", vec![quoted(side.code()), count.to_string()])
        }
        other => ("other", vec![escaped(other)]),
    }
}
