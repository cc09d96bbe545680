//! A name as a reader would sound it out, whatever its case, accents, look-alike letters and digits.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

use crate::name::{Kind, NameKey, kind};

/// A name's letters, and where its words begin and end.
pub struct Reading {
    letters: Vec<char>,
    breaks: Vec<usize>,
}

/// How some letters lie among the words of a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// They are one word, which may be spelt out a letter at a time.
    Word,
    /// They are several whole words.
    Words,
    Start,
    End,
    Inside,
    /// They begin or end inside one word, and run into another.
    Across,
}

/// What a digit or a sign is taken for.
#[derive(Clone, Copy)]
enum Digits {
    Breaks,
    /// Letters, with this one for 1. A number that ends a word stays a number.
    Letters {
        one: char,
        to_the_end: bool,
    },
}

impl Reading {
    /// Every way in which a name may be meant to be read.
    pub fn all_of(name: &str) -> impl Iterator<Item = Reading> {
        let letters = ['i', 'l']
            .into_iter()
            .flat_map(|one| [false, true].map(|to_the_end| Digits::Letters { one, to_the_end }));
        let ways = letters.chain([Digits::Breaks]);
        let name: String = name.nfkc().collect();
        let mut texts = Vec::new();
        for text in
            ways.flat_map(|digits| [false, true].map(|it| Reading::spell(&name, digits, it)))
        {
            // Most names read the same in every way.
            if !texts.contains(&text) {
                texts.push(text);
            }
        }
        texts.into_iter().map(|text| Reading::of(&text))
    }

    fn spell(name: &str, digits: Digits, breaks_at_capitals: bool) -> String {
        let (mut text, mut previous) = (String::new(), ' ');
        for word in name.split(|c| kind(c) == Kind::Separator) {
            // A number that stands alone is a number.
            let last_letter = word.rfind(char::is_alphabetic);
            for (at, c) in word.char_indices() {
                if breaks_at_capitals && c.is_uppercase() && previous.is_lowercase() {
                    text.push(' ');
                }
                text.push(match (digits, last_letter) {
                    (Digits::Letters { one, to_the_end }, Some(last))
                        if to_the_end || at < last =>
                    {
                        letter_for(c, one)
                    }
                    _ => c,
                });
                previous = c;
            }
            text.push(' ');
        }
        text
    }

    fn of(text: &str) -> Reading {
        let mut reading = Reading { letters: Vec::new(), breaks: vec![0] };
        for word in text.split(|c| matches!(kind(c), Kind::Separator | Kind::Digit | Kind::Other)) {
            reading.letters.extend(fold(word));
            reading.breaks.push(reading.letters.len());
        }
        reading.breaks.dedup();
        reading
    }

    /// Wherever the word is, with any of its letters drawn out to three or more.
    pub fn find(&self, word: &[char]) -> impl Iterator<Item = Range<usize>> {
        (0..self.letters.len()).filter_map(move |start| {
            let mut end = start;
            for run in word.chunk_by(|one, next| one == next) {
                let same = |at: &usize| self.letters.get(*at) == Some(&run[0]);
                let length = (end..).take_while(same).count();
                // A double letter makes another word, as in "Sheet" and "Moodi".
                end += if length >= 3 {
                    length
                } else {
                    (length >= run.len()).then_some(run.len())?
                };
            }
            Some(start..end).filter(|found| !found.is_empty())
        })
    }

    pub fn fit(&self, found: &Range<usize>) -> Fit {
        let within = self.breaks.iter().filter(|&&at| found.start < at && at < found.end).count();
        match (self.breaks.contains(&found.start), self.breaks.contains(&found.end), within) {
            (true, true, within) if within == 0 || within + 1 == found.len() => Fit::Word,
            (true, true, _) => Fit::Words,
            (true, false, 0) => Fit::Start,
            (false, true, 0) => Fit::End,
            (false, false, 0) => Fit::Inside,
            _ => Fit::Across,
        }
    }
}

fn letter_for(c: char, one: char) -> char {
    match c {
        '0' => 'o',
        '1' | '!' => one,
        '3' => 'e',
        '4' | '@' => 'a',
        '5' | '$' => 's',
        '7' => 't',
        '8' => 'b',
        '6' | '9' => 'g',
        other => other,
    }
}

/// A word's letters, without the differences that leave it the same word to the ear or the eye.
pub fn fold(word: &str) -> Vec<char> {
    let plain = |c: char| match c {
        // Accents, and the nukta and candrabindu of both scripts.
        '\u{300}'..='\u{36f}' | '\u{93c}' | '\u{9bc}' | '\u{981}' => None,
        'ँ' => Some('ं'),
        'ी' => Some('ि'),
        'ू' => Some('ु'),
        'ী' => Some('ি'),
        'ূ' => Some('ু'),
        'ষ' | 'স' => Some('শ'),
        'ণ' => Some('ন'),
        'a'..='z' | '\u{900}'..='\u{9ff}' => Some(c),
        _ if kind(c) != Kind::Letter && kind(c) != Kind::Mark => None,
        _ => Some(skeleton(&c.to_string()).next().filter(char::is_ascii_lowercase).unwrap_or(c)),
    };
    NameKey::of(word).as_str().chars().filter_map(plain).collect()
}
