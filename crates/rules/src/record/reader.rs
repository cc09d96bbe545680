//! Reads the games of a record one at a time, and checks each move as it comes.

use std::{io::BufRead, iter::FusedIterator, str::FromStr};

use super::{
    Cause, ReadError, Record, Verdict, Warning,
    lexer::{Lexer, Token},
    movetext::Movetext,
    notes,
    tags::{FEN, RESULT, Tags},
    typing::plain_text,
    word::{Meaning, Word, is_meant_as_move, names_a_point},
};
use crate::{ParsePositionError, Position};

/// The games of a `.pdn` file, read one at a time from its bytes.
///
/// A game that cannot be read is an error, and the next game follows it. Only a source that fails,
/// or one that is not text, ends the games early.
///
/// It reads records as people save and type them: in UTF-8, UTF-16 with its byte-order mark, or an
/// older encoding such as Windows-1252, with any line ends and letter case, `×` or `:` for `x`,
/// long dashes, curly quotes, Bengali digits, move numbers or none, text above and below a game,
/// and the stamps of a chat. Memory does not grow with the file.
///
/// ```
/// use sholo_guti_rules::record::{Reader, Record};
///
/// let file = "Club night\r\n[Event “final”]\r\n১. C4–C5 C6×C4 *\r\n\r\nb4-a5 {safe} *";
/// let games: Vec<Record> = Reader::new(file.as_bytes()).collect::<Result<_, _>>()?;
/// assert_eq!(games[0].to_string(), "[Event \"final\"]\n\n1. c4-c5 c6xc4 *\n");
/// assert_eq!(games[1].to_string(), "1. b4-a5 {safe} *\n");
/// # Ok::<(), sholo_guti_rules::record::ReadError>(())
/// ```
pub struct Reader<R> {
    lexer: Lexer<R>,
    /// What was read beyond the end of a game.
    held: Option<Result<(Token, u64), ReadError>>,
    /// The line on which the latest game began, or 0 before the first.
    first_line: u64,
    /// Whether the latest game has got past its tags.
    has_moves: bool,
    warnings: Vec<Warning>,
    state: State,
}

enum State {
    BetweenGames,
    InBrokenGame,
    Ended,
}

impl<R: BufRead> Reader<R> {
    /// A reader of `source`, which may be a byte slice.
    pub fn new(source: R) -> Reader<R> {
        Reader::of(Lexer::new(source))
    }

    fn of(lexer: Lexer<R>) -> Reader<R> {
        Reader {
            lexer,
            held: None,
            first_line: 0,
            has_moves: false,
            warnings: Vec::new(),
            state: State::BetweenGames,
        }
    }

    /// The warnings from the latest call of `next`, which may be the one that found no more games.
    ///
    /// ```
    /// use sholo_guti_rules::record::Reader;
    ///
    /// let mut reader = Reader::new("1. c4-c5 (1. c4-c6) *".as_bytes());
    /// assert_eq!(reader.next().unwrap()?.to_string(), "1. c4-c5 {(1. c4-c6)} *\n");
    /// assert!(reader.warnings()[0].to_string().starts_with("line 1: c4-c6 is not legal"));
    /// # Ok::<(), sholo_guti_rules::record::ReadError>(())
    /// ```
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    fn token(&mut self) -> Result<Option<(Token, u64)>, ReadError> {
        self.held.take().map_or_else(|| self.lexer.next(), |held| held.map(Some))
    }

