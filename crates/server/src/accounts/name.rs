//! Which names are allowed, and when two of them are the same.

use caseless::Caseless;
use icu_properties::{
    CodePointMapData, CodePointSetData,
    props::{DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup},
};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::lookalike;

/// Burmese and Tibetan put up to five marks on a letter. Many more only spill over the page.
const MOST_MARKS_IN_A_ROW: usize = 6;

/// Room for the longest conjuncts, such as ক্ষ্ম্যা, but not for a whole sentence joined into one.
const MOST_CODE_POINTS_A_CHARACTER: usize = 16;

/// Bengali letters that keyboards write in two ways, which Unicode's normal forms keep apart.
const SAME_LETTERS: [(&str, &str); 2] = [("ৎ", "ত্"), ("অা", "আ")];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameFault {
    #[error("a name has 2 to 20 characters")]
    Length,
    #[error("a name has letters, their marks and digits, with one `_`, `-` or space between")]
    Characters,
    #[error("that name could be mistaken for Zen, the computer player; choose another")]
    PassesForZen,
}

/// A name without its letter case, Unicode form and invisible joiners. Equal keys are one name.
///
/// Keys are stored, so a change to how they are made needs a migration.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NameKey(String);

impl NameKey {
    pub fn of(name: &str) -> NameKey {
        // Unicode's compatibility caseless match (definition D146).
        let visible = name.chars().filter(|&c| kind(c) != Kind::Joiner);
        let folded = visible.nfd().default_case_fold().nfkd().default_case_fold().nfkd();
        // Any text may be looked up, and not every database takes a NUL.
        let key: String = folded.map(|c| if c == '\0' { '\u{fffd}' } else { c }).collect();
        NameKey(SAME_LETTERS.iter().fold(key, |key, (variant, usual)| key.replace(variant, usual)))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Letter,
    Digit,
    Mark,
    /// The zero-width joiner and non-joiner, which choose between the shapes of a conjunct.
    Joiner,
    Separator,
    Other,
}

pub(super) fn kind(c: char) -> Kind {
    match (c, CodePointMapData::<GeneralCategory>::new().get(c)) {
        ('_' | '-' | ' ', _) => Kind::Separator,
        ('\u{200c}' | '\u{200d}', _) => Kind::Joiner,
        // Some letters and marks are invisible, such as the Hangul filler.
        _ if CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c) => Kind::Other,
        (_, GeneralCategory::DecimalNumber) => Kind::Digit,
        (_, GeneralCategory::NonspacingMark | GeneralCategory::SpacingMark) => Kind::Mark,
        (_, category) if GeneralCategoryGroup::Letter.contains(category) => Kind::Letter,
        _ => Kind::Other,
    }
}

pub fn check(name: &str) -> Result<(), NameFault> {
    if !(2..=20).contains(&name.graphemes(true).take(21).count()) {
        return Err(NameFault::Length);
    }
    let overgrown = |character: &str| character.chars().count() > MOST_CODE_POINTS_A_CHARACTER;
    let mut words = name.split(|c| kind(c) == Kind::Separator);
    if name.graphemes(true).any(overgrown) || !words.all(is_word) {
        return Err(NameFault::Characters);
    }
    if lookalike::passes_for_zen(name) {
        return Err(NameFault::PassesForZen);
    }
    Ok(())
}

/// Letters and digits, with every mark and joiner on a letter.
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

/// Arabic to Sinhala, which takes in the scripts of India; then Myanmar, Khmer and Mongolian.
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
        for character in ["a", "e\u{301}", "ক্ষ্মী", "𐐷"] {
            let of_length = |length| check(&character.repeat(length));
            assert_eq!([of_length(2), of_length(20)], [Ok(()); 2], "{character}");
            assert_eq!([0, 1, 21].map(of_length), [Err(NameFault::Length); 3], "{character}");
        }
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

    #[test]
    fn case_form_and_joiners_do_not_make_another_name() {
        for (one, other) in [
            ("Mita", "mITA"),
            ("Straße", "STRASSE"),
            ("ΟΔΥΣΣΕΥΣ", "οδυσσευς"),
            ("Jos\u{e9}", "jose\u{301}"),
            ("ｍｉｔａ", "mita"),
            ("রি\u{9df}া", "রি\u{9af}\u{9bc}া"),
            ("স\u{9cb}মা", "স\u{9c7}\u{9be}মা"),
            ("র\u{200d}্যাব", "র্যাব"),
            ("উৎপল", "উত্\u{200d}পল"),
            ("আলম", "অ\u{9be}লম"),
        ] {
            assert_eq!(NameKey::of(one), NameKey::of(other));
        }
        for (one, other) in [("মিতা", "মিত"), ("Jose", "José"), ("mi ta", "mita")] {
            assert_ne!(NameKey::of(one), NameKey::of(other));
        }
    }
}
