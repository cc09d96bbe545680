//! What the site is and what it decides, as plain data and pure functions.
//!
//! Nothing here is async, or knows SQL or HTTP. Time and chance are arguments. Only secrets are
//! drawn from the system's own randomness, so that no caller can weaken them.
//!
//! Internal to `sholo-guti`: this crate has no stable interface.

/// Declares an enum whose variants each have a code, by which they are stored and sent.
macro_rules! coded_enum {
    (
        $(#[$about:meta])*
        pub enum $Name:ident { $($(#[$doc:meta])* $Variant:ident = $code:literal,)+ }
    ) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $Name { $($(#[$doc])* $Variant,)+ }

        impl $Name {
            pub const ALL: &[$Name] = &[$($Name::$Variant,)+];

            pub fn code(self) -> &'static str {
                match self { $($Name::$Variant => $code,)+ }
            }
        }

        impl std::str::FromStr for $Name {
            type Err = $crate::UnknownCode;

            fn from_str(code: &str) -> Result<$Name, $crate::UnknownCode> {
                let found = $Name::ALL.iter().copied().find(|it| it.code() == code);
                found.ok_or_else(|| $crate::UnknownCode(code.to_owned()))
            }
        }
    };
}

pub mod abandoning;
pub mod api_token;
pub mod backup;
pub mod circle;
pub mod class;
pub mod codes;
pub mod days;
mod event;
pub mod game;
pub mod heartbeat;
mod id;
pub mod invitation;
pub mod leaderboard;
pub mod legal_moves;
pub mod limits;
pub mod long_job;
pub mod me;
pub mod moderation;
pub mod name;
pub mod own_game;
pub mod pairing;
mod paper_code;
pub mod people;
pub mod player;
pub mod progress;
pub mod push;
mod refusal;
pub mod seek;
pub mod study;
pub mod time;
mod token;
pub mod tournament;

pub use self::{
    event::{Emoji, Event, Notification, Phrase, Remark},
    id::{ApiTokenId, ClassId, GameId, InvitationId, PlayerId, TournamentId},
    paper_code::{CardCode, RecoveryCode},
    refusal::{Refusal, whole_seconds},
    token::{Token, TokenHash},
};

/// A code that this release does not know. It is damaged, or a newer release wrote it.
#[derive(Debug, thiserror::Error)]
#[error("the code {0:?} is unknown")]
pub struct UnknownCode(pub String);
