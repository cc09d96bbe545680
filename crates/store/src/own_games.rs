//! The games that players have played on their devices.

use sholo_guti_model::{
    PlayerId, UnknownCode, game::Level, long_job::SLICE, own_game::OwnGame, time::WallTime,
};
use sholo_guti_rules::{Minutes, Outcome};
use sqlx::any::AnyRow;

use crate::{
    Connection, StoreError, Transaction,
    damage::log_once,
    rows::{Row, Unreadable, get, row, select},
};

row! {
    struct OwnGameRow in "own_games" by "player_id, key" {
        player_id: PlayerId,
        key: String,
        played_at: WallTime,
        arrival: i64,
        level: String,
        side: String,
        minutes: Option<Minutes>,
        moves: String,
        winner: Option<String>,
        reason: String,
    }
}

/// A game in the list, after which a page goes on.
#[derive(Clone, Copy, Debug)]
pub struct OwnGamesCursor {
    pub played_at: WallTime,
    pub arrival: i64,
}

/// One page of the list. It leaves out games that cannot be read, so it may be short.
pub struct OwnGamesPage {
    pub games: Vec<OwnGame>,
    /// `None` on the last page.
    pub next: Option<OwnGamesCursor>,
}

impl Connection {
    /// A player's own games, newest first.
    pub async fn own_games(
        &mut self,
        player: PlayerId,
        after: Option<OwnGamesCursor>,
        limit: usize,
    ) -> Result<OwnGamesPage, StoreError> {
        let (time, arrival) = after.map_or((i64::MAX, 0), |last| (last.played_at.0, last.arrival));
        let list = select::<OwnGameRow>(
            "WHERE player_id = $1 AND (played_at, arrival) < ($2, $3)
             ORDER BY played_at DESC, arrival DESC LIMIT $4",
        );
        let list = list.bind(player.0).bind(time).bind(arrival).bind(limit as i64 + 1);
        let rows = self.rows(list).await?;
        let next = match rows.get(limit - 1).filter(|_| rows.len() > limit) {
            Some(last) => Some(OwnGamesCursor {
                played_at: get(last, "played_at")?,
                arrival: get(last, "arrival")?,
            }),
            None => None,
        };
        Ok(OwnGamesPage { games: rows.iter().take(limit).filter_map(read_sound).collect(), next })
    }

    /// The player's game with this key, unless there is none that can be read.
    pub async fn own_game(
        &mut self,
        player: PlayerId,
        key: &str,
    ) -> Result<Option<OwnGame>, StoreError> {
        let find = select::<OwnGameRow>("WHERE player_id = $1 AND key = $2");
        Ok(self.rows(find.bind(player.0).bind(key)).await?.first().and_then(read_sound))
    }
}

impl Transaction {
    /// Stores a game, in the place of any with its key.
    pub async fn save_own_game(
        &mut self,
        player_id: PlayerId,
        game: &OwnGame,
    ) -> Result<(), StoreError> {
        let next = sqlx::query(
            "SELECT COALESCE(MAX(arrival), 0) + 1 AS next FROM own_games
             WHERE player_id = $1 AND played_at = $2",
        );
        let next = next.bind(player_id.0).bind(game.played_at.0);
        let row = OwnGameRow {
            player_id,
            key: game.key.clone(),
            played_at: game.played_at,
            arrival: self.one(next, |row| get(row, "next")).await?,
            level: game.level.code().into(),
            side: game.side.code().into(),
            minutes: game.minutes,
            moves: game.paths.clone(),
            winner: game.outcome.winner().map(|side| side.code().into()),
            reason: game.outcome.reason().code().into(),
        };
        self.save(&[row]).await
    }

    /// Removes a slice of a player's games, but none of the latest `kept`. Returns whether more
    /// may be left.
    pub async fn remove_own_games_beyond(
        &mut self,
        player: PlayerId,
        kept: usize,
    ) -> Result<bool, StoreError> {
        // A plan that was made for an empty table would otherwise find them anew for every game.
        let remove = sqlx::query(
            "WITH gone AS MATERIALIZED (SELECT played_at, arrival FROM own_games WHERE player_id = $1
                 ORDER BY played_at DESC, arrival DESC LIMIT $2 OFFSET $3)
             DELETE FROM own_games WHERE player_id = $1 AND (played_at, arrival) IN (SELECT * FROM gone)",
        );
        let remove = remove.bind(player.0).bind(SLICE as i64).bind(kept as i64);
        Ok(self.run(remove).await? == SLICE as u64)
    }
}

fn read_sound(row: &AnyRow) -> Option<OwnGame> {
    read(row).map_err(|why| log_once(format!("a damaged row of own_games is left out: {why}"))).ok()
}

fn read(row: &AnyRow) -> Result<OwnGame, Unreadable> {
    let row = OwnGameRow::read(row)?;
    let winner = row.winner.as_deref().map(str::parse).transpose()?;
    let outcome = Outcome::new(winner, row.reason.parse()?);
    Ok(OwnGame {
        key: row.key,
        level: Level::from_code(&row.level).ok_or(UnknownCode(row.level))?,
        side: row.side.parse()?,
        minutes: row.minutes,
        paths: row.moves,
        played_at: row.played_at,
        outcome: outcome.ok_or("its winner does not go with its reason")?,
    })
}
