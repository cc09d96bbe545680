//! A game as a row, and back.

use std::{fmt::Write, time::Duration};

use sholo_guti_engine::Level;
use sholo_guti_rules::{Clock, Game, Minutes, Outcome, Side};
use sqlx::{Row, any::AnyRow};

use super::{Statement, damaged, parse_column, players::read_membership};
use crate::{
    accounts::PlayerId,
    play::{Actor, Rematch, Seat, Table},
    time::{ServiceTime, WallTime, millis},
};

const LEVELS: [(Level, &str); 2] = [(Level::Calm, "calm"), (Level::Master, "master")];

/// A side's columns, as `read_seat` takes them.
macro_rules! seat_columns {
    ($side:literal) => {
        [
            concat!($side, "_id"),
            concat!($side, "_zen"),
            concat!($side, "_name"),
            concat!($side, "_membership"),
            concat!($side, "_rating"),
            concat!($side, "_rating_change"),
        ]
    };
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
        let zen = LEVELS.iter().find(|(level, _)| seat.actor == Actor::Zen(*level));
        insert.bind(seat.player().map(|id| id.0)).bind(zen.map(|(_, name)| *name)).bind(seat.rating)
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
    let (by, until, game) = match &table.rematch {
        Some(Rematch::Offered { by, until }) => (Some(by.code()), Some(until.0), None),
        Some(Rematch::Begun(game)) => (None, None, Some(game.as_str())),
        None => (None, None, None),
    };
    sqlx::query(
        "UPDATE games SET version = $2, rematch_by = $3, rematch_until = $4, rematch_id = $5
         WHERE id = $1 AND version = $2 - 1",
    )
    .bind(table.id.as_str())
    .bind(table.version)
    .bind(by)
    .bind(until)
    .bind(game)
}

/// Binds `$1` to `$7`.
fn bind_progress(statement: Statement, table: &Table) -> Statement {
    let mut moves = String::new();
    for path in table.game.moves() {
        let _ = write!(moves, "{path} ");
    }
    statement
        .bind(table.id.as_str())
        .bind(table.version)
        .bind(moves.trim_end())
        .bind(millis(table.clock.soldiers))
        .bind(millis(table.clock.t3rminators))
        .bind(table.turn_start.0)
        .bind(table.deadline().map(|deadline| deadline.0))
}

pub fn read(row: AnyRow) -> sqlx::Result<Table> {
    let mut game = Game::new();
    for path in row.try_get::<String, _>("moves")?.split_ascii_whitespace() {
        game.play(path.parse().map_err(damaged)?).map_err(damaged)?;
    }
    let time = |column: &str| -> sqlx::Result<Duration> {
        Ok(Duration::from_millis(row.try_get::<i64, _>(column)?.try_into().map_err(damaged)?))
    };
    Ok(Table {
        id: row.try_get::<String, _>("id")?.parse().map_err(damaged)?,
        version: row.try_get("version")?,
        started_at: WallTime(row.try_get("started_at")?),
        minutes: Minutes::try_from(row.try_get::<i64, _>("minutes")?).map_err(damaged)?,
        seats: [
            read_seat(&row, seat_columns!("soldiers"))?,
            read_seat(&row, seat_columns!("t3rminators"))?,
        ],
        game,
        clock: Clock { soldiers: time("soldiers_ms")?, t3rminators: time("t3rminators_ms")? },
        turn_start: ServiceTime(row.try_get("turn_start")?),
        outcome: read_outcome(&row)?,
        rematch: read_rematch(&row)?,
        given_up_by: None,
    })
}

fn read_seat(row: &AnyRow, columns: [&str; 6]) -> sqlx::Result<Seat> {
    let [id, zen, name, membership, rating, rating_change] = columns;
    if let Some(zen) = row.try_get::<Option<String>, _>(zen)? {
        let level = LEVELS.iter().find(|(_, name)| *name == zen);
        return Ok(Seat::zen(level.ok_or_else(|| damaged("an unknown level of Zen"))?.0));
    }
    Ok(Seat {
        actor: Actor::Person(PlayerId(row.try_get(id)?)),
        name: row.try_get(name)?,
        membership: Some(read_membership(&row.try_get::<String, _>(membership)?)?),
        rating: row.try_get(rating)?,
        rating_change: row.try_get(rating_change)?,
    })
}

fn read_outcome(row: &AnyRow) -> sqlx::Result<Option<Outcome>> {
    let Some(reason) = parse_column(row, "reason")? else { return Ok(None) };
    let outcome = Outcome::new(parse_column(row, "winner")?, reason);
    outcome.map(Some).ok_or_else(|| damaged("a winner that does not go with the reason"))
}

fn read_rematch(row: &AnyRow) -> sqlx::Result<Option<Rematch>> {
    Ok(match parse_column(row, "rematch_by")? {
        Some(by) => {
            Some(Rematch::Offered { by, until: ServiceTime(row.try_get("rematch_until")?) })
        }
        None => parse_column(row, "rematch_id")?.map(Rematch::Begun),
    })
}
