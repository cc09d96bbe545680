//! A game as a row, and back.

use std::{error::Error, time::Duration};

use serde::{Deserialize, Serialize};
use sholo_guti_engine::Level;
use sholo_guti_rules::{Clock, Game, Minutes, Outcome, Side};
use sqlx::{FromRow, any::AnyRow};

use super::{
    Statement, damaged,
    players::{membership_word, read_membership},
};
use crate::{
    accounts::PlayerId,
    play::{Actor, Rematch, Seat, Table},
    time::{ServiceTime, WallTime, millis},
};

const LEVELS: [(Level, &str); 2] = [(Level::Calm, "calm"), (Level::Master, "master")];

type Damage = Box<dyn Error + Send + Sync>;

/// A game's columns, with its players' names. It is also how a game travels between nodes.
#[derive(FromRow, Serialize, Deserialize)]
pub struct GameRow {
    id: String,
    version: i64,
    started_at: i64,
    minutes: i64,
    soldiers_id: Option<i64>,
    soldiers_zen: Option<String>,
    soldiers_name: Option<String>,
    soldiers_membership: Option<String>,
    soldiers_rating: Option<i64>,
    soldiers_rating_change: Option<i64>,
    t3rminators_id: Option<i64>,
    t3rminators_zen: Option<String>,
    t3rminators_name: Option<String>,
    t3rminators_membership: Option<String>,
    t3rminators_rating: Option<i64>,
    t3rminators_rating_change: Option<i64>,
    soldiers_ms: i64,
    t3rminators_ms: i64,
    turn_start: i64,
    winner: Option<String>,
    reason: Option<String>,
    rematch_by: Option<String>,
    rematch_until: Option<i64>,
    rematch_id: Option<String>,
    moves: String,
}

/// A query for rows that `read` understands.
macro_rules! select_games {
    ($rest:literal) => {
        sqlx::query(concat!(
            "SELECT games.*, soldiers.name AS soldiers_name, t3rminators.name AS t3rminators_name,
                 soldiers.membership AS soldiers_membership,
                 t3rminators.membership AS t3rminators_membership
             FROM games
             LEFT JOIN players AS soldiers ON soldiers.id = soldiers_id
             LEFT JOIN players AS t3rminators ON t3rminators.id = t3rminators_id ",
            $rest
        ))
    };
}
pub(super) use select_games;

pub fn insert(table: &Table) -> Statement {
    let insert = sqlx::query(
        "INSERT INTO games (id, version, moves, soldiers_ms, t3rminators_ms, turn_start, deadline,
             started_at, minutes, soldiers_id, soldiers_zen, soldiers_rating,
             t3rminators_id, t3rminators_zen, t3rminators_rating)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)",
    );
    let insert =
        bind_progress(insert, table).bind(table.started_at.0).bind(i64::from(table.minutes.get()));
    table.seats.iter().fold(insert, |insert, seat| {
        insert.bind(seat.player().map(|id| id.0)).bind(zen_level(seat)).bind(seat.rating)
    })
}

/// Changes the row only if it still holds the version before.
pub fn update(table: &Table) -> Statement {
    let update = sqlx::query(
        "UPDATE games SET version = $2, moves = $3, soldiers_ms = $4, t3rminators_ms = $5,
             turn_start = $6, deadline = $7, winner = $8, reason = $9,
             soldiers_rating_change = $10, t3rminators_rating_change = $11
         WHERE id = $1 AND version = $2 - 1",
    );
    bind_progress(update, table)
        .bind(table.outcome.and_then(Outcome::winner).map(Side::code))
        .bind(table.outcome.map(|outcome| outcome.reason().code()))
        .bind(table.seat(Side::Soldiers).rating_change)
        .bind(table.seat(Side::T3rminators).rating_change)
}

/// Changes the row only if it still holds the version before.
pub fn update_rematch(table: &Table) -> Statement {
    let row = GameRow::from(table);
    sqlx::query(
        "UPDATE games SET version = $2, rematch_by = $3, rematch_until = $4, rematch_id = $5
         WHERE id = $1 AND version = $2 - 1",
    )
    .bind(table.id.as_str())
    .bind(table.version)
    .bind(row.rematch_by)
    .bind(row.rematch_until)
    .bind(row.rematch_id)
}

/// Binds `$1` to `$7`.
fn bind_progress(statement: Statement, table: &Table) -> Statement {
    statement
        .bind(table.id.as_str())
        .bind(table.version)
        .bind(&*table.paths)
        .bind(millis(table.clock.soldiers))
        .bind(millis(table.clock.t3rminators))
        .bind(table.turn_start.0)
        .bind(table.deadline().map(|deadline| deadline.0))
}

pub fn read(row: AnyRow) -> sqlx::Result<Table> {
    GameRow::from_row(&row)?.try_into().map_err(damaged)
}

