//! Why a record cannot be read, and where.

use std::io;

use super::{InvalidTag, MAX_COMMENT_CHARS, MAX_DEPTH, MAX_MOVES, MAX_NOTE_CHARS, MAX_WORD_CHARS};
use crate::{Illegal, Move, ParseMoveError, ParsePositionError};

/// A fault in a record, with its line.
///
/// ```
/// use sholo_guti_rules::record::Record;
///
/// let error = "1. c4-c5\na6-a5".parse::<Record>().unwrap_err();
/// assert_eq!(
///     error.to_string(),
///     "line 2: a6-a5 is not legal: a capture is open, and capturing is compulsory"
/// );
/// ```
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct ReadError {
    /// Counted from 1.
    pub line: u64,
    /// What is wrong there.
    pub cause: Cause,
}

/// Something that was not read as it was written, in a file that could be read all the same.
#[derive(Debug, thiserror::Error)]
pub enum Warning {
    /// A variation cannot be played, for this reason.
    #[error("{0}, so the variation is kept as a comment")]
    KeptAsComment(ReadError),
    /// A comment on this line stands below the last game's result.
    #[error("line {0}: this comment belongs to no game, and is left out")]
    LeftOut(u64),
}

/// What is wrong with a record.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// The source of the bytes failed.
    #[error("{0}")]
    Io(io::Error),
    /// The bytes are not text in an encoding that is read.
    #[error(
        "this is not UTF-8 or UTF-16 text, nor in an older encoding; \
         save the record as UTF-8, or as UTF-16 with a byte-order mark"
    )]
    Encoding,
    /// A word is over [`MAX_WORD_CHARS`].
    #[error("a word has at most {MAX_WORD_CHARS} characters")]
    WordTooLong,
    /// A comment or a line of a title is over [`MAX_COMMENT_CHARS`].
    #[error("a comment or a title line has at most {MAX_COMMENT_CHARS} characters")]
    CommentTooLong,
    /// Variations lie more than [`MAX_DEPTH`] inside one another.
    #[error("variations lie at most {MAX_DEPTH} deep")]
    TooDeep,
    /// A game and its variations have over [`MAX_MOVES`].
    #[error("a game and its variations have at most {MAX_MOVES} moves")]
    TooManyMoves,
    /// A game's comments, marks and shapes are over [`MAX_NOTE_CHARS`].
    #[error("a game's notes have at most {MAX_NOTE_CHARS} characters in all")]
    TooManyNotes,
    /// A variation has no move, or follows none.
    #[error("a variation holds a move, and follows the move that it replaces")]
    Misplaced,
    /// This bracket opens a comment or a variation that does not end.
    #[error("the `{0}` here is never closed")]
    Unclosed(char),
    /// A tag lacks its name, a quote or a bracket.
    #[error("a tag is written like [Name \"value\"], on one line")]
    TagShape,
    /// A tag reads well but cannot be kept.
    #[error("{0}")]
    Tag(InvalidTag),
    /// The `FEN` tag holds no position.
    #[error("the FEN tag holds no position: {0}")]
    Start(ParsePositionError),
    /// A word among the moves is not a move, a move number or a result.
    #[error("`{0}` is not a move: {1}")]
    NotAMove(String, ParseMoveError),
    /// A move breaks a rule.
    #[error("{0} is not legal: {1}")]
    Illegal(Move, Illegal),
    /// A capture leaves out landing points, and several legal moves fit what is left.
    #[error("{written} fits {count} legal moves; write one out, such as {}", list(.candidates))]
    #[non_exhaustive]
    Ambiguous {
        /// The short form.
        written: Move,
        /// How many moves fit it.
        count: usize,
        /// Up to ten of them.
        candidates: Vec<Move>,
    },
    /// One game was expected, and the text holds none.
    #[error("there is no game here")]
    NoGame,
    /// One game was expected, and another begins.
    #[error("a second game begins here")]
    SecondGame,
}

impl Cause {
    pub(super) fn at(self, line: u64) -> ReadError {
        ReadError { line, cause: self }
    }
}

fn list(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(", ")
}