    fn read_game(&mut self) -> Result<Option<Record>, ReadError> {
        let (mut tags, mut game, mut verdict) =
            (Tags::default(), Movetext::default(), Verdict::Other);
        self.has_moves = false;
        if !self.find_game(&mut game)? {
            return Ok(None);
        }
        // Text after the moves ends a game that has no result. It is a fault if the game goes on,
        // except in a chat, where people talk between moves.
        let mut text_after = None;
        while let Some((token, line)) = self.token()? {
            let moves = game.turns();
            match &token {
                Token::Tag { name, value } if moves == 0 => {
                    let value = read_tag(name, value, &mut game, &mut verdict);
                    let added = value.and_then(|value| tags.push(name, &value).map_err(Cause::Tag));
                    added.map_err(|cause| cause.at(line))?;
                    continue;
                }
                Token::Tag { .. } => {}
                Token::Title => {
                    if moves > 0 {
                        text_after.get_or_insert(Cause::TagShape.at(line));
                    }
                    continue;
                }
                Token::Note(note) => {
                    notes::add(&mut game, note, line, &mut self.warnings)?;
                    continue;
                }
                Token::Word(typed) => match Word::read(typed) {
                    // After one move, a second `1.` may be the T3rminators' `1. ...`.
                    Word { numbered_one: true, .. } if moves > 1 || text_after.is_some() => {}
                    Word { meaning: Meaning::Nothing, .. } if text_after.is_some() => continue,
                    Word { meaning: Meaning::Unknown(cause), .. } => {
                        let own_line = self.lexer.is_first_on_line() || text_after.is_some();
                        let may_be_text = moves > 0 && own_line || self.lexer.is_in_chat();
                        self.has_moves |= is_meant_as_move(typed);
                        if !may_be_text || names_a_point(typed) || !self.lexer.skip_prose(typed)? {
                            return Err(cause.at(line));
                        }
                        if moves > 0 {
                            text_after.get_or_insert(cause.at(line));
                        }
                        continue;
                    }
                    _ if !self.lexer.is_in_chat()
                        && let Some(fault) = text_after =>
                    {
                        self.held = Some(Ok((token, line)));
                        return Err(fault);
                    }
                    Word { meaning: Meaning::Verdict(stated), .. } => {
                        verdict = stated;
                        self.held = self.read_last_notes(&mut game).err().map(Err);
                        break;
                    }
                    word => {
                        self.has_moves |= matches!(word.meaning, Meaning::Move(_));
                        text_after = None;
                        notes::add_word(&mut game, word).map_err(|cause| cause.at(line))?;
                        continue;
                    }
                },
            }
            self.held = Some(Ok((token, line)));
            break;
        }
        let (game, parts) = game.finish().map_err(|cause| cause.at(self.first_line))?;
        Ok(Some(Record { tags, game, parts, verdict }))
    }

    /// The notes beside a result belong to its game.
    fn read_last_notes(&mut self, game: &mut Movetext) -> Result<(), ReadError> {
        while self.lexer.note_follows()?
            && let Some((Token::Note(note), line)) = self.lexer.next()?
        {
            let before = game.checkpoint();
            notes::add(game, &note, line, &mut self.warnings)
                .inspect_err(|_| game.go_back(before))?;
        }
        Ok(())
    }

    /// Passes over any text, up to the first token of a game. Returns false if there is none.
    ///
    /// Text is a fault in a file with no game, and so is a last game that is cut short.
    fn find_game(&mut self, game: &mut Movetext) -> Result<bool, ReadError> {
        let (mut stray, mut first_note, no_game_yet) = (None, None, self.first_line == 0);
        if matches!(self.held, Some(Err(_))) {
            // That fault lies after a result, so the next tag begins a game.
            self.has_moves = true;
        }
        while let Some((token, line)) = self.token()? {
            match &token {
                Token::Tag { .. } => {}
                Token::Title => {
                    stray = stray.or(no_game_yet.then(|| Cause::TagShape.at(line)));
                    continue;
                }
                Token::Note(note) => {
                    notes::add(game, note, line, &mut self.warnings)?;
                    first_note = first_note.or((!game.is_empty()).then_some(line));
                    continue;
                }
                Token::Word(typed) => match Word::read(typed).meaning {
                    Meaning::Nothing => continue,
                    Meaning::Unknown(cause) => {
                        if !self.lexer.skip_prose(typed)? {
                            self.has_moves = is_meant_as_move(typed);
                            return Err(cause.at(line));
                        }
                        if no_game_yet || names_a_point(typed) {
                            stray.get_or_insert(cause.at(line));
                        }
                        continue;
                    }
                    // A title such as `* Round one` is not a game with no moves.
                    Meaning::Verdict(_) if self.lexer.letter_follows()? => continue,
                    Meaning::Move(_) | Meaning::Verdict(_) => {}
                },
            }
            (self.held, self.first_line) = (Some(Ok((token, line))), line);
            return Ok(true);
        }
        self.warnings = Vec::from_iter(first_note.map(Warning::LeftOut));
        stray.map_or(Ok(false), Err)
    }