fn zen_level(seat: &Seat) -> Option<&'static str> {
    LEVELS.iter().find(|(level, _)| seat.actor == Actor::Zen(*level)).map(|(_, name)| *name)
}

impl From<&Table> for GameRow {
    fn from(table: &Table) -> GameRow {
        let [soldiers, t3rminators] = &table.seats;
        let (offer, rematch_id) = match table.rematch {
            Some(Rematch::Offered { by, until }) => (Some((by, until)), None),
            Some(Rematch::Begun(game)) => (None, Some(game.to_string())),
            None => (None, None),
        };
        GameRow {
            id: table.id.to_string(),
            version: table.version,
            started_at: table.started_at.0,
            minutes: table.minutes.get().into(),
            soldiers_id: soldiers.player().map(|id| id.0),
            soldiers_zen: zen_level(soldiers).map(String::from),
            soldiers_name: Some(soldiers.name.clone()),
            soldiers_membership: soldiers.membership.map(|it| membership_word(it).into()),
            soldiers_rating: soldiers.rating,
            soldiers_rating_change: soldiers.rating_change,
            t3rminators_id: t3rminators.player().map(|id| id.0),
            t3rminators_zen: zen_level(t3rminators).map(String::from),
            t3rminators_name: Some(t3rminators.name.clone()),
            t3rminators_membership: t3rminators.membership.map(|it| membership_word(it).into()),
            t3rminators_rating: t3rminators.rating,
            t3rminators_rating_change: t3rminators.rating_change,
            soldiers_ms: millis(table.clock.soldiers),
            t3rminators_ms: millis(table.clock.t3rminators),
            turn_start: table.turn_start.0,
            winner: table.outcome.and_then(Outcome::winner).map(|side| side.code().into()),
            reason: table.outcome.map(|outcome| outcome.reason().code().into()),
            rematch_by: offer.map(|(by, _)| by.code().into()),
            rematch_until: offer.map(|(_, until)| until.0),
            rematch_id,
            moves: table.paths.to_string(),
        }
    }
}

impl TryFrom<GameRow> for Table {
    type Error = Damage;

    fn try_from(row: GameRow) -> Result<Table, Damage> {
        let mut game = Game::new();
        for path in row.moves.split_ascii_whitespace() {
            game.play(path.parse()?)?;
        }
        let time = |ms: i64| ms.try_into().map(Duration::from_millis);
        Ok(Table {
            id: row.id.parse()?,
            version: row.version,
            started_at: WallTime(row.started_at),
            minutes: Minutes::try_from(row.minutes)?,
            game,
            paths: row.moves.as_str().into(),
            clock: Clock {
                soldiers: time(row.soldiers_ms)?,
                t3rminators: time(row.t3rminators_ms)?,
            },
            turn_start: ServiceTime(row.turn_start),
            outcome: read_outcome(&row)?,
            rematch: read_rematch(&row)?,
            given_up_by: None,
            seats: [
                read_seat(
                    (row.soldiers_id, row.soldiers_name, row.soldiers_membership),
                    row.soldiers_zen,
                    [row.soldiers_rating, row.soldiers_rating_change],
                )?,
                read_seat(
                    (row.t3rminators_id, row.t3rminators_name, row.t3rminators_membership),
                    row.t3rminators_zen,
                    [row.t3rminators_rating, row.t3rminators_rating_change],
                )?,
            ],
        })
    }
}

fn read_seat(
    person: (Option<i64>, Option<String>, Option<String>),
    zen: Option<String>,
    [rating, rating_change]: [Option<i64>; 2],
) -> Result<Seat, Damage> {
    let (Some(id), Some(name), Some(membership)) = person else {
        let level = LEVELS.iter().find(|(_, name)| Some(*name) == zen.as_deref());
        return Ok(Seat::zen(level.ok_or("neither a player nor a level of Zen")?.0));
    };
    let (actor, membership) = (Actor::Person(PlayerId(id)), Some(read_membership(&membership)?));
    Ok(Seat { actor, name, membership, rating, rating_change })
}

fn read_outcome(row: &GameRow) -> Result<Option<Outcome>, Damage> {
    let Some(reason) = &row.reason else { return Ok(None) };
    let winner = row.winner.as_deref().map(str::parse).transpose()?;
    let outcome = Outcome::new(winner, reason.parse()?);
    Ok(Some(outcome.ok_or("a winner that does not go with the reason")?))
}

fn read_rematch(row: &GameRow) -> Result<Option<Rematch>, Damage> {
    Ok(match (&row.rematch_by, row.rematch_until) {
        (Some(by), Some(until)) => {
            Some(Rematch::Offered { by: by.parse()?, until: ServiceTime(until) })
        }
        _ => row.rematch_id.as_deref().map(str::parse).transpose()?.map(Rematch::Begun),
    })
}
