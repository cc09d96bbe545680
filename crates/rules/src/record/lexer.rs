//! Splits a record into tags, words, comments and variations.

use std::io::BufRead;

use super::{
    Cause, InvalidTag, MAX_COMMENT_CHARS, MAX_DEPTH, MAX_MOVES, MAX_NOTE_CHARS, MAX_VALUE_CHARS,
    MAX_WORD_CHARS, ReadError, chat,
    decoder::Decoder,
    tags::{fits_name, is_well_known},
    typing::{is_blank, is_invisible, is_sign, plain, quote_kind},
    word::is_prose,
};

/// More than the writer can make of a game that is within the limits.
const MOST_VARIATION_CHARS: usize = MAX_NOTE_CHARS + 80 * MAX_MOVES;

pub enum Token {
    Tag {
        name: String,
        value: String,
    },
    /// A move, a move number, a result or something unknown, as it was typed.
    Word(String),
    /// Words in square brackets that are not meant as a tag.
    Title,
    Note(Note),
}

/// Each has its text as it was written, less the marks around it.
pub enum Note {
    Comment(String),
    /// A comment to the end of the line.
    Remark(String),
    Variation(String),
}

pub struct Lexer<R> {
    text: Decoder<R>,
    /// The line on which the latest token or comment began.
    line: u64,
    first_on_line: bool,
    /// Whether the text has shown signs of being copied from a chat.
    in_chat: bool,
}

impl Lexer<&[u8]> {
    pub fn of_text(text: &str, first_line: u64) -> Self {
        Lexer { text: Decoder::of_text(text, first_line), ..Lexer::new(&[][..]) }
    }
}

impl<R: BufRead> Lexer<R> {
    pub fn new(source: R) -> Lexer<R> {
        Lexer { text: Decoder::new(source), line: 0, first_on_line: true, in_chat: false }
    }

    /// The next token, and the line that it begins on.
    pub fn next(&mut self) -> Result<Option<(Token, u64)>, ReadError> {
        loop {
            self.text.skip_while(|c| is_blank(c) || c == ',')?;
            let line = self.text.line();
            if line > self.line && self.skip_chat_prefix()? {
                continue;
            }
            (self.first_on_line, self.line) = (line > self.line, line);
            let token = match self.text.next()? {
                None => return Ok(None),
                Some('{') => Token::Note(Note::Comment(self.enclosed(Self::comment)?)),
                Some('(') => Token::Note(Note::Variation(self.enclosed(Self::variation)?)),
                // PGN's comment to the end of the line. After a move, one with moves in it may be
                // a typist's way to part them, and is reported rather than lost.
                Some(mark @ (';' | '%')) => match self.rest_of_line()? {
                    _ if self.first_on_line && mark == '%' => continue,
                    rest if self.first_on_line || is_prose(&rest) => {
                        Token::Note(Note::Remark(rest))
                    }
                    rest => Token::Word(format!("{mark}{rest}")),
                },
                Some('[') => self.tag(line)?,
                Some(first) => self.word(first, line)?,
            };
            return Ok(Some((token, line)));
        }
    }

    fn skip_chat_prefix(&mut self) -> Result<bool, ReadError> {
        let ahead = self.text.ahead_with(':', chat::MOST_PREFIX_CHARS)?;
        let Some(length) = ahead.as_deref().and_then(chat::prefix_length) else { return Ok(false) };
        self.in_chat = true;
        (0..length).try_for_each(|_| self.text.next().map(drop))?;
        Ok(true)
    }

    /// Passes over the line that goes on from the word `typed`, unless it holds a move or a tag.
    pub fn skip_prose(&mut self, typed: &str) -> Result<bool, ReadError> {
        let rest = self.rest_of_line()?;
        let line = format!("{typed} {rest}");
        if !is_prose(&line) {
            self.text.unread(&rest);
            return Ok(false);
        }
        self.in_chat |= chat::is_heading(&line);
        Ok(true)
    }

    pub fn is_in_chat(&self) -> bool {
        self.in_chat
    }

    /// Whether reading can go on after this fault.
    pub fn recover(&mut self, cause: &Cause) -> bool {
        match cause {
            Cause::Io(_) => false,
            Cause::Encoding => self.text.pass_damage(),
            _ => true,
        }
    }

    /// Whether a comment or a variation comes next on this line. It waits for no other line.
    pub fn note_follows(&mut self) -> Result<bool, ReadError> {
        self.skip_spaces()?;
        Ok(matches!(self.text.peek()?, Some('{' | '(')))
    }

    /// Whether nothing began on its line before the latest token.
    pub fn is_first_on_line(&self) -> bool {
        self.first_on_line
    }

    pub fn is_guessed(&self) -> bool {
        self.text.is_guessed()
    }

