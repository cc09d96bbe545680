//! Which names are allowed, and when two of them are the same.

mod guest;
mod line;
mod sameness;
mod screening;
mod search;
mod sequences;
mod typing;
mod zen_lookalike;

use icu_properties::{
    CodePointMapData,
    props::{GeneralCategory, GeneralCategoryGroup},
};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

pub(crate) use self::typing::{is_invisible, tidy, visible_line};
pub use self::{
    guest::guest_name,
    line::{LONGEST_LINE, Register, line, listed},
    sameness::{NameForms, NameKey, NameShape, check_free, holder},
    screening::{AddedWord, Named, Screening, screen},
    search::{NameSearch, tails},
};

/// In characters, as a reader counts them.
const LONGEST_NAME: usize = 40;

/// A longer word would not fit on a phone's line.
const LONGEST_WORD: usize = 20;

/// PostgreSQL indexes no text of more than 2,700 bytes.
const MOST_CODE_POINTS: usize = 320;

/// Burmese and Tibetan put up to five marks on a letter. Many more only spill over the page.
const MOST_MARKS_IN_A_ROW: usize = 6;

/// Room for the longest conjuncts, such as ক্ষ্ম্যা, but not for a whole sentence joined into one.
const MOST_CODE_POINTS_A_CHARACTER: usize = 16;

/// The signs that may end a name, as in "Priya S." and "Rahim (7B)".
const CLOSING_SIGNS: [char; 3] = ['.', '॰', ')'];

/// What makes a web address of a word and a full stop.
const DOMAINS: [&str; 12] =
    ["com", "net", "org", "info", "xyz", "app", "site", "bd", "in", "io", "me", "gg"];

/// A word of up to so many letters may be an abbreviation, as in "Md.In".
const LONGEST_ABBREVIATION: usize = 3;

/// Why a name is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameFault {
    #[error(
        "a name has 2 to {LONGEST_NAME} characters, and at most {LONGEST_WORD} without a space"
    )]
    Length,
    #[error(
        "a name has letters and digits, with spaces or any of . , : ' - _ ( ) between them, and is \
         no web address"
    )]
    Characters,
    #[error("that name could be mistaken for Zen, the computer player; choose another")]
    PassesForZen,
    #[error("that name could be mistaken for the site's staff, a guest or a deleted player")]
    PassesForSite,
    #[error("that name is not allowed here; choose another")]
    Abusive,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Letter,
    Digit,
    Mark,
    /// The zero-width joiner and non-joiner, which choose between the shapes of a conjunct.
    Joiner,
    Separator,
    Other,
}

fn kind(c: char) -> Kind {
    match (c, CodePointMapData::<GeneralCategory>::new().get(c)) {
        (' ' | '_' | '-' | '.' | '॰' | ':' | ',' | '\'' | '’' | '(' | ')', _) => {
            Kind::Separator
        }
        ('\u{200c}' | '\u{200d}', _) => Kind::Joiner,
        // Some letters and marks are invisible, such as the Hangul filler.
        _ if is_invisible(c) => Kind::Other,
        (_, GeneralCategory::DecimalNumber) => Kind::Digit,
        (_, GeneralCategory::NonspacingMark | GeneralCategory::SpacingMark) => Kind::Mark,
        (_, category) if GeneralCategoryGroup::Letter.contains(category) => Kind::Letter,
        _ => Kind::Other,
    }
}

/// A new name as it is to be stored, unless it is too short or too long, is not made of words, or
/// passes for Zen.
pub fn accept(typed: &str) -> Result<String, NameFault> {
    let name = tidy(typed);
    check(&name).map(|()| name)
}

fn check(name: &str) -> Result<(), NameFault> {
    let is_over = |text: &str, most| text.graphemes(true).nth(most).is_some();
    // A vowel sign counts as a letter, since one syllable such as মৌ is a whole name.
    if name.nfc().filter(|c| c.is_alphanumeric()).nth(1).is_none()
        || is_over(name, LONGEST_NAME)
        || name.chars().nth(MOST_CODE_POINTS).is_some()
        || name.split(' ').any(|word| is_over(word, LONGEST_WORD))
    {
        return Err(NameFault::Length);
    }
    let overgrown = |character: &str| character.chars().count() > MOST_CODE_POINTS_A_CHARACTER;
    let mut words = name.split(|c| kind(c) == Kind::Separator);
    if name.graphemes(true).any(overgrown)
        || !words.all(is_word)
        || !has_signs_in_place(name)
        || is_web_address(name)
    {
        return Err(NameFault::Characters);
    }
    if zen_lookalike::passes_for_zen(name) {
        return Err(NameFault::PassesForZen);
    }
    Ok(())
}

/// Whether signs stand only between words or close the name, and no more of them together than
/// the two of "Priya S. (7B)".
fn has_signs_in_place(name: &str) -> bool {
    let is_sign = |c| kind(c) == Kind::Separator;
    let is_short = |gap: &str| match gap.chars().filter(|&c| c != ' ').collect::<Vec<_>>()[..] {
        [] | [_] => true,
        [one, other] => one != other,
        _ => false,
    };
    !name.starts_with(is_sign)
        && !name.trim_end_matches(CLOSING_SIGNS).ends_with(is_sign)
        && name.split(|c| !is_sign(c)).all(is_short)
}

