//! A game as a row, and back.

use std::{error::Error, time::Duration};

use serde::{Deserialize, Serialize};
use sholo_guti_model::{
    PlayerId, UnknownCode,
    game::{Actor, End, GameState, Level, Offer, Rematch, Seat, Terms},
    time::{ServiceTime, WallTime, millis},
};
use sholo_guti_rules::{Clock, Game, Minutes, Outcome};
use sqlx::{Row, any::AnyRow};

use crate::connection::{flag, pack_sides, unpack_sides};

type Unreadable = Box<dyn Error + Send + Sync>;

/// A game's columns, with its players' names and faces. It is also how a game travels between nodes.
#[derive(Debug, Serialize, Deserialize)]
pub struct GameRow {
    pub(crate) id: String,
    pub(crate) version: i64,
    pub(crate) started_at: i64,
    pub(crate) minutes: i64,
    pub(crate) rated: bool,
    pub(crate) origin: String,
    pub(crate) seats: [SeatRow; 2],
    pub(crate) turn_start: i64,
    pub(crate) winner: Option<String>,
    pub(crate) reason: Option<String>,
    pub(crate) cause: Option<String>,
    pub(crate) ended_by: Option<String>,
    pub(crate) rematch_by: Option<String>,
    pub(crate) rematch_until: Option<i64>,
    pub(crate) rematch_leave_zen: bool,
    pub(crate) rematch_id: Option<String>,
    pub(crate) rematch_declined: i64,
    pub(crate) moves: String,
    #[serde(default)]
    pub(crate) voided: bool,
}

/// The columns of one side.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct SeatRow {
    pub player: Option<i64>,
    pub zen: Option<String>,
    pub name: Option<String>,
    pub role: Option<String>,
    #[serde(default)]
    pub is_bot: bool,
    pub face: Option<String>,
    pub rating: Option<i64>,
    pub rating_change: Option<i64>,
    pub ms: i64,
}

/// A query on a connection for rows that `GameRow::read` understands. PostgreSQL's may end otherwise.
///
/// SQLite can hold text that is not UTF-8, which would fail the whole query. So moves with a stray
/// byte are read as one unreadable move.
macro_rules! select_games {
    ($db:expr, $rest:literal $(, $on_postgres:literal)?) => {
        $db.dialect(
            concat!(select_games!(@"IIF(moves GLOB '*[^ -~]*', '?', moves) AS moves"), $rest),
            concat!(select_games!(@"moves"), $rest $(, $on_postgres)?),
        )
    };
    (@$moves:literal) => {
        concat!(
            "SELECT games.id, version, started_at, minutes, rated, origin, turn_start, winner,
                 reason, cause, ended_by, rematch_by, rematch_until, rematch_leave_zen, rematch_id,
                 rematch_declined, voided,
                 soldiers_id, soldiers_zen, soldiers_rating, soldiers_rating_change, soldiers_ms,
                 soldiers.name AS soldiers_name, soldiers.membership AS soldiers_role,
                 soldiers.face AS soldiers_face, soldiers.bot AS soldiers_bot,
                 t3rminators_id, t3rminators_zen, t3rminators_rating, t3rminators_rating_change,
                 t3rminators_ms, t3rminators.name AS t3rminators_name, t3rminators.bot AS t3rminators_bot,
                 t3rminators.membership AS t3rminators_role, t3rminators.face AS t3rminators_face, ",
            $moves,
            " FROM games
             LEFT JOIN players AS soldiers ON soldiers.id = soldiers_id
             LEFT JOIN players AS t3rminators ON t3rminators.id = t3rminators_id "
        )
    };
}
pub(crate) use select_games;

impl GameRow {
    pub(crate) fn read(row: &AnyRow) -> sqlx::Result<GameRow> {
        macro_rules! seat {
            ($side:literal) => {
                SeatRow {
                    player: row.try_get(concat!($side, "_id"))?,
                    zen: row.try_get(concat!($side, "_zen"))?,
                    name: row.try_get(concat!($side, "_name"))?,
                    role: row.try_get(concat!($side, "_role"))?,
                    is_bot: row.try_get::<Option<i64>, _>(concat!($side, "_bot"))? == Some(1),
                    face: row.try_get(concat!($side, "_face"))?,
                    rating: row.try_get(concat!($side, "_rating"))?,
                    rating_change: row.try_get(concat!($side, "_rating_change"))?,
                    ms: row.try_get(concat!($side, "_ms"))?,
                }
            };
        }
        Ok(GameRow {
            id: row.try_get("id")?,
            version: row.try_get("version")?,
            started_at: row.try_get("started_at")?,
            minutes: row.try_get("minutes")?,
            rated: flag(row, "rated")?,
            origin: row.try_get("origin")?,
            seats: [seat!("soldiers"), seat!("t3rminators")],
            turn_start: row.try_get("turn_start")?,
            winner: row.try_get("winner")?,
            reason: row.try_get("reason")?,
            cause: row.try_get("cause")?,
            ended_by: row.try_get("ended_by")?,
            rematch_by: row.try_get("rematch_by")?,
            rematch_until: row.try_get("rematch_until")?,
            rematch_leave_zen: flag(row, "rematch_leave_zen")?,
            rematch_id: row.try_get("rematch_id")?,
            rematch_declined: row.try_get("rematch_declined")?,
            moves: row.try_get("moves")?,
            voided: flag(row, "voided")?,
        })
    }

