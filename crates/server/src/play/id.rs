//! A game's id: eight random letters and digits.

use std::{fmt, str::FromStr};

use rand::{RngExt, distr::Alphanumeric};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct GameId([u8; 8]);

impl GameId {
    pub fn random() -> GameId {
        GameId(std::array::from_fn(|_| rand::rng().sample(Alphanumeric)))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("an id is ASCII")
    }
}

#[derive(Debug, thiserror::Error)]
#[error("a game's id is eight letters and digits")]
pub struct InvalidGameId;

impl FromStr for GameId {
    type Err = InvalidGameId;

    fn from_str(text: &str) -> Result<GameId, InvalidGameId> {
        let bytes: [u8; 8] = text.as_bytes().try_into().map_err(|_| InvalidGameId)?;
        bytes.iter().all(u8::is_ascii_alphanumeric).then_some(GameId(bytes)).ok_or(InvalidGameId)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
