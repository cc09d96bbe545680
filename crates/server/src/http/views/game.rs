//! A game as it is sent.

use std::{fmt::Display, sync::Arc};

use serde::{Serialize, Serializer};
use sholo_guti_model::{
    GameId,
    game::{self, Cause, GameState},
    player::Role,
    time::{ServiceTime, millis},
};
use sholo_guti_rules as rules;
use utoipa::ToSchema;

use super::{Minutes, Opponent, Reason, Side};

/// A whole game, as of the moment of sending.
#[derive(Serialize, ToSchema)]
pub struct Game {
    #[serde(serialize_with = "as_text")]
    #[schema(value_type = String)]
    id: GameId,
    /// Grows with every change, by one or by more. Keep the highest that you have seen, even if it
    /// has fewer moves: after a failover or a restore, the game goes on from what is stored.
    version: i64,
    #[schema(format = DateTime)]
    started_at: String,
    soldiers: Seat,
    t3rminators: Seat,
    minutes: Minutes,
    rated: bool,
    /// It is there only if the game's rating changes were taken back, since a player cheated.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    voided: bool,
    /// Whole paths, such as `c4-c5` and `c4xc6xe6`.
    #[serde(serialize_with = "as_list")]
    #[schema(value_type = Vec<String>)]
    moves: Arc<str>,
    #[serde(serialize_with = "as_text")]
    #[schema(value_type = String, example = "TTT/TTT/TTTTT/TTTTT/5/SSSSS/SSSSS/SSS/SSS s 0")]
    position: rules::Position,
    clock: Clock,
    #[schema(required)]
    outcome: Option<Outcome>,
    #[schema(required)]
    rematch: Option<Rematch>,
}

/// An open offer of another game, the game that came of one, or an offer that was declined.
#[derive(Serialize, ToSchema)]
struct Rematch {
    #[schema(required)]
    offered_by: Option<Side>,
    /// How long the offer still stands.
    #[schema(required)]
    expires_ms: Option<i64>,
    #[schema(required)]
    game: Option<String>,
    /// The sides whose offer was declined. They may accept an offer, but not make another.
    declined: Vec<Side>,
}

/// Who plays a side.
#[derive(Serialize, ToSchema)]
struct Seat {
    name: String,
    /// As of the game's start. Zen, a bot and a guest have none.
    #[schema(required)]
    rating: Option<i64>,
    /// Set at the end of a rated game.
    #[schema(required)]
    rating_change: Option<i64>,
    /// Whether it is Zen's or a bot's.
    computer: bool,
    /// Zen's level, as `GET /zen` names it. Anybody else has none.
    #[schema(required)]
    level: Option<String>,
    /// The code of the chosen face. Later releases may add others.
    #[schema(required)]
    face: Option<String>,
    guest: bool,
    /// It is there only for a pupil, whose name means them only within their class.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pupil: bool,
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
    #[schema(inline)]
    reason: Reason,
    /// What ended the game, where `reason` does not say: `called-off` if a player left Zen for a
    /// person, or `damaged` if the stored game could not be read. It is left out
    /// otherwise, and later releases may add others.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    cause: Option<&'static str>,
}

fn as_text<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

fn as_list<S: Serializer>(paths: &str, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(paths.split_ascii_whitespace())
}

impl Game {
    pub fn at(game: &GameState, now: ServiceTime) -> Game {
        let (clock, offer) = (game.clock_at(now), game.open_offer(now));
        let [soldiers, t3rminators] = game.seats.each_ref().map(Seat::from);
        let declined =
            rules::Side::BOTH.into_iter().filter(|&side| game.rematch.declined[side as usize]);
        let declined: Vec<_> = declined.map(Side::from).collect();
        let has_rematch = offer.is_some() || game.rematch.game.is_some() || !declined.is_empty();
        Game {
            id: game.id,
            version: game.version,
            started_at: game.started_at.to_string(),
            soldiers,
            t3rminators,
            minutes: game.terms.minutes.into(),
            rated: game.terms.rated,
            voided: game.is_voided,
            moves: Arc::clone(&game.paths),
            position: game.game.position(),
            clock: Clock {
                soldiers_ms: millis(clock.soldiers),
                t3rminators_ms: millis(clock.t3rminators),
                move_ms: game.move_time_at(now).map(millis),
            },
            outcome: game.end.map(|end| Outcome {
                winner: end.outcome.winner().map(Side::from),
                reason: Reason(end.outcome.reason()),
                cause: end.cause.filter(|cause| cause.adds_to_reason()).map(Cause::code),
            }),
            rematch: has_rematch.then(|| Rematch {
                offered_by: offer.map(|offer| offer.by.into()),
                expires_ms: offer.map(|offer| millis(offer.until.since(now))),
                game: game.rematch.game.map(|id| id.to_string()),
                declined,
            }),
        }
    }
}

impl From<&game::Seat> for Seat {
    fn from(seat: &game::Seat) -> Seat {
        Seat {
            name: seat.name.clone(),
            rating: seat.rating,
            rating_change: seat.rating_change,
            computer: seat.is_computer(),
            level: seat.level().map(|level| Opponent(level).code()),
            face: seat.face.clone(),
            guest: seat.role == Some(Role::Guest),
            pupil: seat.role == Some(Role::Pupil),
            deleted: seat.role == Some(Role::Deleted),
        }
    }
}
