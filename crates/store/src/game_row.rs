//! A game as a row, and back.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sholo_guti_model::{
    GameId, PlayerId, UnknownCode,
    circle::Circle,
    game::{Actor, End, GameState, Level, Offer, Rematch, Seat, Terms},
    time::{ServiceTime, WallTime, millis},
};
use sholo_guti_rules::{Clock, Game, Minutes, Outcome};
use sqlx::any::AnyRow;

use crate::{
    Connection,
    connection::{pack_sides, unpack_sides},
    rows::{Row, Unreadable, row},
};

row! {
    /// Codes are kept as text, so that what is left of a damaged game can be read.
    #[derive(Debug)]
    pub(crate) struct GameColumns in "games" by "id" {
        id: GameId,
        started_at: WallTime,
        minutes: i64,
        rated: bool,
        origin: String,
        soldiers_id: Option<PlayerId>,
        soldiers_zen: Option<String>,
        soldiers_rating: Option<i64>,
        soldiers_rating_change: Option<i64>,
        t3rminators_id: Option<PlayerId>,
        t3rminators_zen: Option<String>,
        t3rminators_rating: Option<i64>,
        t3rminators_rating_change: Option<i64>,
        version: i64,
        moves: String,
        soldiers_ms: i64,
        t3rminators_ms: i64,
        turn_start: ServiceTime,
        /// True or null.
        in_play: Option<bool>,
        winner: Option<String>,
        reason: Option<String>,
        cause: Option<String>,
        ended_by: Option<String>,
        rematch_by: Option<String>,
        rematch_until: Option<ServiceTime>,
        rematch_leave_zen: bool,
        rematch_id: Option<String>,
        rematch_declined: i64,
        voided: bool,
    }
}

/// The columns that `live_states` has in the place of a live game's own.
pub(crate) const LIVE_COLUMNS: &str = "version, moves, soldiers_ms, t3rminators_ms, turn_start";

/// How a seat's player is shown now. It is read as JSON.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Shown {
    name: String,
    role: String,
    bot: i64,
    face: Option<String>,
    class: Option<String>,
}

/// A game's columns, with its players' names and faces. It is also how a game travels between nodes.
#[derive(Debug, Serialize, Deserialize)]
pub struct GameRow {
    pub(crate) columns: GameColumns,
    shown: [Option<Shown>; 2],
}

impl Connection {
    /// SQL for rows that `GameRow::read` understands, up to the WHERE.
    pub(crate) fn select_games(&self) -> String {
        self.select_games_with("live_states")
    }

    /// The same, with another query in the place of `live_states`.
    pub(crate) fn select_games_with(&self, live_states: &str) -> String {
        let column = |&(name, _): &(&str, bool)| {
            let latest = format!("COALESCE(live.{name}, games.{name})");
            match name {
                // SQLite can hold text that is not UTF-8, which would fail the whole query. So moves
                // with a stray byte are read as one unreadable move.
                "moves" if !self.is_postgres() => {
                    format!("IIF({latest} GLOB '*[^ -~]*', '?', {latest}) AS moves")
                }
                _ if LIVE_COLUMNS.split(", ").any(|live| live == name) => {
                    format!("{latest} AS {name}")
                }
                _ => format!("games.{name}"),
            }
        };
        let columns: Vec<_> = GameColumns::FIELDS.iter().map(column).collect();
        let array = self.pick("json_array", "json_build_array");
        let shown = |side| {
            format!(
                "(SELECT CAST({array}(name, membership, bot, face, class_id) AS TEXT) FROM players WHERE id = {side}_id)"
            )
        };
        format!(
            "SELECT {}, {} AS soldiers, {} AS t3rminators
             FROM games LEFT JOIN {live_states} AS live ON live.game_id = games.id",
            columns.join(", "),
            shown("soldiers"),
            shown("t3rminators"),
        )
    }
}

impl GameRow {
    pub(crate) fn read(row: &AnyRow) -> Result<GameRow, Unreadable> {
        let shown = |side| -> Result<Option<Shown>, Unreadable> {
            let json: Option<String> = sqlx::Row::try_get(row, side)?;
            Ok(json.map(|json| serde_json::from_str(&json)).transpose()?)
        };
        Ok(GameRow {
            columns: GameColumns::read(row)?,
            shown: [shown("soldiers")?, shown("t3rminators")?],
        })
    }