fn is_web_address(name: &str) -> bool {
    let is_sign = |c| kind(c) == Kind::Separator;
    name.match_indices('.').any(|(at, _)| {
        let before = name[..at].rsplit(is_sign).next().unwrap_or("");
        let after = name[at + 1..].split(is_sign).next().unwrap_or("");
        before.graphemes(true).count() > LONGEST_ABBREVIATION
            && DOMAINS.iter().any(|domain| after.eq_ignore_ascii_case(domain))
    })
}

/// Whether it is letters and digits, with every mark and joiner on a letter.
fn is_word(word: &str) -> bool {
    let (mut letter, mut marks) = (None, 0);
    for c in word.chars() {
        match kind(c) {
            Kind::Letter => (letter, marks) = (Some(c), 0),
            Kind::Digit => letter = None,
            Kind::Mark if letter.is_some() => marks += 1,
            Kind::Joiner if letter.is_some_and(is_shaped_by_joiners) => marks += 1,
            _ => return false,
        }
        if marks > MOST_MARKS_IN_A_ROW {
            return false;
        }
    }
    true
}

/// Whether the letter's script uses joiners: Arabic to Sinhala, which takes in the scripts of
/// India, and then Myanmar, Khmer and Mongolian.
fn is_shaped_by_joiners(letter: char) -> bool {
    matches!(letter, '\u{600}'..='\u{dff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{18af}')
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Model-labelled names, as pupils write them.
    fn pupils() -> impl Iterator<Item = &'static str> {
        include_str!("pupils.txt").lines().skip(1).flat_map(|line| line.split(" | "))
    }

    #[test]
    fn what_pupils_write_is_accepted_as_written_and_as_pasted() {
        for name in pupils() {
            for typed in [name.to_owned(), format!("\u{202a}{name}\u{202c} \n")] {
                assert_eq!(accept(&typed).as_deref(), Ok(name));
            }
            assert_eq!(screen(name, Named::Player, &[]), Ok(Screening::Clean), "{name}");
        }
    }

    #[test]
    fn no_pupil_takes_the_name_of_another() {
        let forms: Vec<_> = pupils().map(|name| (name, NameForms::of(name))).collect();
        for (at, (name, form)) in forms.iter().enumerate() {
            for (earlier, other) in &forms[..at] {
                assert!(form.shape != other.shape || !form.is_like(earlier), "{name}, {earlier}");
            }
        }
    }

    #[test]
    fn names_in_any_script_are_allowed_as_people_type_them() {
        for name in [
            "ab",
            "42",
            "Mita Rani_Das-2",
            "র\u{200d}্যাব",
            "র\u{200c}্যাব",
            "আল্লাহ্\u{200c}",
            "উত্\u{200d}পল",
            "ශ්\u{200d}රී ලංකා",
            "علی\u{200c}رضا",
            "ကျော်စွာ",
            "李明",
            "김민준",
            "Nguye\u{302}\u{303}n",
        ] {
            assert_eq!(accept(name).as_deref(), Ok(name));
        }
    }

    #[test]
    fn length_is_counted_as_a_reader_counts() {
        for character in ["a", "e\u{301}", "মী", "ক্ষ্মী", "𐐷"] {
            let fault = |[first, second]: [usize; 2]| {
                accept(&format!("{} {}", character.repeat(first), character.repeat(second))).err()
            };
            assert_eq!([[2, 0], [20, 19]].map(fault), [None; 2], "{character}");
            let too = [[0, 0], [21, 0], [20, 20]];
            assert_eq!(too.map(fault), [Some(NameFault::Length); 3], "{character}");
        }
        let heavy = ["ক্ষ্ম্ক্ষ্মী"; 19].concat();
        assert_eq!(accept(&format!("{heavy} {heavy}")), Err(NameFault::Length));
        for name in ["a", "A.", "e\u{301}", "ক", "--", "\u{3164}\u{3164}"] {
            assert_eq!(accept(name), Err(NameFault::Length), "{name:?}");
        }
    }

    #[test]
    fn symbols_web_addresses_and_loose_signs_are_refused() {
        let heaped = format!("ab{}", "\u{301}".repeat(7));
        let chained = format!("ক{}কক", "ক্".repeat(30));
        for name in [
            "mita_",
            "mita..",
            "mi.. ta",
            "mi-_-ta",
            "example.org",
            "see Example.COM now",
            "'mita",
            "Guest #1234567",
            "<b>mita",
            "mi\"ta",
            "mi/ta",
            "mi\0ta",
            "\u{202e}mita",
            "\u{301}mita",
            "mi \u{301}ta",
            "mita😀",
            &heaped,
            &chained,
        ] {
            assert_eq!(accept(name), Err(NameFault::Characters), "{name:?}");
        }
    }
}