    /// The game that the row holds, or why it holds none.
    pub fn to_game(&self) -> Result<GameState, Unreadable> {
        let mut game = Game::new();
        for path in self.moves.split_ascii_whitespace() {
            game.play(path.parse()?).map_err(|why| format!("{path} is illegal: {why}"))?;
        }
        let [soldiers, t3rminators] = &self.seats;
        let time = |seat: &SeatRow| seat.ms.try_into().map(Duration::from_millis);
        let (minutes, origin) = (Minutes::try_from(self.minutes)?, self.origin.parse()?);
        Ok(GameState {
            id: self.id.parse()?,
            version: self.version,
            started_at: WallTime(self.started_at),
            terms: Terms { minutes, rated: self.rated, origin },
            seats: [soldiers.to_seat()?, t3rminators.to_seat()?],
            game,
            paths: self.moves.as_str().into(),
            clock: Clock { soldiers: time(soldiers)?, t3rminators: time(t3rminators)? },
            turn_start: ServiceTime(self.turn_start),
            end: self.end()?,
            rematch: self.rematch()?,
            is_voided: self.voided,
        })
    }

    pub(crate) fn end(&self) -> Result<Option<End>, Unreadable> {
        let Some(reason) = &self.reason else { return Ok(None) };
        let winner = self.winner.as_deref().map(str::parse).transpose()?;
        let outcome = Outcome::new(winner, reason.parse()?);
        Ok(Some(End {
            outcome: outcome.ok_or("its winner does not go with its reason")?,
            cause: self.cause.as_deref().and_then(|code| code.parse().ok()),
            by: self.ended_by.as_deref().map(str::parse).transpose()?,
        }))
    }

    fn rematch(&self) -> Result<Rematch, Unreadable> {
        let by = self.rematch_by.as_deref().map(str::parse).transpose()?;
        let leave_zen = self.rematch_leave_zen;
        let offer = |(by, until)| Offer { by, until: ServiceTime(until), leave_zen };
        Ok(Rematch {
            offer: by.zip(self.rematch_until).map(offer),
            game: self.rematch_id.as_deref().map(str::parse).transpose()?,
            declined: unpack_sides(self.rematch_declined),
        })
    }
}

impl SeatRow {
    fn of(seat: &Seat, clock: Duration) -> SeatRow {
        SeatRow {
            player: seat.player().map(|id| id.0),
            zen: seat.level().map(|level| level.code().into()),
            name: Some(seat.name.clone()),
            role: seat.role.map(|role| role.code().into()),
            is_bot: seat.is_bot,
            face: seat.face.clone(),
            rating: seat.rating,
            rating_change: seat.rating_change,
            ms: millis(clock),
        }
    }

    fn to_seat(&self) -> Result<Seat, Unreadable> {
        match (self.player, &self.name, &self.role, &self.zen) {
            (Some(id), Some(name), Some(role), _) => Ok(Seat {
                actor: Actor::Person(PlayerId(id)),
                name: name.clone(),
                role: Some(role.parse()?),
                is_bot: self.is_bot,
                face: self.face.clone(),
                rating: self.rating,
                rating_change: self.rating_change,
            }),
            (None, _, _, Some(code)) => {
                Ok(Seat::zen(Level::from_code(code).ok_or_else(|| UnknownCode(code.clone()))?))
            }
            _ => Err("one of its players is missing".into()),
        }
    }
}

impl From<&GameState> for GameRow {
    fn from(game: &GameState) -> GameRow {
        let ([soldiers, t3rminators], offer) = (&game.seats, game.rematch.offer);
        GameRow {
            id: game.id.to_string(),
            version: game.version,
            started_at: game.started_at.0,
            minutes: game.terms.minutes.get().into(),
            rated: game.terms.rated,
            origin: game.terms.origin.code().into(),
            seats: [
                SeatRow::of(soldiers, game.clock.soldiers),
                SeatRow::of(t3rminators, game.clock.t3rminators),
            ],
            turn_start: game.turn_start.0,
            winner: game.outcome().and_then(Outcome::winner).map(|side| side.code().into()),
            reason: game.outcome().map(|outcome| outcome.reason().code().into()),
            cause: game.end.and_then(|end| end.cause).map(|cause| cause.code().into()),
            ended_by: game.end.and_then(|end| end.by).map(|side| side.code().into()),
            rematch_by: offer.map(|offer| offer.by.code().into()),
            rematch_until: offer.map(|offer| offer.until.0),
            rematch_leave_zen: offer.is_some_and(|offer| offer.leave_zen),
            rematch_id: game.rematch.game.map(|id| id.to_string()),
            rematch_declined: pack_sides(game.rematch.declined),
            moves: game.paths.to_string(),
            voided: game.is_voided,
        }
    }
}
