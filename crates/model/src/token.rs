//! The secret of a cookie or a program. Only its hash is stored, so a copy of the database signs nobody in.

use sha2::{Digest, Sha256};

/// The secret of one sign-in. It has no `Debug` or `Display`, so that it cannot slip into a log.
pub struct Token(String);

impl Token {
    /// How a program's token begins, which tells it from what a proxy may put in the same header.
    pub const PROGRAM_PREFIX: &str = "guti_";

    pub fn for_program() -> Token {
        Token(format!("{}{}", Token::PROGRAM_PREFIX, Token::random().0))
    }

    pub fn random() -> Token {
        Token(hex::encode(rand::random::<[u8; 32]>()))
    }

    pub fn derived_from(secret: &str) -> Token {
        Token(hex::encode(Sha256::digest(secret)))
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }

    pub fn hash(&self) -> TokenHash {
        TokenHash::of(self.0.as_bytes())
    }
}

/// The hash of a token, which is all that is stored of it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct TokenHash(String);

impl TokenHash {
    /// Hashes a token. A fast hash is enough for 256 random bits.
    pub fn of(token: &[u8]) -> TokenHash {
        TokenHash(hex::encode(Sha256::digest(token)))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
