//! What the operator reads and changes, from a process that no node hears.

use sqlx::{AnyConnection, Row, any::AnyRow};

use super::{Statement, Store, StoreError, membership, run_all, sign_ins};
use crate::{
    accounts::{NameKey, PlayerId},
    operator::Pair,
    time::WallTime,
};

impl Store {
    pub async fn banned_at(&self, id: PlayerId) -> Result<Option<WallTime>, StoreError> {
        let find = sqlx::query_scalar("SELECT banned_at FROM players WHERE id = $1");
        let at: Option<i64> = find.bind(id.0).fetch_one(&self.readers).await?;
        Ok(at.map(WallTime))
    }

    pub async fn ban(&self, id: PlayerId, now: WallTime) -> Result<(), StoreError> {
        let ban = "UPDATE players SET banned_at = COALESCE(banned_at, $2) WHERE id = $1";
        self.shut_out_with(id, move || sqlx::query(ban).bind(id.0).bind(now.0)).await
    }

    pub async fn unban(&self, id: PlayerId) -> Result<(), StoreError> {
        let unban = "UPDATE players SET banned_at = NULL WHERE id = $1";
        self.writer.execute(move || sqlx::query(unban).bind(id.0)).await.map(drop)
    }

    pub async fn reset_locks(
        &self,
        id: PlayerId,
        password_hash: String,
        recovery_hash: String,
    ) -> Result<(), StoreError> {
        let reset = "UPDATE players SET password_hash = $2, recovery_hash = $3 WHERE id = $1";
        let reset = move || sqlx::query(reset).bind(id.0).bind(password_hash).bind(recovery_hash);
        self.shut_out_with(id, reset).await
    }

    /// False if somebody else has the name.
    pub async fn rename(&self, id: PlayerId, name: String) -> Result<bool, StoreError> {
        let rename = async move |db: &mut AnyConnection| {
            let key = NameKey::of(&name);
            if membership::holder_of(db, &key).await?.is_some_and(|holder| holder != id) {
                return Ok(false);
            }
            let rename = sqlx::query("UPDATE players SET name = $2, name_key = $3 WHERE id = $1");
            let rename = rename.bind(id.0).bind(&name).bind(key.as_str());
            run_all(db, vec![rename, membership::outdate_live_games(id)]).await?;
            Ok(true)
        };
        commit!(self, rename)
    }

    /// Most points first.
    pub async fn frequent_pairs(
        &self,
        since: WallTime,
        games: i64,
    ) -> Result<Vec<Pair>, StoreError> {
        let pairs = sqlx::query(
            "SELECT one.name AS one, other.name AS other, pairs.* FROM (
                 SELECT low, high, COUNT(*) AS games,
                     COUNT(CASE WHEN winner_id = low THEN 1 END) AS low_wins,
                     COUNT(CASE WHEN winner_id = high THEN 1 END) AS high_wins,
                     CAST(SUM(points) AS BIGINT) AS points, CAST(AVG(turns) AS BIGINT) AS turns
                 FROM (
                     SELECT
                         CASE WHEN soldiers_id < t3rminators_id
                             THEN soldiers_id ELSE t3rminators_id END AS low,
                         CASE WHEN soldiers_id < t3rminators_id
                             THEN t3rminators_id ELSE soldiers_id END AS high,
                         CASE winner WHEN 'soldiers' THEN soldiers_id
                             ELSE t3rminators_id END AS winner_id,
                         soldiers_rating_change + t3rminators_rating_change AS points,
                         LENGTH(moves) - LENGTH(REPLACE(moves, ' ', '')) + 1 AS turns
                     FROM games WHERE started_at >= $1 AND winner IS NOT NULL
                     AND soldiers_rating_change IS NOT NULL) AS won
                 GROUP BY low, high HAVING COUNT(*) >= $2) AS pairs
             JOIN players AS one ON one.id = low JOIN players AS other ON other.id = high
             ORDER BY points DESC, one.name",
        );
        let pairs = pairs.bind(since.0).bind(games).try_map(read_pair);
        Ok(self.readers.run_patiently(|db| Box::pin(pairs.fetch_all(db))).await?)
    }

    async fn shut_out_with(
        &self,
        id: PlayerId,
        change: impl FnOnce() -> Statement + Clone + Send + 'static,
    ) -> Result<(), StoreError> {
        let all = move || sign_ins::shut_out(id).into_iter().chain([change()]).collect();
        self.writer.execute_all(all).await
    }
}

fn read_pair(row: AnyRow) -> sqlx::Result<Pair> {
    let mut players: [(String, i64); 2] = [
        (row.try_get("one")?, row.try_get("low_wins")?),
        (row.try_get("other")?, row.try_get("high_wins")?),
    ];
    players.sort_by(|a, b| (b.1, &a.0).cmp(&(a.1, &b.0)));
    Ok(Pair { players, points: row.try_get("points")?, mean_turns: row.try_get("turns")? })
}
