//! Reads a comment or a variation into a game.

use super::{
    Cause, Part, ReadError, Warning, comment,
    lexer::{Lexer, Note, Token},
    movetext::Movetext,
    word::{Meaning, Word, is_prose},
};

/// People put remarks in round brackets too, so a variation that cannot be played becomes a comment.
///
/// It calls itself for a variation inside another, as deep as `Part::Open` is accepted.
pub fn add(
    game: &mut Movetext,
    note: &Note,
    line: u64,
    warnings: &mut Vec<Warning>,
) -> Result<(), ReadError> {
    let text = match note {
        Note::Remark(text) => text.clone(),
        Note::Comment(written) => {
            let (text, shapes) = comment::read(written);
            let mut parts =
                [Part::Comment(text)].into_iter().chain(shapes.into_iter().map(Part::Shape));
            return parts.try_for_each(|part| game.push(part)).map_err(|cause| cause.at(line));
        }
        Note::Variation(text) => {
            let (before, warned) = (game.checkpoint(), warnings.len());
            let Err(error) = variation(game, text, line, warnings) else { return Ok(()) };
            if matches!(error.cause, Cause::TooDeep | Cause::TooManyMoves | Cause::TooManyNotes) {
                return Err(error);
            }
            game.go_back(before);
            warnings.truncate(warned);
            if !is_prose(text) {
                warnings.push(Warning::KeptAsComment(error));
            }
            format!("({text})")
        }
    };
    game.push(Part::Comment(text)).map_err(|cause| cause.at(line))
}

fn variation(
    game: &mut Movetext,
    text: &str,
    first_line: u64,
    warnings: &mut Vec<Warning>,
) -> Result<(), ReadError> {
    game.push(Part::Open).map_err(|cause| cause.at(first_line))?;
    let mut lexer = Lexer::of_text(text, first_line);
    while let Some((token, line)) = lexer.next()? {
        match token {
            Token::Note(note) => add(game, &note, line, warnings)?,
            Token::Word(typed) => add_word(game, Word::read(&typed)).map_err(|why| why.at(line))?,
            Token::Tag { .. } | Token::Title => return Err(Cause::TagShape.at(line)),
        }
    }
    game.push(Part::Close).map_err(|cause| cause.at(first_line))
}

/// Adds a word's move and marks. A result, which only a variation brings here, is a comment.
pub fn add_word(game: &mut Movetext, word: Word) -> Result<(), Cause> {
    match word.meaning {
        Meaning::Move(written) => game.push(Part::Move(written))?,
        Meaning::Verdict(verdict) => game.push(Part::Comment(verdict.to_string()))?,
        Meaning::Nothing => {}
        Meaning::Unknown(cause) => return Err(cause),
    }
    word.marks.into_iter().try_for_each(|mark| game.push(Part::Mark(mark)))
}
