//! The ids that stand in addresses: eight random letters and digits.

use std::{fmt, str::FromStr};

use rand::{RngExt, distr::Alphanumeric};

#[derive(Debug, thiserror::Error)]
#[error("an id is eight letters and digits")]
pub struct InvalidId;

macro_rules! id {
    ($Id:ident) => {
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub struct $Id([u8; 8]);

        impl $Id {
            pub fn random() -> $Id {
                $Id(std::array::from_fn(|_| rand::rng().sample(Alphanumeric)))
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
