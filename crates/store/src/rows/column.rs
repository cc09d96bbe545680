//! The types that a column can have, and how each is stored.

use std::error::Error;

use serde::{Serialize, de::DeserializeOwned};
use sholo_guti_model::{
    ApiTokenId, ClassId, GameId, InvitationId, PlayerId, TournamentId, backup,
    class::WorkKind,
    codes::{InvitationCode, JoinCode},
    leaderboard::Week,
    long_job,
    moderation::{Reason, Staff},
    people::{Challengers, Stance},
    player::Role,
    time::{ServiceTime, WallTime},
    tournament::{BoardResult, Stage, Status, System, Venue, Weekly},
};
use sholo_guti_rules::Minutes;
use sqlx::{Any, Decode, Type};

/// Why a stored value is none that this release would have written.
pub type Unreadable = Box<dyn Error + Send + Sync>;

pub trait Column: Sized {
    /// An `i64` or a `String`, which may be null.
    type Stored: Serialize + DeserializeOwned + Type<Any> + for<'row> Decode<'row, Any>;

    const IS_NUMBER: bool;

    fn store(&self) -> Self::Stored;

    fn load(stored: Self::Stored) -> Result<Self, Unreadable>;
}

impl<T: Column> Column for Option<T> {
    type Stored = Option<T::Stored>;

    const IS_NUMBER: bool = T::IS_NUMBER;

    fn store(&self) -> Self::Stored {
        self.as_ref().map(T::store)
    }

    fn load(stored: Self::Stored) -> Result<Self, Unreadable> {
        stored.map(T::load).transpose()
    }
}

macro_rules! columns {
    ($Stored:ty, $is_number:literal, $($Type:ty => $store:expr, $load:expr;)+) => {$(
        impl Column for $Type {
            type Stored = $Stored;

            const IS_NUMBER: bool = $is_number;

            fn store(&self) -> $Stored {
                let store: fn(&$Type) -> $Stored = $store;
                store(self)
            }

            fn load(stored: $Stored) -> Result<$Type, Unreadable> {
                let load: fn($Stored) -> Result<$Type, Unreadable> = $load;
                load(stored)
            }
        }
    )+};
}

columns! { i64, true,
    i64 => |number| *number, Ok;
    u64 => |number| number.cast_signed(), |number| Ok(number.cast_unsigned());
    usize => |number| *number as i64, |number| Ok(number.try_into()?);
    bool => |flag| (*flag).into(), |number| Ok(number != 0);
    Minutes => |minutes| minutes.get().into(), |number| Ok(number.try_into()?);
}

columns! { String, false,
    String => String::clone, Ok;
}

macro_rules! wrapped_numbers {
    ($($Type:ident),+) => {
        columns! { i64, true, $($Type => |wrapped| wrapped.0, |number| Ok($Type(number));)+ }
    };
}

wrapped_numbers!(InvitationCode, JoinCode, PlayerId, ServiceTime, WallTime, Week);

macro_rules! parsed_texts {
    ($as_text:ident: $($Type:ty),+) => {
        columns! { String, false, $($Type => |value| value.$as_text().into(), |text| Ok(text.parse()?);)+ }
    };
}

parsed_texts!(as_str: ApiTokenId, ClassId, GameId, InvitationId, TournamentId);
parsed_texts!(code: backup::Kind, BoardResult, Challengers, long_job::Kind, Reason, Role, Staff, Stage, Stance, Status, System, Venue, WorkKind);

columns! { String, false,
    Weekly => Weekly::to_string, |text| Ok(text.parse()?);
}
