//! Seeks. Pairing empties the table as fast as it fills, so it holds about one row a clock.

use sholo_guti_rules::Minutes;
use sqlx::AnyConnection;

use super::{
    Statement, Store, StoreError, damaged,
    games::{self, AGAINST_PERSON, AGAINST_ZEN},
};
use crate::{
    accounts::PlayerId,
    lobby::{Seek, Sought},
    play::Table,
    time::{Moment, ServiceTime},
};

type SeekRow = (i64, i64, i64, i64);

impl Store {
    /// One change from the look at the queue to the new game, so nobody is paired twice.
    pub async fn pair_or_wait(&self, seek: Seek, now: Moment) -> Result<Sought, StoreError> {
        let pair = async move |db: &mut AnyConnection| {
            if let Some(game) = games::live_game(db, seek.player, AGAINST_PERSON).await? {
                return Ok(Sought::Playing(game));
            }
            if let Some(other) = oldest_match(db, seek, now.service).await?
                && let Some(table) =
                    games::start_between(db, [other.player, seek.player], seek.minutes, now).await?
            {
                let mut called_off = Vec::new();
                for leaver in [other, seek].into_iter().filter(|seek| seek.leave_zen) {
                    called_off.extend(call_off_zen(db, leaver.player, now.service).await?);
                }
                return Ok(Sought::Paired(Box::new(table), called_off));
            }
            place(db, seek, now.service).await.map(|()| Sought::Waiting)
        };
        commit!(self, pair)
    }

    /// Those that have lapsed but are not yet removed are among them.
    pub async fn seeks(&self) -> Result<Vec<Seek>, StoreError> {
        let all = sqlx::query_as("SELECT player_id, minutes, deadline, leave_zen FROM seeks");
        let rows = all.fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(read).collect::<Result<_, _>>()?)
    }

    /// How many games in a row the player has abandoned, and when the latest.
    pub async fn abandoned_games(
        &self,
        player: PlayerId,
    ) -> Result<Option<(i64, ServiceTime)>, StoreError> {
        let find = sqlx::query_as("SELECT in_a_row, latest FROM abandoners WHERE player_id = $1");
        let found = find.bind(player.0).fetch_optional(&self.readers).await?;
        Ok(found.map(|(in_a_row, latest)| (in_a_row, ServiceTime(latest))))
    }

    pub async fn renew_seek(&self, player: PlayerId, until: ServiceTime) -> Result<(), StoreError> {
        let renew = "UPDATE seeks SET deadline = $2 WHERE player_id = $1 AND deadline < $2";
        self.writer.execute(move || sqlx::query(renew).bind(player.0).bind(until.0)).await.map(drop)
    }

    /// Nobody is paired with it any more, unless a node renews it before it is removed.
    pub async fn lapse_seek(&self, player: PlayerId, now: ServiceTime) -> Result<(), StoreError> {
        let lapse = "UPDATE seeks SET deadline = $2 WHERE player_id = $1 AND deadline > $2";
        self.writer.execute(move || sqlx::query(lapse).bind(player.0).bind(now.0)).await.map(drop)
    }

    /// False if there was none.
    pub async fn remove_seek(&self, player: PlayerId) -> Result<bool, StoreError> {
        let remove = "DELETE FROM seeks WHERE player_id = $1";
        self.writer.execute(move || sqlx::query(remove).bind(player.0)).await
    }

    /// Leaves a seek that was posted again in the meantime.
    pub async fn remove_lapsed_seek(
        &self,
        player: PlayerId,
        now: ServiceTime,
    ) -> Result<(), StoreError> {
        let remove = "DELETE FROM seeks WHERE player_id = $1 AND deadline <= $2";
        self.writer.execute(move || sqlx::query(remove).bind(player.0).bind(now.0)).await.map(drop)
    }
}

pub(super) fn note_abandoning(player: PlayerId, now: ServiceTime) -> Statement {
    sqlx::query(
        "INSERT INTO abandoners (player_id, in_a_row, latest) VALUES ($1, 1, $2)
         ON CONFLICT (player_id) DO UPDATE SET in_a_row = abandoners.in_a_row + 1, latest = $2",
    )
    .bind(player.0)
    .bind(now.0)
}

fn read((player, minutes, deadline, leave_zen): SeekRow) -> sqlx::Result<Seek> {
    Ok(Seek {
        player: PlayerId(player),
        minutes: Minutes::try_from(minutes).map_err(damaged)?,
        deadline: ServiceTime(deadline),
        leave_zen: leave_zen != 0,
    })
}

async fn oldest_match(
    db: &mut AnyConnection,
    seek: Seek,
    now: ServiceTime,
) -> sqlx::Result<Option<Seek>> {
    let find = sqlx::query_as(
        "SELECT player_id, minutes, deadline, leave_zen FROM seeks
         WHERE player_id <> $1 AND minutes = $2 AND deadline > $3 ORDER BY queued LIMIT 1",
    )
    .bind(seek.player.0)
    .bind(i64::from(seek.minutes.get()))
    .bind(now.0);
    find.fetch_optional(db).await?.map(read).transpose()
}

async fn call_off_zen(
    db: &mut AnyConnection,
    player: PlayerId,
    now: ServiceTime,
) -> sqlx::Result<Option<Table>> {
    let Some(id) = games::live_game(db, player, AGAINST_ZEN).await? else { return Ok(None) };
    // On PostgreSQL a move may come between the read and the write.
    while let Some(table) = games::game(&mut *db, id).await? {
        let table = table.called_off(now);
        if games::save(db, &table).await? {
            return Ok(Some(table));
        }
    }
    Ok(None)
}

/// A renewal keeps its place in the queue. Other minutes are another queue.
async fn place(db: &mut AnyConnection, seek: Seek, now: ServiceTime) -> sqlx::Result<()> {
    let place = sqlx::query(
        "INSERT INTO seeks (player_id, minutes, queued, deadline, leave_zen)
         VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (player_id) DO UPDATE SET
             queued = CASE WHEN seeks.minutes = $2 THEN seeks.queued ELSE $3 END,
             minutes = $2, deadline = $4, leave_zen = $5",
    )
    .bind(seek.player.0)
    .bind(i64::from(seek.minutes.get()))
    .bind(now.0)
    .bind(seek.deadline.0)
    .bind(i64::from(seek.leave_zen));
    place.execute(db).await.map(drop)
}
