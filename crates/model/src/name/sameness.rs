//! When two names are one.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

use super::{CLOSING_SIGNS, Kind, kind, sequences, tidy};
use crate::{PlayerId, Refusal, player::Player};

/// What keyboards write in two ways, which Unicode's normal forms keep apart.
const SAME_CHARACTERS: [(&str, &str); 3] = [("ৎ", "ত্"), ("অা", "আ"), ("’", "'")];

/// A name without its letter case, Unicode form and invisible joiners. No two players share one.
///
/// Keys are stored, so a change to how they are made needs a migration.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NameKey(String);

impl NameKey {
    pub fn of(name: &str) -> NameKey {
        // Unicode's compatibility caseless match (definition D146).
        let visible = name.chars().filter(|&c| kind(c) != Kind::Joiner);
        let folded = visible.nfd().default_case_fold().nfkd().default_case_fold().nfkd();
        // Any text may be looked up, and not every database takes a NUL.
        let key: String = folded.map(|c| if c == '\0' { '\u{fffd}' } else { c }).collect();
        NameKey(SAME_CHARACTERS.iter().fold(key, |key, (other, usual)| key.replace(other, usual)))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// What a name looks like, roughly: names that look the same have one shape, and so do a few
/// that [`NameForms::is_like`] tells apart.
///
/// Shapes are stored. A migration that sets them to null has them made again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NameShape(String);

impl NameShape {
    pub fn of(name: &str) -> NameShape {
        // Capitals look like other letters than their small forms do, so they are read first.
        let latin = |c: char| {
            let shape = c.is_uppercase().then(|| skeleton(&c.to_string()).collect::<String>());
            shape.filter(|shape| shape.is_ascii()).unwrap_or_else(|| c.to_string())
        };
        let spelling = spelling(&name.nfkd().map(latin).collect::<String>());
        let folded: String = skeleton(&spelling).default_case_fold().collect();
        // "I" looks like "l", and is the same letter as "i".
        NameShape(skeleton(&folded).map(|c| if c == 'i' { 'l' } else { c }).collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// A typed name, with the two forms by which it is looked up.
#[derive(Clone)]
pub struct NameForms {
    name: String,
    pub key: NameKey,
    pub shape: NameShape,
}

impl NameForms {
    pub fn of(typed: &str) -> NameForms {
        let name = tidy(typed);
        NameForms { key: NameKey::of(&name), shape: NameShape::of(&name), name }
    }

    /// Whether a reader would take the other name for this one.
    pub fn is_like(&self, other: &str) -> bool {
        let is_same = |(one, other): (Upright, Upright)| {
            one.is_i == other.is_i || one.is_bare && other.is_bare
        };
        self.spells(other)
            || self.shape == NameShape::of(other)
                && uprights(&self.name).into_iter().zip(uprights(other)).all(is_same)
    }

    /// Whether it is the other name, however each was typed. A mere look-alike is not.
    pub fn spells(&self, other: &str) -> bool {
        spelling(&self.name) == spelling(other)
    }
}

/// An "i", an "l" or a look-alike of either, all of which have one shape.
struct Upright {
    /// Whether a reader takes it for an "i".
    is_i: bool,
    /// Whether it is a bare stroke, as "I", "l" and "1" are, and "i" and "L" are not.
    is_bare: bool,
}

fn uprights(name: &str) -> Vec<Upright> {
    let looks = |c: char, like| skeleton(&c.to_string()).eq([like]);
    let mut uprights = Vec::new();
    for word in name.nfkd().collect::<String>().split(|c| kind(c) == Kind::Separator) {
        let has_small = word.chars().any(|c| c.is_lowercase() && !looks(c, 'l'));
        let is_in_capitals = !has_small && word.chars().filter(|c| c.is_uppercase()).count() > 1;
        for (at, c) in word.char_indices() {
            if looks(c, 'l') {
                // The letters around a stroke say which it is, as in "MlTA" and "saIma".
                let is_i = is_in_capitals || c.is_uppercase() && (at == 0 || !has_small);
                uprights.push(Upright { is_i, is_bare: true });
            } else if NameShape::of(&c.to_string()).0 == "l" {
                uprights.push(Upright { is_i: looks(c, 'i'), is_bare: false });
            }
        }
    }
    uprights
}

/// A name's key, with letters that can be typed in two ways written in one. Closing signs are left
/// out, because a link to a profile loses them.
pub(super) fn spelling(name: &str) -> String {
    let unified = sequences::unify(NameKey::of(name).0.trim_end_matches(CLOSING_SIGNS));
    let mut spelt = String::new();
    for c in unified.chars() {
        match c {
            '॰' => spelt.push('.'),
            // Keyboards without that sign for an abbreviation have the zero, which looks like it.
            '०' if spelt.ends_with(|last| matches!(last, 'ँ'..='ॣ')) => spelt.push('.'),
            // "Md. Rahim" is typed with and without its space.
            ' ' if spelt.ends_with(['.', ':']) => {}
            _ => spelt.push(c),
        }
    }
    spelt
}

/// The player whom a typed name means, among those whose names are like it.
///
/// The key decides between older accounts that have become one name.
pub fn holder(typed: &str, alike: Vec<Player>) -> Option<Player> {
    let typed = NameForms::of(typed);
    let same = alike.into_iter().filter(|player| typed.spells(&player.name));
    same.min_by_key(|player| (NameKey::of(&player.name) != typed.key, player.joined_at))
}

/// Refuses a name if anybody but `claimant` is among those whose names are like it.
pub fn check_free(alike: &[Player], claimant: Option<PlayerId>) -> Result<(), Refusal> {
    let is_taken = alike.iter().any(|player| Some(player.id) != claimant);
    if is_taken { Err(Refusal::NameTaken) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use super::*;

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
            ("O'Brien", "O’Brien"),
        ] {
            assert_eq!(NameKey::of(one), NameKey::of(other));
        }
        for (one, other) in [("মিতা", "মিত"), ("Jose", "José"), ("mi ta", "mita")] {
            assert_ne!(NameKey::of(one), NameKey::of(other));
        }
    }

    #[test]
    fn names_that_look_the_same_are_one() {
        for (one, other) in [
            ("सोनू", "स\u{93e}\u{947}नू"),
            ("आशा", "अ\u{93e}शा"),
            ("ओम", "अ\u{93e}\u{947}म"),
            ("गौरी", "ग\u{93e}\u{948}री"),
            ("ਆਸ਼ਾ", "\u{a05}\u{a3e}ਸ਼ਾ"),
            ("સોનુ", "સ\u{abe}\u{ac7}નુ"),
            ("രാമൻ", "രാമന\u{d4d}\u{200d}"),
            ("mita", "mit\u{430}"),
            ("mita", "\u{41c}I\u{422}\u{410}"),
            ("Ian", "lan"),
            ("Robi", "R0bi"),
            ("mita", "rnita"),
            ("Ila", "lla"),
            ("Ali", "AIi"),
            ("SALMA", "saIma"),
            ("mita", "MlTA"),
            ("Rahil", "Rahi1"),
            ("Priya S.", "Priya S"),
            ("Md. Rahim", "Md.Rahim"),
            ("মোঃ করিম", "মো:করিম"),
            ("मो॰ करीम", "मो.करीम"),
            ("मो॰ करीम", "मो० करीम"),
            ("D'Souza", "Dʼsouza"),
            ("চাঁদনী", "চ\u{981}\u{9be}দনী"),
            ("আঁখি", "অ\u{981}\u{9be}খি"),
            ("হিমাংশু", "হিম\u{982}\u{9be}শু"),
            ("সোমা", "স\u{9be}\u{9c7}মা"),
            ("মৌ", "ম\u{9d7}\u{9c7}"),
            ("রিয়া", "রিয\u{9be}\u{9bc}"),
            ("রবি", "ব\u{9bc}বি"),
            ("রুমা", "র\u{9c1}\u{9c1}মা"),
            ("মোঃ করিম", "মো: করিম"),
            ("चाँदनी", "च\u{901}\u{93e}दनी"),
            ("चाँदनी", "च\u{949}\u{902}दनी"),
            ("आँचल", "ऑ\u{902}चल"),
            ("हिमांशु", "हिम\u{902}\u{93e}शु"),
            ("ज़ोया", "ज\u{94b}\u{93c}या"),
            ("सोनू", "स\u{947}\u{93e}नू"),
        ] {
            assert_eq!(NameShape::of(one), NameShape::of(other), "{other}");
            assert!(NameForms::of(one).is_like(other), "{other}");
            assert!(NameForms::of(other).is_like(one), "{other}");
        }
    }

    #[test]
    fn names_that_a_reader_tells_apart_are_two() {
        let names = "mita,mitu,Jose,José,mi ta,pupil 1,pupil 2,pupil 11,মিতা,মীতা,রবি,ববি,সোনু,\
            सोनू,सोनु,सानू,सेनू,Md Rahim,Md. Rahim,নম,নমঃ,চাদনী,চাঁদনী,हंस,हँस";
        let with_uprights = ["Lia,Ila,Ali,Ail,All", "lia,ila,ian,lan", "LIA,ILA", "mita i,mita l"];
        for names in with_uprights.into_iter().chain([names]) {
            for one in names.split(',') {
                let alike = names.split(',').filter(|other| NameForms::of(one).is_like(other));
                assert_eq!(alike.collect::<Vec<_>>(), [one]);
            }
        }
    }

    #[test]
    fn no_two_letters_of_one_alphabet_are_one() {
        for alphabet in ['a'..='z', 'A'..='Z', 'ঁ'..='ৌ', '০'..='৯', 'ँ'..='ौ', '०'..='९']
        {
            let names = alphabet.filter(|c| c.is_alphanumeric()).map(|c| format!("{c}"));
            let names: Vec<_> = names.collect();
            for one in &names {
                let form = NameForms::of(one);
                assert_eq!(Vec::from_iter(names.iter().filter(|other| form.is_like(other))), [one]);
            }
        }
    }
}
