//! The secrets that people keep on paper. Only their hashes are stored.

use rand::seq::IndexedRandom;

use crate::TokenHash;

/// Crockford's base 32, which leaves out the letters that pass for digits.
const ALPHABET: &[u8] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// Opens an account whose password is forgotten. It has 100 random bits.
pub type RecoveryCode = PaperCode<5>;

/// Signs a pupil in. It has 60 random bits.
pub type CardCode = PaperCode<3>;

/// Groups of four letters. It has no `Debug` or `Display`, so that it cannot slip into a log.
#[derive(Clone)]
pub struct PaperCode<const GROUPS: usize>(String);

impl<const GROUPS: usize> PaperCode<GROUPS> {
    pub fn random() -> Self {
        let letter = |_| char::from(*ALPHABET.choose(&mut rand::rng()).expect("it is not empty"));
        let groups: [String; GROUPS] = std::array::from_fn(|_| (0..4).map(letter).collect());
        PaperCode(groups.join("-"))
    }

    pub fn typed(text: String) -> Self {
        PaperCode(text)
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }

    /// Its hash, which is the same however the code was copied from paper.
    pub fn hash(&self) -> String {
        let plain = |c: char| match c.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => latin_digit(other),
        };
        let code: String = self.0.chars().filter(|c| c.is_alphanumeric()).map(plain).collect();
        TokenHash::of(code.as_bytes()).as_str().to_owned()
    }
}

/// A Devanagari or Bengali digit as 0 to 9. Anything else stays as it is.
pub(crate) fn latin_digit(c: char) -> char {
    match c {
        // Both begin at a code point ending in 6.
        '०'..='९' | '০'..='৯' => char::from(b'0' + (c as u8 & 0xf) - 6),
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_people_copy_it() {
        let hash = |text: &str| RecoveryCode::typed(text.to_owned()).hash();
        for typed in ["k7q1 0x9d", " K7QL–OX9D\n", "K৭Q১০X৯D", "K७Q१०X९D"] {
            assert_eq!(hash(typed), hash("K7Q1-0X9D"), "{typed}");
        }
        assert_ne!(hash("K7Q1-0X9E"), hash("K7Q1-0X9D"));
    }
}
