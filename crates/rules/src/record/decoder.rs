//! Turns bytes into characters, whatever their encoding and line ends, and counts the lines.

use std::io::{BufRead, Bytes};

use super::{Cause, ReadError, typing};

/// Windows-1252's characters for the bytes 0x80 to 0x9f, with NUL where it has none. The rest are
/// Latin-1's. A library of encodings would be larger than the page's whole record reader.
const WINDOWS_1252: &str = "€\0‚ƒ„…†‡ˆ‰Š‹Œ\0Ž\0\0‘’“”•–—˜™š›œ\0žŸ";

#[derive(Clone, Copy)]
enum Encoding {
    /// No byte so far tells UTF-8 from Windows-1252.
    Ascii,
    Utf8,
    Windows1252,
    Utf16(fn([u8; 2]) -> u16),
}

pub struct Decoder<R> {
    bytes: Bytes<R>,
    /// `None` until the first two bytes have been looked at.
    encoding: Option<Encoding>,
    /// Bytes that were looked at and put back, last first.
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

    /// Whether the text is read as Windows-1252, for want of being UTF-8.
    pub fn is_windows_1252(&self) -> bool {
        matches!(self.encoding, Some(Encoding::Windows1252))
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
            Encoding::Ascii if first.is_ascii() => Some(first.into()),
            Encoding::Ascii => self.first_beyond_ascii(first)?,
            Encoding::Utf8 => self.utf8(first)?,
            Encoding::Windows1252 => windows_1252(first),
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
            _ => Encoding::Ascii,
        };
        self.unread.reverse();
        Ok(*self.encoding.insert(encoding))
    }

    /// The first character beyond ASCII settles the encoding of the rest.
    fn first_beyond_ascii(&mut self, first: u8) -> Result<Option<char>, Cause> {
        let utf8 = self.utf8(first)?;
        self.encoding = Some(if utf8.is_some() { Encoding::Utf8 } else { Encoding::Windows1252 });
        Ok(utf8.or_else(|| windows_1252(first)))
    }

    /// If the bytes are no character, all but the first are put back.
    fn utf8(&mut self, first: u8) -> Result<Option<char>, Cause> {
        let (mut bytes, mut length) = ([first; 4], 1);
        while length < first.leading_ones().min(4) as usize
            && let Some(byte) = self.byte()?
        {
            bytes[length] = byte;
            length += 1;
        }
        let decoded = str::from_utf8(&bytes[..length]).ok().and_then(|text| text.chars().next());
        if decoded.is_none() {
            self.unread.extend(bytes[1..length].iter().rev());
        }
        Ok(decoded)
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

fn windows_1252(byte: u8) -> Option<char> {
    match byte {
        0x80..=0x9f => WINDOWS_1252.chars().nth(usize::from(byte - 0x80)),
        _ => Some(byte.into()),
    }
}
