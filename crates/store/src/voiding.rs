//! Taking back the rating changes of a player's games.

use sholo_guti_model::{
    PlayerId, game::Settlement, leaderboard::Week, moderation::RatedGame, player::Score,
};
use sqlx::{Row, any::AnyRow};

use crate::{Connection, StoreError, Transaction, connection::flag, players::bind_score};

impl Connection {
    /// A player's rated games that have a result, oldest first.
    pub async fn rated_games_of(&mut self, player: PlayerId) -> Result<Vec<RatedGame>, StoreError> {
        let find = sqlx::query(
            "SELECT soldiers_id, soldiers_rating_change, t3rminators_id, t3rminators_rating_change,
                 winner, voided, CAST(LENGTH(moves) - LENGTH(REPLACE(moves, ' ', '')) + 1 AS BIGINT) AS turns
             FROM games WHERE (soldiers_id = $1 OR t3rminators_id = $1)
             AND soldiers_rating_change IS NOT NULL AND reason <> 'abandoned' ORDER BY started_at",
        );
        self.all(find.bind(player.0), read).await
    }

    /// The latest week in which a game of the two was fit for its leaderboard, and how many were.
    pub async fn latest_week_of(
        &mut self,
        [one, other]: [PlayerId; 2],
    ) -> Result<Option<(Week, usize)>, StoreError> {
        let find = sqlx::query(
            "SELECT week, week_games FROM relations WHERE player_id = $1 AND other_id = $2",
        );
        let read = |row: &AnyRow| Ok((Week(row.try_get(0)?), row.try_get::<i64, _>(1)? as usize));
        self.optional(find.bind(one.0).bind(other.0), read).await
    }
}

impl Transaction {
    /// Marks every game that `rated_games_of` gives.
    pub async fn mark_voided(&mut self, player: PlayerId) -> Result<(), StoreError> {
        let mark = sqlx::query(
            "UPDATE games SET voided = 1, version = version + 1
             WHERE (soldiers_id = $1 OR t3rminators_id = $1) AND voided = 0
             AND soldiers_rating_change IS NOT NULL AND reason <> 'abandoned'",
        );
        self.run(mark.bind(player.0)).await.map(drop)
    }

    pub async fn add_to_rating(&mut self, player: PlayerId, points: i64) -> Result<(), StoreError> {
        let add = sqlx::query("UPDATE players SET rating = rating + $2 WHERE id = $1");
        self.run(add.bind(player.0).bind(points)).await.map(drop)
    }

    /// Takes a game out of a player's week, unless they have gone on to a later one.
    pub async fn take_from_week(
        &mut self,
        week: Week,
        settlement: Settlement,
    ) -> Result<(), StoreError> {
        let take = sqlx::query(
            "UPDATE weeks SET points = points - $3, won = won - $4, drawn = drawn - $5, lost = lost - $6
             WHERE player_id = $1 AND week = $2",
        );
        let Settlement { player, rating_change, score, .. } = settlement;
        self.run(bind_score(take.bind(player.0).bind(week.0).bind(rating_change), score)).await?;
        let clear =
            sqlx::query("DELETE FROM weeks WHERE player_id = $1 AND won + drawn + lost = 0");
        self.run(clear.bind(player.0)).await.map(drop)
    }
}

fn read(row: &AnyRow) -> sqlx::Result<RatedGame> {
    let winner: Option<String> = row.try_get("winner")?;
    let settlement = |side: &str| -> sqlx::Result<Settlement> {
        let has_won = winner.as_deref().map(|winner| winner == side);
        let [wins, draws, losses] =
            [Some(true), None, Some(false)].map(|it| (has_won == it).into());
        Ok(Settlement {
            player: PlayerId(row.try_get(&*format!("{side}_id"))?),
            rating_change: row.try_get(&*format!("{side}_rating_change"))?,
            score: Score { wins, draws, losses },
            is_against_person: true,
            conduct: None,
        })
    };
    Ok(RatedGame {
        settlements: [settlement("soldiers")?, settlement("t3rminators")?],
        turns: row.try_get("turns")?,
        is_voided: flag(row, "voided")?,
    })
}
