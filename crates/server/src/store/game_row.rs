//! A game as a row, and back.

use std::{fmt::Write, time::Duration};

use sholo_guti_engine::Level;
use sholo_guti_rules::{Clock, Game, Minutes, Outcome, Side};
use sqlx::{
    Any, Row,
    any::{AnyArguments, AnyRow},
    query::Query,
};

use super::damaged;
use crate::{
    accounts::PlayerId,
    play::{Actor, Seat, Table},
    time::{ServiceTime, WallTime, millis},
};

type Statement = Query<'static, Any, AnyArguments>;

const LEVELS: [(Level, &str); 2] = [(Level::Calm, "calm"), (Level::Master, "master")];

/// Each side's columns, as `read_seat` takes them.
const SEAT_COLUMNS: [[&str; 5]; 2] = [
    ["soldiers_id", "soldiers_zen", "soldiers_name", "soldiers_rating", "soldiers_rating_change"],
    [
        "t3rminators_id",
        "t3rminators_zen",
        "t3rminators_name",
        "t3rminators_rating",
        "t3rminators_rating_change",
    ],
];

/// A query for rows that `read` understands.
macro_rules! select_games {
    ($rest:literal) => {
        sqlx::query(concat!(
            "SELECT games.*, soldiers.name AS soldiers_name, t3rminators.name AS t3rminators_name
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

/// Changes the row only if it still holds the version `from`.
pub fn update(table: &Table, from: i64) -> Statement {
    let update = sqlx::query(
        "UPDATE games SET version = $2, moves = $3, soldiers_ms = $4, t3rminators_ms = $5,
             turn_start = $6, deadline = $7, winner = $8, reason = $9,
             soldiers_rating_change = $10, t3rminators_rating_change = $11
         WHERE id = $1 AND version = $12",
    );
    bind_progress(update, table)
        .bind(table.outcome.and_then(Outcome::winner).map(Side::code))
        .bind(table.outcome.map(|outcome| outcome.reason().code()))
        .bind(table.seat(Side::Soldiers).rating_change)
        .bind(table.seat(Side::T3rminators).rating_change)
        .bind(from)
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
        seats: [read_seat(&row, Side::Soldiers)?, read_seat(&row, Side::T3rminators)?],
        game,
        clock: Clock { soldiers: time("soldiers_ms")?, t3rminators: time("t3rminators_ms")? },
        turn_start: ServiceTime(row.try_get("turn_start")?),
        outcome: read_outcome(&row)?,
    })
}

fn read_seat(row: &AnyRow, side: Side) -> sqlx::Result<Seat> {
    let [id, zen, name, rating, rating_change] = SEAT_COLUMNS[side as usize];
    if let Some(zen) = row.try_get::<Option<String>, _>(zen)? {
        let level = LEVELS.iter().find(|(_, name)| *name == zen);
        return Ok(Seat::zen(level.ok_or_else(|| damaged("an unknown level of Zen"))?.0));
    }
    Ok(Seat {
        actor: Actor::Person(PlayerId(row.try_get(id)?)),
        name: row.try_get(name)?,
        rating: row.try_get(rating)?,
        rating_change: row.try_get(rating_change)?,
    })
}

fn read_outcome(row: &AnyRow) -> sqlx::Result<Option<Outcome>> {
    let Some(reason) = row.try_get::<Option<String>, _>("reason")? else { return Ok(None) };
    let winner: Option<String> = row.try_get("winner")?;
    let winner = winner.map(|side| side.parse()).transpose().map_err(damaged)?;
    let outcome = Outcome::new(winner, reason.parse().map_err(damaged)?);
    outcome.map(Some).ok_or_else(|| damaged("a winner that does not go with the reason"))
}