    /// Passes over the rest of a game that has had its fault: through its result, or up to a tag or
    /// a line's `1.` that comes after moves. Only a fault that ends all reading is reported.
    fn skip_game(&mut self) -> Result<(), ReadError> {
        // Whatever text is left, the file was not without a game.
        self.first_line = self.first_line.max(1);
        loop {
            let (token, line) = match self.token() {
                Ok(Some(next)) => next,
                Ok(None) => return Ok(()),
                Err(error) if self.lexer.recover(&error.cause) => continue,
                Err(error) => return Err(error),
            };
            let begins_game = match &token {
                Token::Tag { .. } => self.has_moves,
                Token::Title | Token::Note(_) => false,
                Token::Word(typed) => {
                    let word = Word::read(typed);
                    if let Meaning::Verdict(_) = word.meaning {
                        return Ok(());
                    }
                    let had_moves = self.has_moves;
                    self.has_moves |= is_meant_as_move(typed);
                    had_moves && word.numbered_one && self.lexer.is_first_on_line()
                }
            };
            if begins_game {
                self.held = Some(Ok((token, line)));
                return Ok(());
            }
        }
    }

    /// Any bytes pass for some old encoding. If they then make no sense, they were something else.
    fn blame_encoding(&self, error: ReadError) -> ReadError {
        match &error.cause {
            Cause::NotAMove(word, _) if self.lexer.is_guessed() && !word.is_ascii() => {
                Cause::Encoding.at(error.line)
            }
            _ => error,
        }
    }
}

/// The value to keep. `FEN` and `Result` are notation: they are obeyed, and kept in their plain form.
fn read_tag(
    name: &str,
    value: &str,
    game: &mut Movetext,
    verdict: &mut Verdict,
) -> Result<String, Cause> {
    if name.eq_ignore_ascii_case(FEN) {
        let start = read_start(&plain_text(value)).map_err(Cause::Start)?;
        game.start_from(start);
        Ok(start.to_string())
    } else if name.eq_ignore_ascii_case(RESULT)
        && let Some(stated) = Verdict::read(&plain_text(value).replace(char::is_whitespace, ""))
    {
        *verdict = stated;
        Ok(stated.to_string())
    } else {
        Ok(value.to_owned())
    }
}

/// Match runners write the position as UGI does: `startpos`, or with `fen` before it.
fn read_start(plain: &str) -> Result<Position, ParsePositionError> {
    match plain.trim() {
        "startpos" => Ok(Position::START),
        text => text.strip_prefix("fen ").unwrap_or(text).parse(),
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Result<Record, ReadError>> {
        self.warnings.clear();
        let read = match self.state {
            State::BetweenGames => self.read_game(),
            State::InBrokenGame => self.skip_game().and_then(|()| self.read_game()),
            State::Ended => return None,
        };
        self.state = match &read {
            Ok(Some(_)) => State::BetweenGames,
            Err(error) if self.lexer.recover(&error.cause) => State::InBrokenGame,
            Ok(None) | Err(_) => State::Ended,
        };
        if read.is_err() {
            self.warnings.clear();
        }
        read.map_err(|error| self.blame_encoding(error)).transpose()
    }
}

impl<R: BufRead> FusedIterator for Reader<R> {}

/// Reads text that holds exactly one game.
impl FromStr for Record {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Record, ReadError> {
        let mut reader = Reader::of(Lexer::of_text(text, 1));
        let record = reader.read_game()?.ok_or(Cause::NoGame.at(1))?;
        if reader.find_game(&mut Movetext::default())? {
            Err(Cause::SecondGame.at(reader.first_line))
        } else {
            Ok(record)
        }
    }
}
