//! Names that may be any line of text: a tournament's, a class's, and those on a teacher's list.

use std::collections::HashSet;

use unicode_segmentation::UnicodeSegmentation;

use super::{NameKey, is_invisible, visible_line};
use crate::Refusal;

/// In characters, as a reader counts them.
pub const LONGEST_LINE: usize = 60;

/// Room for a long conjunct or a joined emoji, but not for marks heaped on one letter.
const MOST_CODE_POINTS_A_CHARACTER: usize = 12;

/// The name with single spaces and without what pasting has hidden in it, unless it is empty or
/// long, or is shown backwards.
pub fn line(typed: &str) -> Option<String> {
    let shapes_its_neighbours = |c| matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe0f}');
    let name = visible_line(typed, shapes_its_neighbours);
    let is_allowed = |c: char| !c.is_control() && (!is_invisible(c) || shapes_its_neighbours(c));
    let is_good = name.graphemes(true).nth(LONGEST_LINE).is_none()
        && name
            .graphemes(true)
            .all(|letter| letter.chars().count() <= MOST_CODE_POINTS_A_CHARACTER)
        && name.chars().all(is_allowed)
        && name.chars().any(|c| c != ' ' && !is_invisible(c));
    is_good.then_some(name)
}

/// The names of a list, or which of them is none.
pub fn listed(typed: &[String]) -> Result<Vec<String>, Refusal> {
    let name = |(at, typed): (usize, &String)| line(typed).ok_or(Refusal::ListedName(at + 1));
    typed.iter().enumerate().map(name).collect()
}

/// The names of a class or a tournament, of which no two may be the same.
pub struct Register(HashSet<NameKey>);

impl Register {
    pub fn of<'a>(names: impl Iterator<Item = &'a str>) -> Register {
        Register(names.map(NameKey::of).collect())
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains(&NameKey::of(name))
    }

    /// Adds a name, and returns it. A namesake gets a number.
    pub fn add(&mut self, name: &str) -> String {
        let (mut free, mut number) = (name.to_owned(), 1);
        while !self.0.insert(NameKey::of(&free)) {
            number += 1;
            free = format!("{name} ({number})");
        }
        free
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_any_visible_line_of_up_to_sixty_characters() {
        assert_eq!(line(" Class 7\u{a0}(B)\t– cup\n").unwrap(), "Class 7 (B) – cup");
        assert_eq!(line("\u{feff}\u{202a}শীতের \u{200b} কাপ\u{202c}").unwrap(), "শীতের কাপ");
        for name in ["<b>=1+1</b>", "র\u{200d}্যাব কাপ ২০২৭", "🏆", &"ক্ষ্মী".repeat(60)]
        {
            assert_eq!(line(name).unwrap(), name);
        }
        let heaped = format!("a{}", "\u{301}".repeat(20));
        for name in ["", " ", "\u{200d}", "a\0", "\u{202e}cup", &"a".repeat(61), &heaped] {
            assert!(line(name).is_none(), "{name:?}");
        }
    }

    #[test]
    fn namesakes_are_numbered_past_the_numbers_that_are_taken() {
        let mut register = Register::of(["Mita", "Mita (2)"].into_iter());
        let added = ["MITA", "Rafi", "Mita"].map(|name| register.add(name));
        assert_eq!(added, ["MITA (3)", "Rafi", "Mita (4)"]);
    }
}
