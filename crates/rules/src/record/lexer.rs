//! Splits a record into tags and words, and passes over comments and variations.

use std::io::BufRead;

use super::{
    Cause, InvalidTag, MAX_COMMENT_CHARS, MAX_VALUE_CHARS, MAX_WORD_CHARS, ReadError,
    decoder::Decoder,
    tags::fits_name,
    typing::{is_blank, is_invisible, plain, quote_kind},
    word::is_prose,
};

pub enum Token {
    Tag {
        name: String,
        value: String,
    },
    /// A move, a move number, a result or something unknown, as it was typed.
    Word(String),
}

pub struct Lexer<R> {
    text: Decoder<R>,
}

impl<R: BufRead> Lexer<R> {
    pub fn new(source: R) -> Lexer<R> {
        Lexer { text: Decoder::new(source) }
    }

    /// The next token, and the line that it begins on.
    pub fn next(&mut self) -> Result<Option<(Token, u64)>, ReadError> {
        loop {
            self.text.skip_while(|c| is_blank(c) || c == ',')?;
            let line = self.text.line();
            match self.text.next()? {
                None => return Ok(None),
                Some('{') => self.skip_comment(line)?,
                Some('(') => self.skip_variation(line)?,
                // PGN's comment to the end of the line. One with moves in it may be a typist's
                // way to part them, and is reported rather than lost.
                Some(mark @ (';' | '%')) => {
                    let rest = self.rest_of_line()?;
                    if !is_prose(&rest) {
                        return Ok(Some((Token::Word(format!("{mark}{rest}")), line)));
                    }
                }
                Some('[') => return Ok(Some((self.tag(line)?, line))),
                Some(first) => return Ok(Some((self.word(first, line)?, line))),
            }
        }
    }

    pub fn rest_of_line(&mut self) -> Result<String, ReadError> {
        self.take_while(|c| c != '\n', MAX_COMMENT_CHARS, Cause::CommentTooLong)
    }

    /// Whether the line goes on with a letter after the latest word.
    pub fn letter_follows(&mut self) -> Result<bool, ReadError> {
        Ok(self.text.peek()?.is_some_and(char::is_alphabetic))
    }

    fn take_while(
        &mut self,
        wanted: impl Fn(char) -> bool,
        most: usize,
        too_long: Cause,
    ) -> Result<String, ReadError> {
        let (mut taken, line) = (String::new(), self.text.line());
        for _ in 0..=most {
            let Some(c) = self.text.next_if(&wanted)? else { return Ok(taken) };
            taken.push(c);
        }
        Err(too_long.at(line))
    }

    /// Comments do not nest. So a second `{` shows that this one has swallowed moves.
    fn skip_comment(&mut self, line: u64) -> Result<(), ReadError> {
        self.take_while(|c| c != '{' && c != '}', MAX_COMMENT_CHARS, Cause::CommentTooLong)?;
        self.text.next_if(|c| c == '}')?.map(drop).ok_or(Cause::Unclosed('{').at(line))
    }

    fn skip_variation(&mut self, line: u64) -> Result<(), ReadError> {
        let mut depth = 1;
        for _ in 0..=MAX_COMMENT_CHARS {
            match self.text.next()? {
                None | Some('[') => return Err(Cause::Unclosed('(').at(line)),
                Some('{') => self.skip_comment(self.text.line())?,
                Some('(') => depth += 1,
                Some(')') if depth == 1 => return Ok(()),
                Some(')') => depth -= 1,
                Some(_) => {}
            }
        }
        Err(Cause::CommentTooLong.at(line))
    }

    fn skip_spaces(&mut self) -> Result<(), ReadError> {
        self.text.skip_while(is_space)
    }

    fn tag(&mut self, line: u64) -> Result<Token, ReadError> {
        self.skip_spaces()?;
        let name = self.take_while(fits_name, MAX_WORD_CHARS, Cause::Tag(InvalidTag::Name))?;
        self.skip_spaces()?;
        match self.text.next_if(|c| quote_kind(c).is_some())? {
            Some(opening) => Ok(Token::Tag { name, value: self.value(opening, line)? }),
            None => Err(Cause::TagShape.at(line)),
        }
    }

    /// Only a quote with a `]` after it closes a value, since people leave inner quotes unescaped.
    fn value(&mut self, opening: char, line: u64) -> Result<String, ReadError> {
        // After a straight quote, as in all that the writer makes, curly ones are plain text.
        let closes = |c| c == opening || opening != '"' && quote_kind(c) == quote_kind(opening);
        let too_long = || Cause::Tag(InvalidTag::ValueTooLong);
        let mut value = String::new();
        while value.len() <= MAX_VALUE_CHARS * size_of::<char>() {
            match self.text.next()? {
                None | Some('\n') => return Err(Cause::TagShape.at(line)),
                Some('\\') => {
                    value.push(self.text.next_if(|c| c == '\\' || closes(c))?.unwrap_or('\\'));
                }
                Some(quote) if closes(quote) => {
                    let gap = self.take_while(is_space, MAX_VALUE_CHARS, too_long())?;
                    if self.text.next_if(|c| c == ']')?.is_some() {
                        return Ok(value);
                    }
                    value.push(quote);
                    value.push_str(&gap);
                }
                Some(c) => value.push(c),
            }
        }
        Err(too_long().at(line))
    }

    /// A word goes on across spaces at a dash or an `x`, so that `c4 x c6` and `1 - 0` are whole.
    fn word(&mut self, first: char, line: u64) -> Result<Token, ReadError> {
        let joins = |c| matches!(plain(c), '-' | 'x');
        let (mut word, mut last) = (String::from(first), first);
        for _ in 0..MAX_WORD_CHARS {
            self.text.skip_while(is_invisible)?;
            let mut next = self.text.next_if(|c| !is_blank(c) && !"[{(,".contains(c))?;
            if next.is_none() {
                self.skip_spaces()?;
                next = self.text.next_if(|c| joins(c) || joins(last) && c.is_alphanumeric())?;
            }
            let Some(c) = next else { return Ok(Token::Word(word)) };
            word.push(c);
            last = c;
        }
        Err(Cause::WordTooLong.at(line))
    }
}

fn is_space(c: char) -> bool {
    c != '\n' && is_blank(c)
}
