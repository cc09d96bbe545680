//! Which names are allowed, and when two of them are the same.

mod sameness;
mod screening;
mod sequences;
mod zen_lookalike;

use icu_properties::{
    CodePointMapData, CodePointSetData,
    props::{DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup},
};
use unicode_segmentation::UnicodeSegmentation;

pub use self::{
    sameness::{NameForms, NameKey, NameShape, check_free, holder},
    screening::{AddedWord, Named, Screening, screen},
};

/// Burmese and Tibetan put up to five marks on a letter. Many more only spill over the page.
const MOST_MARKS_IN_A_ROW: usize = 6;

/// Room for the longest conjuncts, such as ক্ষ্ম্যা, but not for a whole sentence joined into one.
const MOST_CODE_POINTS_A_CHARACTER: usize = 16;

/// The most letters before a full stop that has no space after it, as in "Mst.Rina". Most web
/// addresses have more.
const LONGEST_ABBREVIATION: usize = 3;

/// Why a name is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameFault {
    #[error("a name has 2 to 20 characters")]
    Length,
    #[error(
        "a name has letters, their marks and digits, with one `_`, `-`, space, apostrophe or \
         abbreviation's full stop between"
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
        ('_' | '-' | ' ' | '.' | '\'' | '’', _) => Kind::Separator,
        ('\u{200c}' | '\u{200d}', _) => Kind::Joiner,
        // Some letters and marks are invisible, such as the Hangul filler.
        _ if CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c) => Kind::Other,
        (_, GeneralCategory::DecimalNumber) => Kind::Digit,
        (_, GeneralCategory::NonspacingMark | GeneralCategory::SpacingMark) => Kind::Mark,
        (_, category) if GeneralCategoryGroup::Letter.contains(category) => Kind::Letter,
        _ => Kind::Other,
    }
}

/// Refuses a new name that is too short or too long, is not made of words, or passes for Zen.
pub fn check(name: &str) -> Result<(), NameFault> {
    let characters = name.graphemes(true).take(21).count();
    // A conjunct such as শ্রী is one character, and a whole name.
    let is_conjunct =
        characters == 1 && name.chars().filter(|&c| kind(c) == Kind::Letter).count() > 1;
    if !(2..=20).contains(&characters) && !is_conjunct {
        return Err(NameFault::Length);
    }
    let overgrown = |character: &str| character.chars().count() > MOST_CODE_POINTS_A_CHARACTER;
    let spaced = name.replace(". ", " ");
    let mut words = spaced.split(|c| kind(c) == Kind::Separator);
    if name.graphemes(true).any(overgrown) || !words.all(is_word) || !has_only_abbreviations(name) {
        return Err(NameFault::Characters);
    }
    if zen_lookalike::passes_for_zen(name) {
        return Err(NameFault::PassesForZen);
    }
    Ok(())
}

/// Whether each full stop follows a word, and a short one unless a space comes next.
fn has_only_abbreviations(name: &str) -> bool {
    name.match_indices('.').all(|(at, _)| {
        let word = name[..at].rsplit(|c| kind(c) == Kind::Separator).next().unwrap_or("");
        let length = word.graphemes(true).count();
        length > 0 && (length <= LONGEST_ABBREVIATION || name[at..].starts_with(". "))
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
    !word.is_empty()
}

/// Whether the letter's script uses joiners: Arabic to Sinhala, which takes in the scripts of
/// India, and then Myanmar, Khmer and Mongolian.
fn is_shaped_by_joiners(letter: char) -> bool {
    matches!(letter, '\u{600}'..='\u{dff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{18af}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_in_any_script_are_allowed_as_people_type_them() {
        for name in [
            "ab",
            "42",
            "Mita Rani_Das-2",
            "Md. Rahim",
            "A.K.M. Fazlul",
            "Mst.Rina",
            "O'Brien",
            "D’Souza",
            "শ্রী",
            "श्री",
            "মোঃ রহিম",
            "মো. রহিম",
            "মিতা",
            "লক্ষ্মী",
            "র\u{200d}্যাব",
            "র\u{200c}্যাব",
            "আল্লাহ্\u{200c}",
            "উত্\u{200d}পল",
            "রিয়া ১২৩",
            "श्रीकृष्ण",
            "ශ්\u{200d}රී ලංකා",
            "علی\u{200c}رضا",
            "ကျော်စွာ",
            "李明",
            "김민준",
            "Nguye\u{302}\u{303}n",
        ] {
            assert_eq!(check(name), Ok(()), "{name}");
        }
    }

    #[test]
    fn length_is_counted_as_a_reader_counts() {
        for character in ["a", "e\u{301}", "মী", "𐐷"] {
            let of_length = |length| check(&character.repeat(length));
            assert_eq!([of_length(2), of_length(20)], [Ok(()); 2], "{character}");
            assert_eq!([0, 1, 21].map(of_length), [Err(NameFault::Length); 3], "{character}");
        }
        let conjuncts = |length| check(&"ক্ষ্মী".repeat(length));
        assert_eq!([20, 21].map(conjuncts), [Ok(()), Err(NameFault::Length)]);
    }

    #[test]
    fn symbols_invisible_characters_and_loose_separators_are_refused() {
        let heaped = format!("ab{}", "\u{301}".repeat(7));
        let chained = format!("ক{}কক", "ক্".repeat(30));
        for name in [
            " mita",
            "mita_",
            "mi  ta",
            "--",
            "..",
            "mita.",
            "mi.. ta",
            "mi . ta",
            "example.org",
            "'mita",
            "<b>",
            "mi\"ta",
            "mi\0ta",
            "mi\nta",
            "mi\u{a0}ta",
            "mi\u{200b}ta",
            "mi\u{200d}ta",
            "\u{202e}mita",
            "\u{3164}\u{3164}",
            "mita\u{fe0f}",
            "\u{301}mita",
            "mi \u{301}ta",
            "mita😀",
            &heaped,
            &chained,
        ] {
            assert_eq!(check(name), Err(NameFault::Characters), "{name:?}");
        }
    }
}
