//! When two names are one.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

use super::{Kind, kind, sequences};
use crate::{PlayerId, Refusal, player::Player};

/// What keyboards write in two ways, which Unicode's normal forms keep apart.
const SAME_CHARACTERS: [(&str, &str); 3] = [("ৎ", "ত্"), ("অা", "আ"), ("’", "'")];

/// A name without its letter case, Unicode form and invisible joiners. No two players share one.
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
        NameKey(SAME_CHARACTERS.iter().fold(key, |key, (other, usual)| key.replace(other, usual)))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// What a name looks like. A new name needs a shape of its own, but older accounts may share one.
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

/// The two forms by which a name is looked up.
#[derive(Clone)]
pub struct NameForms {
    pub key: NameKey,
    pub shape: NameShape,
}

impl NameForms {
    pub fn of(name: &str) -> NameForms {
        NameForms { key: NameKey::of(name), shape: NameShape::of(name) }
    }
}

/// A name's key, with letters that can be typed in two ways written in one.
fn spelling(name: &str) -> String {
    sequences::unify(NameKey::of(name).0)
}

/// The player whom a typed name means, among those with its key or its shape.
///
/// The key decides between older accounts that look alike. A mere look-alike means nobody.
pub fn holder(typed: &str, alike: Vec<Player>) -> Option<Player> {
    let (key, spelt) = (NameKey::of(typed), spelling(typed));
    let same = alike.into_iter().filter(|player| spelling(&player.name) == spelt);
    same.min_by_key(|player| (NameKey::of(&player.name) != key, player.joined_at))
}

/// Refuses a name if anybody but `claimant` is among those with its key or its shape.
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
    fn names_that_look_the_same_have_one_shape() {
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
        ] {
            assert_eq!(NameShape::of(one), NameShape::of(other), "{other}");
        }
    }

    #[test]
    fn names_that_a_reader_tells_apart_have_different_shapes() {
        let names = "mita,mitu,Jose,José,mi ta,pupil 1,pupil 2,pupil 11,মিতা,মীতা,রবি,ববি,সোনু,\
            सोनू,सोनु,सानू,सेनू,Md Rahim,Md. Rahim";
        let mut shapes: Vec<_> = names.split(',').map(|name| NameShape::of(name).0).collect();
        shapes.sort();
        shapes.dedup();
        assert_eq!(shapes.len(), names.split(',').count());
    }
}
