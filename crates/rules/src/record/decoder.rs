//! Turns bytes into characters, whatever their encoding and line ends, and counts the lines.

use std::io::{BufRead, Bytes};

use super::{Cause, ReadError, typing};

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

pub struct Decoder<R> {
    bytes: Bytes<R>,
    /// Known after the first two bytes, which wait in `unread`, last first.
    encoding: Option<Encoding>,
    unread: Vec<u8>,
    after_return: bool,
    /// The outer `Some` is a look ahead. The inner `None` is the end, which is then never asked
    /// for again, since a terminal would wait for more.
    peeked: Option<Option<char>>,
    line: u64,
}

impl<R: BufRead> Decoder<R> {
    pub fn new(source: R) -> Decoder<R> {
        let (bytes, unread) = (source.bytes(), Vec::new());
        Decoder { bytes, encoding: None, unread, after_return: false, peeked: None, line: 1 }
    }

    /// The line of the next character.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The next character, with every kind of line end as `\n`.
    pub fn peek(&mut self) -> Result<Option<char>, ReadError> {
        loop {
            if let Some(peeked) = self.peeked {
                return Ok(peeked);
            }
            let next = self.decode().map_err(|cause| cause.at(self.line))?;
            if !(self.after_return && next == Some('\n')) {
                self.peeked = Some(next.map(|c| if typing::is_line_break(c) { '\n' } else { c }));
            }
            self.after_return = next == Some('\r');
        }
    }

    /// Takes the next character if it is wanted.
    pub fn next_if(&mut self, wanted: impl Fn(char) -> bool) -> Result<Option<char>, ReadError> {
        let next = self.peek()?.filter(|&c| wanted(c));
        if let Some(c) = next {
            self.peeked = None;
            self.line += u64::from(c == '\n');
        }
        Ok(next)
    }

    pub fn next(&mut self) -> Result<Option<char>, ReadError> {
        self.next_if(|_| true)
    }

    pub fn skip_while(&mut self, unwanted: impl Fn(char) -> bool) -> Result<(), ReadError> {
        while self.next_if(&unwanted)?.is_some() {}
        Ok(())
    }

    fn decode(&mut self) -> Result<Option<char>, Cause> {
        let encoding = match self.encoding {
            Some(known) => known,
            None => self.detect()?,
        };
        let Some(first) = self.byte()? else { return Ok(None) };
        let decoded = match encoding {
            Encoding::Utf8 => self.utf8(first)?,
            Encoding::Utf16(unit) => self.utf16(first, unit)?,
        };
        // No text holds a NUL. UTF-32 and binary files are full of them.
        decoded.filter(|&c| c != '\0').map(Some).ok_or(Cause::Encoding)
    }

    /// UTF-16 shows by its byte-order mark, or by the zero half of a first character in ASCII.
    fn detect(&mut self) -> Result<Encoding, Cause> {
        let start = self.bytes.by_ref().take(2).collect::<Result<Vec<u8>, _>>();
        self.unread = start.map_err(Cause::Io)?;
        let encoding = match self.unread[..] {
            [0xff, 0xfe] | [_, 0] => Encoding::Utf16(u16::from_le_bytes),
            [0xfe, 0xff] | [0, _] => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Utf8,
        };
        self.unread.reverse();
        Ok(*self.encoding.insert(encoding))
    }

    fn utf8(&mut self, first: u8) -> Result<Option<char>, Cause> {
        let length = first.leading_ones().clamp(1, 4) as usize;
        let mut bytes = [first; 4];
        for byte in &mut bytes[1..length] {
            *byte = self.needed_byte()?;
        }
        Ok(str::from_utf8(&bytes[..length]).ok().and_then(|text| text.chars().next()))
    }

    fn utf16(&mut self, first: u8, unit: fn([u8; 2]) -> u16) -> Result<Option<char>, Cause> {
        let leading = unit([first, self.needed_byte()?]);
        if let Some(whole) = char::from_u32(leading.into()) {
            return Ok(Some(whole));
        }
        let trailing = unit([self.needed_byte()?, self.needed_byte()?]);
        Ok(char::decode_utf16([leading, trailing]).next().and_then(Result::ok))
    }

    fn needed_byte(&mut self) -> Result<u8, Cause> {
        self.byte()?.ok_or(Cause::Encoding)
    }

    fn byte(&mut self) -> Result<Option<u8>, Cause> {
        self.unread.pop().map(Ok).or_else(|| self.bytes.next()).transpose().map_err(Cause::Io)
    }
}
