//! What a word among the moves means.

use super::{
    Cause, Verdict, marks,
    typing::{is_sign, plain_text, quote_kind},
};
use crate::{Move, ParseMoveError, Point};

/// Enough to find a word by, and little enough to put in a message.
const QUOTED_CHARS: usize = 60;

pub struct Word {
    /// It is or begins with `1.`, as the first move of a game does.
    pub numbered_one: bool,
    pub meaning: Meaning,
    pub marks: Vec<u8>,
}

pub enum Meaning {
    Move(Move),
    Verdict(Verdict),
    /// A move number, or an annotation such as `!?`, `+-` or `$2`.
    Nothing,
    Unknown(Cause),
}

impl Word {
    pub fn read(typed: &str) -> Word {
        let plain = plain_text(typed);
        let bare = without_signs(&plain);
        let marks = marks::read(&plain[bare.len()..]);
        if let Some(verdict) = Verdict::read(bare) {
            return Word { numbered_one: false, meaning: Meaning::Verdict(verdict), marks };
        }
        let unnumbered = bare.trim_start_matches(char::is_numeric);
        // A colon after a move number has become an `x`.
        let path = if unnumbered == bare && !bare.starts_with('.') {
            bare
        } else {
            unnumbered.trim_start_matches(['.', ')', 'x'])
        };
        let meaning = match path.parse() {
            Ok(mv) => Meaning::Move(mv),
            Err(_) if path.is_empty() => Meaning::Nothing,
            Err(why) => Meaning::Unknown(not_a_move(typed, why)),
        };
        let for_t3rminators = plain.starts_with("1..") || typed.contains('…');
        Word { numbered_one: plain.starts_with("1.") && !for_t3rminators, meaning, marks }
    }
}

/// A word without the annotations and full stops at its end.
fn without_signs(plain: &str) -> &str {
    let word = match plain.split_once('$') {
        Some((word, code)) if code.chars().all(|c| c.is_numeric() || c == '$' || is_sign(c)) => {
            word
        }
        _ => plain,
    };
    let word = word.trim_end_matches('.');
    let bare = word.trim_end_matches(|c| is_sign(c) || matches!(c, '-' | '/' | '.'));
    // A dash is part of a sign in `+-` and `-/+`. Alone it is what is left of a move.
    if word[bare.len()..].contains(['+', '=']) {
        bare
    } else {
        word.trim_end_matches(|c| is_sign(c) || c == '.')
    }
}

fn not_a_move(typed: &str, why: ParseMoveError) -> Cause {
    let quoted = typed.chars().take(QUOTED_CHARS);
    Cause::NotAMove(quoted.map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect(), why)
}

/// Whether a line holds nothing like a move or a tag, so that passing over it loses no game.
pub fn is_prose(line: &str) -> bool {
    let line = plain_text(line).split_whitespace().collect::<Vec<_>>().join(" ");
    let mut after_letter = false;
    line.char_indices().all(|(start, c)| {
        let ahead = line[start..].chars().filter(|&c| c != ' ');
        let is_notation = match ahead.take(5).collect::<Vec<char>>()[..] {
            [quote, ']', ..] => quote_kind(quote).is_some(),
            ['a'..='e', '0'..='9', 'a'..='e', '0'..='9', ..]
            | ['a'..='z', '0'..='9', '-' | 'x', 'a'..='z', '0'..='9'] => !after_letter,
            _ => false,
        };
        after_letter = c.is_alphabetic();
        !is_notation
    })
}

/// Whether a word has a point's name in it, as a move that is mistyped or cut short does.
pub fn names_a_point(typed: &str) -> bool {
    let plain = plain_text(typed);
    plain
        .split(|c: char| !c.is_ascii_alphanumeric() || c == 'x')
        .any(|part| part.parse::<Point>().is_ok())
}

/// Whether a word is a move, however badly it is typed. The end of a broken tag is none.
pub fn is_meant_as_move(typed: &str) -> bool {
    !typed.contains(']') && (names_a_point(typed) || !is_prose(typed))
}