    fn rest_of_line(&mut self) -> Result<String, ReadError> {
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

    /// The text up to a closing bracket. One that is left open swallows later games, so at a fault
    /// the text is put back.
    fn enclosed(
        &mut self,
        read: fn(&mut Self, &mut String) -> Result<(), ReadError>,
    ) -> Result<String, ReadError> {
        let mut text = String::new();
        if let Err(error) = read(self, &mut text) {
            // Bytes that are no text must stay next, to be passed.
            if !matches!(error.cause, Cause::Encoding) {
                self.text.unread(&text);
            }
            return Err(error);
        }
        text.pop();
        Ok(text)
    }

    /// Comments do not nest. So a second `{` shows that this one has swallowed moves.
    fn comment(&mut self, text: &mut String) -> Result<(), ReadError> {
        let line = self.text.line();
        for _ in 0..=MAX_COMMENT_CHARS {
            let c =
                self.text.next_if(|c| c != '{')?.ok_or_else(|| Cause::Unclosed('{').at(line))?;
            text.push(c);
            if c == '}' {
                return Ok(());
            }
        }
        Err(Cause::CommentTooLong.at(line))
    }

    fn variation(&mut self, text: &mut String) -> Result<(), ReadError> {
        let (line, mut depth, mut chars) = (self.text.line(), 1, 0);
        while chars <= MOST_VARIATION_CHARS {
            let c =
                self.text.next_if(|c| c != '[')?.ok_or_else(|| Cause::Unclosed('(').at(line))?;
            let before = text.len();
            text.push(c);
            match c {
                '{' => self.comment(text)?,
                '(' if depth == MAX_DEPTH => return Err(Cause::TooDeep.at(line)),
                '(' => depth += 1,
                ')' if depth == 1 => return Ok(()),
                ')' => depth -= 1,
                _ => {}
            }
            chars += text[before..].chars().count();
        }
        Err(Cause::TooManyNotes.at(line))
    }

    fn skip_spaces(&mut self) -> Result<(), ReadError> {
        self.text.skip_while(is_space)
    }

    fn tag(&mut self, line: u64) -> Result<Token, ReadError> {
        self.skip_spaces()?;
        let name = self.take_while(fits_name, MAX_WORD_CHARS, Cause::Tag(InvalidTag::Name))?;
        self.skip_spaces()?;
        let mut text = String::new();
        if let Some(opening) = self.text.next_if(|c| quote_kind(c).is_some())? {
            if self.read_value(opening, &mut text, line)? {
                return Ok(Token::Tag { name, value: text });
            }
        } else {
            text =
                self.take_while(|c| c != ']' && c != '\n', MAX_COMMENT_CHARS, Cause::TagShape)?;
            text.extend(self.text.next_if(|c| c == ']')?);
        }
        let is_title = text.trim_end().ends_with(']')
            && !is_well_known(&name)
            && is_prose(&format!("{name} {text}"));
        if is_title { Ok(Token::Title) } else { Err(Cause::TagShape.at(line)) }
    }

    /// Reads a tag's value. Returns false if the line ends before the value does.
    ///
    /// Only a quote with a `]` after it closes a value, since people leave inner quotes unescaped.
    fn read_value(
        &mut self,
        opening: char,
        value: &mut String,
        line: u64,
    ) -> Result<bool, ReadError> {
        // After a straight quote, as in all that the writer makes, curly ones are plain text.
        let closes = |c| c == opening || opening != '"' && quote_kind(c) == quote_kind(opening);
        let too_long = || Cause::Tag(InvalidTag::ValueTooLong);
        while value.len() <= MAX_VALUE_CHARS * size_of::<char>() {
            match self.text.next()? {
                None | Some('\n') => return Ok(false),
                Some('\\') => {
                    value.push(self.text.next_if(|c| c == '\\' || closes(c))?.unwrap_or('\\'));
                }
                Some(quote) if closes(quote) => {
                    let gap = self.take_while(is_space, MAX_VALUE_CHARS, too_long())?;
                    if self.text.next_if(|c| c == ']')?.is_some() {
                        return Ok(true);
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
    /// The dash of a sign such as `+-` joins nothing after it.
    fn word(&mut self, first: char, line: u64) -> Result<Token, ReadError> {
        let joins = |c| matches!(plain(c), '-' | 'x');
        let (mut word, mut last, mut open) = (String::from(first), first, joins(first));
        for _ in 0..MAX_WORD_CHARS {
            self.text.skip_while(is_invisible)?;
            let mut next = self.text.next_if(|c| !is_blank(c) && !"[{(,".contains(c))?;
            if next.is_none() {
                self.skip_spaces()?;
                next = self.text.next_if(|c| joins(c) || open && c.is_alphanumeric())?;
            }
            let Some(c) = next else { return Ok(Token::Word(word)) };
            word.push(c);
            open = joins(c) && last != '/' && !is_sign(plain(last));
            last = c;
        }
        Err(Cause::WordTooLong.at(line))
    }
}

fn is_space(c: char) -> bool {
    c != '\n' && is_blank(c)
}
