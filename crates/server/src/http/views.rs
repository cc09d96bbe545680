//! What both requests and sockets send: a game, the player, and the lobby.

use serde::{Deserialize, Serialize};
use sholo_guti_rules as rules;
use utoipa::{
    ToSchema,
    openapi::{Object, ObjectBuilder, Type},
};

use super::problem::{Code, Problem};
use crate::{
    accounts,
    lobby::Waiting,
    play::{self, Table},
    time::{ServiceTime, millis},
};

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Soldiers,
    T3rminators,
}

impl From<rules::Side> for Side {
    fn from(side: rules::Side) -> Side {
        [Side::Soldiers, Side::T3rminators][side as usize]
    }
}

impl From<Side> for rules::Side {
    fn from(side: Side) -> rules::Side {
        rules::Side::BOTH[side as usize]
    }
}

/// Minutes as they are sent, and as they arrive before they are checked.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Minutes(i64);

impl Minutes {
    pub fn check(self) -> Result<rules::Minutes, Problem> {
        rules::Minutes::try_from(self.0)
            .map_err(|error| Problem::new(Code::InvalidMinutes, error.to_string()))
    }
}

impl From<rules::Minutes> for Minutes {
    fn from(minutes: rules::Minutes) -> Minutes {
        Minutes(minutes.get().into())
    }
}

impl Default for Minutes {
    fn default() -> Minutes {
        rules::Minutes::default().into()
    }
}

impl utoipa::PartialSchema for Minutes {
    fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
        ObjectBuilder::new()
            .schema_type(Type::Integer)
            .description(Some("Each player's game clock. Where it may be left out, it is 15."))
            .enum_values(Some(rules::Minutes::ALL.map(rules::Minutes::get)))
            .into()
    }
}

impl ToSchema for Minutes {}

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
    moves: Vec<String>,
    #[schema(example = "TTT/TTT/TTTTT/TTTTT/5/SSSSS/SSSSS/SSS/SSS s 0")]
    position: String,
    clock: Clock,
    #[schema(required)]
    outcome: Option<Outcome>,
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
            started_at: format!("{:.3}", table.started_at.timestamp()),
            soldiers,
            t3rminators,
            minutes: table.minutes.into(),
            rated: table.is_rated(),
            moves: table.game.moves().iter().map(ToString::to_string).collect(),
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
        }
    }
}

/// The player who is signed in.
#[derive(Serialize, ToSchema)]
pub struct Me {
    name: String,
    /// Every account has one.
    #[schema(required)]
    rating: Option<i64>,
    /// The ids of live games: at most one against a person, then at most one against Zen.
    playing: Vec<String>,
    #[schema(required)]
    seek: Option<Seek>,
}

#[derive(Serialize, ToSchema)]
struct Seek {
    minutes: Minutes,
}

impl From<accounts::Me> for Me {
    fn from(me: accounts::Me) -> Me {
        Me {
            name: me.name,
            rating: me.rating,
            playing: me.playing.iter().map(ToString::to_string).collect(),
            seek: me.seek.map(|minutes| Seek { minutes: minutes.into() }),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Lobby {
    /// All four clocks, shortest first.
    waiting: Vec<Queue>,
}

#[derive(Serialize, ToSchema)]
struct Queue {
    minutes: Minutes,
    count: i64,
}

impl From<Waiting> for Lobby {
    fn from(Waiting(counts): Waiting) -> Lobby {
        let queues = rules::Minutes::ALL.into_iter().zip(counts);
        let queue =
            |(minutes, count): (rules::Minutes, i64)| Queue { minutes: minutes.into(), count };
        Lobby { waiting: queues.map(queue).collect() }
    }
}

/// What a socket sends. Ignore the types that you do not know.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum SocketMessage {
    Game { game: Box<Game> },
    Me { me: Me },
    Lobby { lobby: Lobby },
    Heartbeat,
}
