//! Tournaments. One is always read whole, and only what has changed in it is written.

mod lists;
mod read;
mod write;

use std::time::Duration;

use sholo_guti_model::{
    UnknownCode,
    time::ServiceTime,
    tournament::{Phase, Settings},
};
use sqlx::{Row, any::AnyRow};

pub use self::lists::TournamentList;
use crate::connection::{flag, minutes, parsed, unreadable};

/// A phase as the columns `phase` and `next_round`.
fn phase_columns(phase: Phase) -> (&'static str, Option<i64>) {
    match phase {
        Phase::Idle => ("idle", None),
        Phase::Countdown(at) => ("countdown", Some(at.0)),
        Phase::Paused => ("paused", None),
        Phase::ShortOfPlayers => ("short-of-players", None),
        Phase::PutOff(at) => ("put-off", Some(at.0)),
        Phase::Finished => ("finished", None),
    }
}

fn read_phase(row: &AnyRow) -> sqlx::Result<Phase> {
    let (code, at): (String, Option<i64>) = (row.try_get("phase")?, row.try_get("next_round")?);
    let timed = [Phase::Countdown, Phase::PutOff].map(|phase| phase(ServiceTime(at.unwrap_or(0))));
    let others = [Phase::Idle, Phase::Paused, Phase::ShortOfPlayers, Phase::Finished];
    let found = timed.into_iter().chain(others).find(|&phase| phase_columns(phase).0 == code);
    found.ok_or_else(|| unreadable(UnknownCode(code)))
}

fn read_settings(row: &AnyRow) -> sqlx::Result<Settings> {
    let count = |column| {
        let number: Option<i64> = row.try_get(column)?;
        number.map(u32::try_from).transpose().map_err(unreadable)
    };
    Ok(Settings {
        name: row.try_get("name")?,
        system: parsed(row, "system")?,
        minutes: minutes(row, "minutes")?,
        rated: flag(row, "rated")?,
        rounds: count("planned_rounds")?.map(|rounds| rounds as usize),
        break_length: count("break_ms")?.map(|ms| Duration::from_millis(ms.into())),
    })
}
