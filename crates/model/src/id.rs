//! Ids. They are drawn at random, so that no database needs a sequence for them.

use std::{fmt, str::FromStr};

use rand::{Rng, RngExt, distr::Alphanumeric};

/// Names a player, whatever they are called. It is no secret, and opens nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(pub i64);

impl PlayerId {
    pub fn random(chance: &mut impl Rng) -> PlayerId {
        PlayerId(chance.random_range(1..i64::MAX))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("an id is eight letters and digits")]
pub struct InvalidId;

macro_rules! id {
    ($Id:ident) => {
        /// An id that stands in addresses: eight letters and digits.
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub struct $Id([u8; 8]);

        impl $Id {
            pub fn random(chance: &mut impl Rng) -> $Id {
                $Id(std::array::from_fn(|_| chance.sample(Alphanumeric)))
            }

            pub fn as_str(&self) -> &str {
                str::from_utf8(&self.0).expect("an id is ASCII")
            }
        }

        impl FromStr for $Id {
            type Err = InvalidId;

            fn from_str(text: &str) -> Result<$Id, InvalidId> {
                let bytes: [u8; 8] = text.as_bytes().try_into().map_err(|_| InvalidId)?;
                bytes.iter().all(u8::is_ascii_alphanumeric).then_some($Id(bytes)).ok_or(InvalidId)
            }
        }

        impl fmt::Display for $Id {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(self.as_str())
            }
        }

        impl fmt::Debug for $Id {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }
    };
}

id!(GameId);
id!(InvitationId);
id!(ApiTokenId);
id!(TournamentId);
id!(ClassId);

impl TournamentId {
    /// Reads an id, or the link to its page, which is what an organiser would send.
    pub fn in_link(text: &str) -> Option<TournamentId> {
        text.trim().split(['?', '#']).next()?.trim_end_matches('/').rsplit('/').next()?.parse().ok()
    }
}
