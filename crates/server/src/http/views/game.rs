//! A game as it is sent.

use std::sync::Arc;

use serde::{Serialize, Serializer};
use sholo_guti_rules as rules;
use utoipa::{
    ToSchema,
    openapi::{Object, ObjectBuilder, Type},
};

use super::{Minutes, Side};
use crate::{
    accounts::Membership,
    play::{self, Table},
    time::{ServiceTime, millis},
};

/// A whole game, as of the moment of sending.
#[derive(Serialize, ToSchema)]
pub struct Game {
    id: String,
    /// Grows with every change. Keep the highest that you have seen.
    version: i64,
    #[schema(format = DateTime)]
    started_at: String,
    soldiers: Seat,
    t3rminators: Seat,
    minutes: Minutes,
    rated: bool,
    /// Whole paths, such as `c4-c5` and `c4xc6xe6`.
    #[serde(serialize_with = "as_list")]
    #[schema(value_type = Vec<String>)]
    moves: Arc<str>,
    #[schema(example = "TTT/TTT/TTTTT/TTTTT/5/SSSSS/SSSSS/SSS/SSS s 0")]
    position: String,
    clock: Clock,
    #[schema(required)]
    outcome: Option<Outcome>,
    #[schema(required)]
    rematch: Option<Rematch>,
}

/// An open offer of another game, or the game that came of one.
#[derive(Default, Serialize, ToSchema)]
struct Rematch {
    #[schema(required)]
    offered_by: Option<Side>,
    /// How long the offer still stands.
    #[schema(required)]
    expires_ms: Option<i64>,
    #[schema(required)]
    game: Option<String>,
}

/// Who plays a side.
#[derive(Serialize, ToSchema)]
struct Seat {
    name: String,
    /// As of the game's start. Zen has none.
    #[schema(required)]
    rating: Option<i64>,
    /// Set at the end of a rated game.
    #[schema(required)]
    rating_change: Option<i64>,
    computer: bool,
    guest: bool,
    /// The player is gone, and the name is `Anonymous`.
    deleted: bool,
}

#[derive(Serialize, ToSchema)]
struct Clock {
    soldiers_ms: i64,
    t3rminators_ms: i64,
    /// What is left of the current move's 60 seconds or 2 minutes. Null after the end.
    #[schema(required)]
    move_ms: Option<i64>,
}

#[derive(Serialize, ToSchema)]
struct Outcome {
    #[schema(required)]
    winner: Option<Side>,
    #[schema(schema_with = reasons)]
    reason: &'static str,
}

fn as_list<S: Serializer>(paths: &str, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(paths.split_ascii_whitespace())
}

fn reasons() -> Object {
    let codes = rules::Reason::ALL.map(rules::Reason::code);
    ObjectBuilder::new().schema_type(Type::String).enum_values(Some(codes)).build()
}

impl Game {
    pub fn at(table: &Table, now: ServiceTime) -> Game {
        let clock = table.clock_at(now);
        let [soldiers, t3rminators] = table.seats.each_ref().map(Seat::from);
        Game {
            id: table.id.to_string(),
            version: table.version,
            started_at: table.started_at.to_string(),
            soldiers,
            t3rminators,
            minutes: table.minutes.into(),
            rated: table.is_rated(),
            moves: Arc::clone(&table.paths),
            position: table.game.position().to_string(),
            clock: Clock {
                soldiers_ms: millis(clock.soldiers),
                t3rminators_ms: millis(clock.t3rminators),
                move_ms: table.move_time_at(now).map(millis),
            },
            outcome: table.outcome.map(|outcome| Outcome {
                winner: outcome.winner().map(Side::from),
                reason: outcome.reason().code(),
            }),
            rematch: table.rematch_at(now).map(|rematch| match rematch {
                play::Rematch::Offered { by, until } => Rematch {
                    offered_by: Some(by.into()),
                    expires_ms: Some(millis(until.since(now))),
                    game: None,
                },
                play::Rematch::Begun(id) => {
                    Rematch { game: Some(id.to_string()), ..Rematch::default() }
                }
            }),
        }
    }
}

impl From<&play::Seat> for Seat {
    fn from(seat: &play::Seat) -> Seat {
        Seat {
            name: seat.name.clone(),
            rating: seat.rating,
            rating_change: seat.rating_change,
            computer: seat.player().is_none(),
            guest: seat.membership == Some(Membership::Guest),
            deleted: seat.membership == Some(Membership::Deleted),
        }
    }
}
