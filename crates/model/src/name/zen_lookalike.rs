//! Tells whether a name could pass for Zen or one of its levels.
//!
//! It could if, read by the shapes of its letters, it holds "Zen" as a word of its own, a level's
//! name from the start of a word, or a title such as "Zen Master" unbroken inside one. "Zenith",
//! "Frozen" and "Citizen Master" do not.

use std::iter::once;

use sholo_guti_engine::Level;
use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

use super::{Kind, NameKey, kind};

/// Digits and letters that stand in for ours, beyond those that Unicode lists as confusable.
const STAND_INS: [(char, &str); 10] = [
    ('z', "27ᴢʒзꙁ২"),
    ('e', "3ᴇεɛєэзəǝɘΣΞ"),
    ('n', "ɴᴎпиηŋɲπл"),
    ('c', "ᴄς"),
    ('a', "4ᴀΛΔд"),
    ('l', "ʟ"),
    ('m', "ᴍм"),
    ('s', "5ꜱ"),
    ('t', "7ᴛт"),
    ('r', "ʀя"),
];

/// The names that count even inside a word. An animal's does not, or "frozenfox" would.
const TITLES: [&str; 3] = ["zencalm", "zenmaster", "zenbot"];

/// "Zen" as Bengali and Hindi write it.
const IN_OTHER_SCRIPTS: [&str; 4] = ["জেন", "জ়েন", "ज़ेन", "जेन"];

/// A letter or digit, with the Latin letters that it may be taken for.
#[derive(Clone)]
struct Glyph {
    character: char,
    readings: Vec<String>,
    starts_word: bool,
}

pub fn passes_for_zen(name: &str) -> bool {
    let glyphs = glyphs(name);
    let mut undoubled = glyphs.clone();
    undoubled
        .dedup_by(|one, other| one.character.to_lowercase().eq(other.character.to_lowercase()));
    let mut letters = undoubled.clone();
    letters.retain(|glyph| kind(glyph.character) != Kind::Digit);

    let levels = Level::all().map(|level| format!("zen{}", level.code()));
    let titles = Vec::from_iter(levels.chain(TITLES.map(String::from)));
    let has_title = |glyphs: &[Glyph]| titles.iter().any(|title| holds(glyphs, title, |_| true));
    let is_zen = |word: &str| IN_OTHER_SCRIPTS.map(NameKey::of).contains(&NameKey::of(word));
    holds(&glyphs, "zen", |rest| rest.first().is_none_or(|next| next.starts_word))
        || [&glyphs, &undoubled, &letters].into_iter().any(|glyphs| has_title(glyphs))
        || name.split(|c| kind(c) == Kind::Separator).any(hides_title)
        || name.split(|c| matches!(kind(c), Kind::Separator | Kind::Digit)).any(is_zen)
}

/// Whether a title stands inside a word. In lower case, as in "realzenmaster", nothing shows where a word starts.
fn hides_title(word: &str) -> bool {
    let glyphs = glyphs(word);
    (TITLES.map(shape).iter())
        .any(|title| (0..glyphs.len()).any(|at| spells(&glyphs[at..], title, |_| true)))
}

/// Whether `text` can be read from the start of some word, and leave a rest that `fits`.
fn holds(glyphs: &[Glyph], text: &str, fits: fn(&[Glyph]) -> bool) -> bool {
    let text = shape(text);
    (0..glyphs.len())
        .any(|at| (at == 0 || glyphs[at].starts_word) && spells(&glyphs[at..], &text, fits))
}

fn spells(glyphs: &[Glyph], text: &str, fits: fn(&[Glyph]) -> bool) -> bool {
    match glyphs {
        _ if text.is_empty() => fits(glyphs),
        [] => false,
        [first, rest @ ..] => (first.readings.iter())
            .filter_map(|reading| text.strip_prefix(reading.as_str()))
            .any(|text| spells(rest, text, fits)),
    }
}

fn glyphs(name: &str) -> Vec<Glyph> {
    let bare: Vec<char> =
        name.nfkd().filter(|&c| !matches!(kind(c), Kind::Mark | Kind::Joiner)).collect();
    let mut glyphs = Vec::new();
    for word in bare.split(|&c| kind(c) == Kind::Separator) {
        glyphs.extend(word.iter().enumerate().map(|(at, &character)| Glyph {
            character,
            readings: readings(character),
            starts_word: starts_word(&word[..at], &word[at..]),
        }));
    }
    glyphs
}

/// Whether a word starts here. A capital starts one ("MrZen"), and so does either edge of a number
/// ("Zen99", "99zen"), unless the number stands for a letter inside a word ("Fr0zen").
fn starts_word(before: &[char], after: &[char]) -> bool {
    let is_digit = |c: &char| kind(*c) == Kind::Digit;
    match (before.last(), after[0]) {
        (None, _) => true,
        (Some(last), next) if next.is_uppercase() => !last.is_uppercase(),
        (_, next) if is_digit(&next) => {
            !after.iter().find(|c| !is_digit(c)).is_some_and(|c| c.is_lowercase())
        }
        _ => before.iter().all(is_digit),
    }
}

fn readings(character: char) -> Vec<String> {
    let cases = || once(character).chain(character.to_lowercase()).chain(character.to_uppercase());
    let stand_ins = STAND_INS.iter().filter(|(_, others)| cases().any(|c| others.contains(c)));
    let letters = cases().chain(stand_ins.map(|&(letter, _)| letter));
    let mut readings: Vec<String> = letters.map(|c| shape(&c.to_string())).collect();
    readings.retain(|reading| !reading.is_empty());
    readings.sort();
    readings.dedup();
    readings
}

/// Unicode's skeleton, in which look-alikes are equal, without letter case or marks.
fn shape(text: &str) -> String {
    let lower_case: String = skeleton(text).flat_map(char::to_lowercase).collect();
    skeleton(&lower_case).filter(|&c| kind(c) != Kind::Mark).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_disguise_passes_for_zen() {
        let names = "Zen,zEN,Zen Calm,zen_master,ZENMASTER,Z e n,Z-e-n C-a-l-m,Zen 2,zen99,99zen,\
            Z.e.n,Mr. Zen,O'Zen,Zen Bot,The Zen Master,RealZenMaster,ZenBot,zenmasters,Z3n,2en,Zen1master,zenca1m,\
            realzenmaster,THEZENMASTER,iamz3ncalm,zenbot,zentiger,ZENCHICK,the zenf0x,\
            zencaIm,zencalrn,z3nm4573r,Zenn Master,Zén,Ze\u{301}n,Ｚｅｎ,𝐙𝐞𝐧,Ζеn,ΖΕΝ,Zеn Mаstеr,\
            zеnсаlm,ᴢᴇɴ,ᴢᴇɴᴍᴀꜱᴛᴇʀ,Ƶen,ꓜꓰꓠ,Zeп,জেন,জেন মাস্টার,ज़ेन मास्टर";
        for name in names.split(',') {
            assert!(passes_for_zen(name), "{name}");
        }
    }

    #[test]
    fn honest_names_stay_allowed() {
        let names = "Zenith,ZENITH,Frozen,Fr0zen,Zena,Zenobia 7,Citizen Master,Frozen Calm,dozen,\
            Liz Eng,Zeenat,frozenfox,Zeen,Ben,Ken,Calm,Master,Zan,জেনি,রাজেন,जेनी,player23,Зена";
        for name in names.split(',') {
            assert!(!passes_for_zen(name), "{name}");
        }
    }
}
