//! Games: their start, their changes, and what their end does to the players.

use std::sync::Arc;

use sholo_guti_rules::{Minutes, Outcome};
use sqlx::{Any, AnyConnection, Executor};

use super::{
    Statement, Store, StoreError, damaged,
    game_row::{self, select_games},
    players, seeks,
};
use crate::{
    accounts::{Player, PlayerId},
    error::Error,
    play::{GameId, Rematch, Table},
    time::{Moment, ServiceTime},
};

/// The two kinds of live game, of which a player may have one each.
pub(super) const AGAINST_PERSON: &str = "person";
pub(super) const AGAINST_ZEN: &str = "zen";

impl Store {
    pub async fn game(&self, id: GameId) -> Result<Option<Table>, StoreError> {
        Ok(game(&self.readers, id).await?)
    }

    pub async fn games_due(&self, by: ServiceTime) -> Result<Vec<GameId>, StoreError> {
        let due = sqlx::query_scalar("SELECT id FROM games WHERE deadline <= $1 ORDER BY deadline");
        let ids: Vec<String> = due.bind(by.0).fetch_all(&self.readers).await?;
        Ok(ids.iter().map(|id| id.parse()).collect::<Result<_, _>>().map_err(damaged)?)
    }

    pub async fn plays_a_person(&self, player: PlayerId) -> Result<bool, StoreError> {
        let live = self.readers.run(move |db| Box::pin(live_game(db, player, AGAINST_PERSON)));
        Ok(live.await?.is_some())
    }

    /// `None` if the player has a live game against Zen already.
    pub async fn start_against_zen(
        &self,
        player: PlayerId,
        lay_table: impl FnOnce(Player) -> Table + Clone + Send + 'static,
    ) -> Result<Option<Table>, StoreError> {
        let start = async move |db: &mut AnyConnection| {
            if live_game(db, player, AGAINST_ZEN).await?.is_some() {
                return Ok(None);
            }
            let table = lay_table(players::player(db, player).await?);
            start(db, &table, AGAINST_ZEN).await?;
            Ok(Some(table))
        };
        commit!(self, start)
    }

    /// Stores the next version of a live game. False if another change came first.
    pub async fn save_game(&self, table: Arc<Table>) -> Result<bool, StoreError> {
        let save = async move |db: &mut AnyConnection| save(db, &table).await;
        commit!(self, save)
    }

    /// Stores the next version of a finished game. False if another change came first.
    pub async fn save_rematch(&self, table: Arc<Table>) -> Result<bool, StoreError> {
        self.writer.execute(move || game_row::update_rematch(&table)).await
    }

    /// Puts off a deadline that falls by `horizon`. Of the nodes that try, one gets true.
    pub async fn claim_turn(
        &self,
        table: &Table,
        horizon: ServiceTime,
        until: ServiceTime,
    ) -> Result<bool, StoreError> {
        let (id, version) = (table.id, table.version);
        let claim = move || {
            sqlx::query(
                "UPDATE games SET deadline = $4 WHERE id = $1 AND version = $2 AND deadline <= $3",
            )
            .bind(id.as_str())
            .bind(version)
            .bind(horizon.0)
            .bind(until.0)
        };
        self.writer.execute(claim).await
    }

    /// The finished game and the new one, or `None` if another change came first.
    pub async fn begin_rematch(
        &self,
        ended: Table,
        people: [PlayerId; 2],
        now: Moment,
    ) -> Result<Option<[Table; 2]>, Error> {
        let begin = async move |db: &mut AnyConnection| {
            let current = sqlx::query("SELECT id FROM games WHERE id = $1 AND version = $2");
            let current = current.bind(ended.id.as_str()).bind(ended.version);
            if current.fetch_optional(&mut *db).await?.is_none() {
                return Ok(Ok(None));
            }
            let Some(new) = start_between(db, people, ended.minutes, now).await? else {
                return Ok(Err(Error::AlreadyPlaying));
            };
            let ended = ended.with_rematch(Some(Rematch::Begun(new.id)));
            game_row::update_rematch(&ended).execute(db).await?;
            Ok(Ok(Some([ended, new])))
        };
        commit!(self, begin)?
    }
}

