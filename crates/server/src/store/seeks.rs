//! Seeks. Pairing empties the table as fast as it fills, so it holds about one row a clock.

use sholo_guti_rules::Minutes;
use sqlx::{Any, AnyConnection, any::AnyArguments, query::Query};

use super::{
    Store, StoreError, damaged,
    games::{self, AGAINST_PERSON},
    players,
};
use crate::{
    accounts::{Player, PlayerId},
    lobby::{Seek, Sought},
    play::Table,
    time::ServiceTime,
};

impl Store {
    /// One change from the look at the queue to the new game, so nobody is paired twice.
    pub async fn pair_or_wait(
        &self,
        seek: Seek,
        now: ServiceTime,
        lay_table: impl FnOnce([Player; 2]) -> Table + Send + 'static,
    ) -> Result<Sought, StoreError> {
        let pair = async move |db: &mut AnyConnection| {
            if let Some(game) = games::live_game(db, seek.player, AGAINST_PERSON).await? {
                return Ok(Sought::Playing(game));
            }
            let Some(opponent) = take_oldest_match(db, seek, now).await? else {
                place(db, seek, now).await?;
                return Ok(Sought::Waiting);
            };
            remove(seek.player).execute(&mut *db).await?;
            let opponent = players::player(db, opponent).await?;
            let table = lay_table([opponent, players::player(db, seek.player).await?]);
            games::start(db, &table, AGAINST_PERSON).await?;
            Ok(Sought::Paired(Box::new(table)))
        };
        self.writer.write(|db| Box::pin(pair(db))).await
    }

    /// Those that have lapsed but are not yet removed are among them.
    pub async fn seeks(&self) -> Result<Vec<Seek>, StoreError> {
        let all = sqlx::query_as("SELECT player_id, minutes, deadline FROM seeks");
        let rows: Vec<(i64, i64, i64)> = all.fetch_all(&self.readers).await?;
        let read = |(player, minutes, deadline): (i64, i64, i64)| {
            let minutes = Minutes::try_from(minutes).map_err(damaged)?;
            Ok(Seek { player: PlayerId(player), minutes, deadline: ServiceTime(deadline) })
        };
        rows.into_iter().map(read).collect()
    }

    pub async fn renew_seek(&self, player: PlayerId, until: ServiceTime) -> Result<(), StoreError> {
        let renew =
            sqlx::query("UPDATE seeks SET deadline = $2 WHERE player_id = $1 AND deadline < $2");
        self.writer.execute(renew.bind(player.0).bind(until.0)).await.map(drop)
    }

    /// False if there was none.
    pub async fn remove_seek(&self, player: PlayerId) -> Result<bool, StoreError> {
        self.writer.execute(remove(player)).await
    }

    /// Leaves a seek that was posted again in the meantime.
    pub async fn remove_lapsed_seek(
        &self,
        player: PlayerId,
        now: ServiceTime,
    ) -> Result<(), StoreError> {
        let remove = sqlx::query("DELETE FROM seeks WHERE player_id = $1 AND deadline <= $2");
        self.writer.execute(remove.bind(player.0).bind(now.0)).await.map(drop)
    }
}

fn remove(player: PlayerId) -> Query<'static, Any, AnyArguments> {
    sqlx::query("DELETE FROM seeks WHERE player_id = $1").bind(player.0)
}

async fn take_oldest_match(
    db: &mut AnyConnection,
    seek: Seek,
    now: ServiceTime,
) -> sqlx::Result<Option<PlayerId>> {
    let take = sqlx::query_scalar(
        "DELETE FROM seeks WHERE player_id = (
             SELECT player_id FROM seeks WHERE player_id <> $1 AND minutes = $2 AND deadline > $3
             ORDER BY queued LIMIT 1)
         RETURNING player_id",
    )
    .bind(seek.player.0)
    .bind(i64::from(seek.minutes.get()))
    .bind(now.0);
    Ok(take.fetch_optional(db).await?.map(PlayerId))
}

/// A renewal keeps its place in the queue. Other minutes are another queue.
async fn place(db: &mut AnyConnection, seek: Seek, now: ServiceTime) -> sqlx::Result<()> {
    let place = sqlx::query(
        "INSERT INTO seeks (player_id, minutes, queued, deadline) VALUES ($1, $2, $3, $4)
         ON CONFLICT (player_id) DO UPDATE SET
             queued = CASE WHEN seeks.minutes = $2 THEN seeks.queued ELSE $3 END,
             minutes = $2, deadline = $4",
    )
    .bind(seek.player.0)
    .bind(i64::from(seek.minutes.get()))
    .bind(now.0)
    .bind(seek.deadline.0);
    place.execute(db).await.map(drop)
}
