//! Turns bytes into characters, whatever their encoding and line ends, and counts the lines.

use std::{
    collections::VecDeque,
    io::{self, BufRead, Read},
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{DecoderResult, Encoding, UTF_8, WINDOWS_1252};

use super::{Cause, MAX_DEPTH, ReadError, typing};

/// A longer line is read in parts, so that memory does not grow with it.
const MOST_BYTES_AT_ONCE: u64 = 1 << 13;

/// How much of a text that is not UTF-8 is looked at to tell its encoding.
const SAMPLE_BYTES: usize = 1 << 16;

/// `“”«»` in Windows' one-byte encodings.
const CURLY_QUOTES: &[u8] = b"\x93\x94\xab\xbb";

pub struct Decoder<R> {
    source: R,
    /// After the end nothing more is asked for, since a terminal would wait for it.
    has_ended: bool,
    /// `None` while the text is ASCII, which says nothing of its encoding.
    decoder: Option<encoding_rs::Decoder>,
    decoded: VecDeque<char>,
    after_return: bool,
    line: u64,
    /// The NUL that ends `decoded` stands for bytes that are not UTF-8, and lines follow them.
    is_damaged: bool,
    /// How many characters may still be put back. It keeps the work in proportion to the text.
    may_unread: usize,
}

impl Decoder<&[u8]> {
    /// For text that needs no decoding, and begins on this line.
    pub fn of_text(text: &str, line: u64) -> Self {
        let mut decoder = Decoder { has_ended: true, line, ..Decoder::new(&[][..]) };
        decoder.append(text);
        decoder
    }
}

impl<R: BufRead> Decoder<R> {
    pub fn new(source: R) -> Decoder<R> {
        Decoder {
            source,
            has_ended: false,
            decoder: None,
            decoded: VecDeque::new(),
            after_return: false,
            line: 1,
            is_damaged: false,
            may_unread: 0,
        }
    }

    /// The line of the next character.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Whether the text is read in an encoding older than Unicode, which is only ever a guess.
    pub fn is_guessed(&self) -> bool {
        self.decoder.as_ref().is_some_and(|decoder| !decoder.encoding().can_encode_everything())
    }

    /// The next character, with every kind of line end as `\n`.
    pub fn peek(&mut self) -> Result<Option<char>, ReadError> {
        while self.decoded.is_empty() && !self.has_ended {
            self.decode_more()?;
        }
        match self.decoded.front() {
            // No text holds a NUL. Binary files, and UTF-16 without its mark, are full of them.
            Some('\0') => Err(Cause::Encoding.at(self.line)),
            next => Ok(next.copied()),
        }
    }

    /// Takes the next character if it is wanted.
    pub fn next_if(&mut self, wanted: impl Fn(char) -> bool) -> Result<Option<char>, ReadError> {
        let next = self.peek()?.filter(|&c| wanted(c));
        if let Some(c) = next {
            self.decoded.pop_front();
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

    /// Up to `most` characters of the rest of the line, if `wanted` is among them. It takes none.
    pub fn ahead_with(&mut self, wanted: char, most: usize) -> Result<Option<String>, ReadError> {
        let goes_on = |c: &char| !matches!(c, '\n' | '\0');
        while !self.has_ended && self.decoded.len() < most && self.decoded.iter().rev().all(goes_on)
        {
            self.decode_more()?;
        }
        let ahead = || self.decoded.iter().copied().take(most).take_while(goes_on);
        Ok(ahead().any(|c| c == wanted).then(|| ahead().collect()))
    }

    /// Puts back the text that was taken last, so that the games in it can still be found.
    pub fn unread(&mut self, text: &str) {
        let Some(left) = self.may_unread.checked_sub(text.len()) else { return };
        self.may_unread = left;
        for c in text.chars().rev() {
            self.decoded.push_front(c);
            self.line -= u64::from(c == '\n');
        }
    }

    /// Goes on after [`Cause::Encoding`]. False if the rest is not text at all.
    pub fn pass_damage(&mut self) -> bool {
        let can_pass = self.is_damaged && self.decoded.len() == 1;
        if can_pass {
            (self.decoded[0], self.is_damaged) = ('\n', false);
        }
        can_pass
    }

    fn decode_more(&mut self) -> Result<(), ReadError> {
        let text = self.decode_line().map_err(|error| Cause::Io(error).at(self.line))?;
        self.append(&text);
        Ok(())
    }

    fn append(&mut self, text: &str) {
        self.may_unread = self.may_unread.saturating_add(text.len().saturating_mul(MAX_DEPTH));
        for c in text.chars() {
            if !(self.after_return && c == '\n') {
                self.decoded.push_back(if typing::is_line_break(c) { '\n' } else { c });
            }
            self.after_return = c == '\r';
        }
    }

    /// Bytes that are no character end the text with a NUL, so the fault is met on its own line.
    fn decode_line(&mut self) -> io::Result<String> {
        let mut bytes = self.read_line()?;
        if self.decoder.is_none() && !bytes.is_ascii() {
            self.decoder = Some(self.detect(&mut bytes)?);
        }
        let Some(decoder) = &mut self.decoder else {
            return Ok(bytes.into_iter().map(char::from).collect());
        };
        let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
        let mut text = String::with_capacity(room.expect("a line is short"));
        let (result, _) =
            decoder.decode_to_string_without_replacement(&bytes, &mut text, self.has_ended);
        if result != DecoderResult::InputEmpty {
            text.push('\0');
            self.is_damaged = decoder.encoding() == UTF_8;
        }
        Ok(text)
    }

    /// Adds lines to `sample` unless it is UTF-8. The decoder obeys a byte-order mark by itself.
    fn detect(&mut self, sample: &mut Vec<u8>) -> io::Result<encoding_rs::Decoder> {
        if guess(sample, self.has_ended) == UTF_8 {
            return Ok(UTF_8.new_decoder());
        }
        while !self.has_ended && sample.len() < SAMPLE_BYTES {
            sample.extend(self.read_line()?);
        }
        let names = names(sample);
        let guess = guess(&names, true);
        // `René` is the same in several encodings, and this one has all of the notation's marks.
        let is_western = guess == UTF_8 || guess.decode(&names).0 == WINDOWS_1252.decode(&names).0;
        Ok(if is_western { WINDOWS_1252 } else { guess }.new_decoder())
    }

    fn read_line(&mut self) -> io::Result<Vec<u8>> {
        let (mut part, mut line) = (self.source.by_ref().take(MOST_BYTES_AT_ONCE), Vec::new());
        part.read_until(b'\n', &mut line)?;
        self.has_ended = part.limit() > 0 && !line.ends_with(b"\n");
        Ok(line)
    }
}

fn guess(bytes: &[u8], is_whole: bool) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, is_whole);
    detector.guess(None, Utf8Detection::Allow)
}

/// The values of tags, less those that are notation. Only they show a language: the `×` of `c6×c4`
/// and the `½` of a draw would pass for letters of another alphabet.
fn names(sample: &[u8]) -> Vec<u8> {
    let lines = sample.split(|byte| b"\r\n".contains(byte));
    let values = lines.flat_map(|line| {
        let quotes: &[u8] = if line.contains(&b'"') { b"\"" } else { CURLY_QUOTES };
        line.split(|byte| quotes.contains(byte)).skip(1).step_by(2)
    });
    let is_draw = |value: &[u8]| value.starts_with(b"\xbd") && value.ends_with(b"\xbd");
    let names = values.filter(|value| !value.iter().any(u8::is_ascii_digit) && !is_draw(value));
    let mut names = names.collect::<Vec<_>>().join(&b' ');
    // The `ï` of `Anaïs` and `Loïc` would pass for Latvian.
    for at in 1..names.len() {
        if let [b'a' | b'o', 0xef] = names[at - 1..=at] {
            names[at] = b'i';
        }
    }
    names
}