pub(super) async fn game(
    db: impl Executor<'_, Database = Any>,
    id: GameId,
) -> sqlx::Result<Option<Table>> {
    let find = select_games!("WHERE games.id = $1").bind(id.as_str());
    find.try_map(game_row::read).fetch_optional(db).await
}

pub(super) async fn live_game(
    db: &mut AnyConnection,
    player: PlayerId,
    against: &str,
) -> sqlx::Result<Option<GameId>> {
    let find =
        sqlx::query_scalar("SELECT game_id FROM live_games WHERE player_id = $1 AND against = $2");
    let id: Option<String> = find.bind(player.0).bind(against).fetch_optional(db).await?;
    id.map(|id| id.parse()).transpose().map_err(damaged)
}

/// Starts a game between two people and ends their seeks. `None` if either plays a person already.
pub(super) async fn start_between(
    db: &mut AnyConnection,
    [one, other]: [PlayerId; 2],
    minutes: Minutes,
    now: Moment,
) -> sqlx::Result<Option<Table>> {
    let busy =
        sqlx::query("SELECT game_id FROM live_games WHERE player_id IN ($1, $2) AND against = $3");
    if busy.bind(one.0).bind(other.0).bind(AGAINST_PERSON).fetch_optional(&mut *db).await?.is_some()
    {
        return Ok(None);
    }
    let table = Table::between(players::both(db, [one, other]).await?, minutes, now);
    start(db, &table, AGAINST_PERSON).await?;
    let end_seeks = sqlx::query("DELETE FROM seeks WHERE player_id IN ($1, $2)");
    end_seeks.bind(one.0).bind(other.0).execute(db).await?;
    Ok(Some(table))
}

async fn start(db: &mut AnyConnection, table: &Table, against: &str) -> sqlx::Result<()> {
    game_row::insert(table).execute(&mut *db).await?;
    let seat = sqlx::query(
        "INSERT INTO live_games (player_id, against, game_id)
         SELECT id, $3, $4 FROM players WHERE id IN ($1, $2)",
    );
    bind_people(seat, table).bind(against).bind(table.id.as_str()).execute(db).await.map(drop)
}

/// Binds `$1` to the Soldiers' player and `$2` to the T3rminators', with null for Zen.
fn bind_people(statement: Statement, table: &Table) -> Statement {
    table.seats.iter().fold(statement, |it, seat| it.bind(seat.player().map(|id| id.0)))
}

pub(super) async fn save(db: &mut AnyConnection, table: &Table) -> sqlx::Result<bool> {
    let saved = game_row::update(table).execute(&mut *db).await?.rows_affected() > 0;
    if saved && let Some(outcome) = table.outcome {
        finish(db, table, outcome).await?;
    }
    Ok(saved)
}

async fn finish(db: &mut AnyConnection, table: &Table, outcome: Outcome) -> sqlx::Result<()> {
    let unseat = sqlx::query("DELETE FROM live_games WHERE game_id = $1");
    unseat.bind(table.id.as_str()).execute(&mut *db).await?;
    for (side, player) in table.people() {
        sqlx::query(
            "UPDATE players
             SET rating = rating + $2, wins = wins + $3, draws = draws + $4, losses = losses + $5
             WHERE id = $1",
        )
        .bind(player.0)
        .bind(table.seat(side).rating_change.unwrap_or(0))
        .bind(i64::from(outcome.winner() == Some(side)))
        .bind(i64::from(outcome == Outcome::Draw))
        .bind(i64::from(outcome.winner() == Some(!side)))
        .execute(&mut *db)
        .await?;
    }
    // Zen does not mind being left, and playing it makes no amends.
    if table.people().count() < 2 {
        return Ok(());
    }
    if outcome != Outcome::Abandoned {
        let forgive = sqlx::query("DELETE FROM abandoners WHERE player_id IN ($1, $2)");
        bind_people(forgive, table).execute(db).await?;
    } else if let Some(leaver) = table.given_up_by.and_then(|side| table.seat(side).player()) {
        seeks::note_abandoning(leaver, table.turn_start).execute(db).await?;
    }
    Ok(())
}
