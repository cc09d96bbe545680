//! The numbers that people type: an invitation's code, a tournament's, and the pass to one place in
//! a tournament. Their lengths differ, so that one box can take them all.
//!
//! They are digits alone, which every phone's keypad has and which read the same in any language.

use std::{fmt, time::Duration};

use rand::{Rng, RngExt};

use crate::{Refusal, TokenHash, paper_code::latin_digit};

/// Six digits that lead to an open invitation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InvitationCode(pub i64);

impl InvitationCode {
    pub fn random(rng: &mut impl Rng) -> InvitationCode {
        InvitationCode(rng.random_range(100_000..1_000_000))
    }

    pub fn read(typed: &str) -> Result<InvitationCode, Refusal> {
        match read_digits(typed) {
            Some((6, code)) => Ok(InvitationCode(code)),
            _ => Err(Refusal::NoSuchInvitationCode),
        }
    }
}

impl fmt::Display for InvitationCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Seven digits that lead to a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JoinCode(pub i64);

impl JoinCode {
    pub fn random(chance: &mut impl Rng) -> JoinCode {
        JoinCode(chance.random_range(1_000_000..10_000_000))
    }
}

impl fmt::Display for JoinCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Nine digits that move a guest's place to whoever types them, once.
#[derive(Clone, Copy)]
pub struct Pass(i64);

impl Pass {
    pub const LIFE: Duration = Duration::from_mins(15);

    pub fn random() -> Pass {
        Pass(rand::random_range(100_000_000..1_000_000_000))
    }

    pub fn reveal(self) -> String {
        self.0.to_string()
    }

    pub fn hash(self) -> String {
        TokenHash::of(self.reveal().as_bytes()).as_str().to_owned()
    }
}

/// Either of a tournament's numbers. Its length tells which.
#[derive(Clone, Copy)]
pub enum TypedCode {
    Join(JoinCode),
    Pass(Pass),
}

impl TypedCode {
    pub fn read(typed: &str) -> Result<TypedCode, Refusal> {
        match read_digits(typed) {
            Some((7, code)) => Ok(TypedCode::Join(JoinCode(code))),
            Some((9, pass)) => Ok(TypedCode::Pass(Pass(pass))),
            _ => Err(Refusal::NoSuchCode),
        }
    }
}

/// Reads digits of any of the site's scripts, with spaces or dashes between them. Returns how many
/// there are, and their number.
fn read_digits(typed: &str) -> Option<(usize, i64)> {
    let digits: String = typed.chars().filter(|c| c.is_alphanumeric()).map(latin_digit).collect();
    Some((digits.len(), digits.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_people_type_it() {
        for typed in ["1234567", " 123 4567\n", "১২৩-৪৫৬৭", "१२३ ४५६७"]
        {
            assert!(matches!(TypedCode::read(typed), Ok(TypedCode::Join(JoinCode(1234567)))));
        }
        assert!(matches!(InvitationCode::read("১২৩ – ४५६"), Ok(InvitationCode(123456))));
        assert!(["12345", "1234567", "12345x"].iter().all(|it| InvitationCode::read(it).is_err()));
        assert!(matches!(TypedCode::read("123 456 789"), Ok(TypedCode::Pass(Pass(123456789)))));
        assert!(
            ["", "123456", "12345678", "123456x"].iter().all(|it| TypedCode::read(it).is_err())
        );
    }
}