    /// The game that the row holds, or why it holds none.
    pub fn to_game(&self) -> Result<GameState, Unreadable> {
        let (row, mut game) = (&self.columns, Game::new());
        for path in row.moves.split_ascii_whitespace() {
            game.play(path.parse()?).map_err(|why| format!("{path} is illegal: {why}"))?;
        }
        let time = |ms: i64| ms.try_into().map(Duration::from_millis);
        let (minutes, origin) = (Minutes::try_from(row.minutes)?, row.origin.parse()?);
        let soldiers = Seat {
            rating: row.soldiers_rating,
            rating_change: row.soldiers_rating_change,
            ..seat(row.soldiers_id, &self.shown[0], &row.soldiers_zen)?
        };
        let t3rminators = Seat {
            rating: row.t3rminators_rating,
            rating_change: row.t3rminators_rating_change,
            ..seat(row.t3rminators_id, &self.shown[1], &row.t3rminators_zen)?
        };
        Ok(GameState {
            id: row.id,
            version: row.version,
            started_at: row.started_at,
            terms: Terms { minutes, rated: row.rated, origin },
            seats: [soldiers, t3rminators],
            game,
            paths: row.moves.as_str().into(),
            clock: Clock {
                soldiers: time(row.soldiers_ms)?,
                t3rminators: time(row.t3rminators_ms)?,
            },
            turn_start: row.turn_start,
            end: row.end()?,
            rematch: row.rematch()?,
            is_voided: row.voided,
        })
    }
}

/// A seat with no rating.
fn seat(
    player: Option<PlayerId>,
    shown: &Option<Shown>,
    zen: &Option<String>,
) -> Result<Seat, Unreadable> {
    match (player, shown, zen) {
        (Some(id), Some(shown), _) => Ok(Seat {
            actor: Actor::Person(id),
            name: shown.name.clone(),
            role: Some(shown.role.parse()?),
            circle: Circle::of(
                shown.role.parse()?,
                shown.class.as_deref().map(str::parse).transpose()?,
            ),
            is_bot: shown.bot == 1,
            face: shown.face.clone(),
            rating: None,
            rating_change: None,
        }),
        (None, _, Some(code)) => {
            Ok(Seat::zen(Level::from_code(code).ok_or_else(|| UnknownCode(code.clone()))?))
        }
        _ => Err("one of its players is missing".into()),
    }
}

impl GameColumns {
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
        let offer = |(by, until)| Offer { by, until, leave_zen: self.rematch_leave_zen };
        Ok(Rematch {
            offer: by.zip(self.rematch_until).map(offer),
            game: self.rematch_id.as_deref().map(str::parse).transpose()?,
            declined: unpack_sides(self.rematch_declined),
        })
    }
}

impl From<&GameState> for GameColumns {
    fn from(game: &GameState) -> GameColumns {
        let ([soldiers, t3rminators], offer) = (&game.seats, game.rematch.offer);
        GameColumns {
            id: game.id,
            started_at: game.started_at,
            minutes: game.terms.minutes.get().into(),
            rated: game.terms.rated,
            origin: game.terms.origin.code().into(),
            soldiers_id: soldiers.player(),
            soldiers_zen: soldiers.level().map(|level| level.code().into()),
            soldiers_rating: soldiers.rating,
            soldiers_rating_change: soldiers.rating_change,
            t3rminators_id: t3rminators.player(),
            t3rminators_zen: t3rminators.level().map(|level| level.code().into()),
            t3rminators_rating: t3rminators.rating,
            t3rminators_rating_change: t3rminators.rating_change,
            version: game.version,
            moves: game.paths.to_string(),
            soldiers_ms: millis(game.clock.soldiers),
            t3rminators_ms: millis(game.clock.t3rminators),
            turn_start: game.turn_start,
            in_play: game.end.is_none().then_some(true),
            winner: game.outcome().and_then(Outcome::winner).map(|side| side.code().into()),
            reason: game.outcome().map(|outcome| outcome.reason().code().into()),
            cause: game.end.and_then(|end| end.cause).map(|cause| cause.code().into()),
            ended_by: game.end.and_then(|end| end.by).map(|side| side.code().into()),
            rematch_by: offer.map(|offer| offer.by.code().into()),
            rematch_until: offer.map(|offer| offer.until),
            rematch_leave_zen: offer.is_some_and(|offer| offer.leave_zen),
            rematch_id: game.rematch.game.map(|id| id.to_string()),
            rematch_declined: pack_sides(game.rematch.declined),
            voided: game.is_voided,
        }
    }
}

impl From<&GameState> for GameRow {
    fn from(game: &GameState) -> GameRow {
        let shown = |seat: &Seat| {
            let (role, bot) = (seat.role?.code().into(), seat.is_bot.into());
            let class = seat.circle.class().map(|id| id.to_string());
            Some(Shown { name: seat.name.clone(), role, bot, face: seat.face.clone(), class })
        };
        GameRow { columns: game.into(), shown: game.seats.each_ref().map(shown) }
    }
}
