//! Removing what is stored of a player who is deleted.

use sholo_guti_model::{PlayerId, long_job::SLICE};

use crate::{Slice, StoreError, Transaction, rows::sql};

impl Transaction {
    /// Removes a player's counts, secrets, choices, progress and studies. Players' reports stay,
    /// and the staff's log keeps only the name.
    pub async fn erase_standing(&mut self, id: PlayerId) -> Result<(), StoreError> {
        for sql in [
            "UPDATE players SET password_hash = NULL, recovery_hash = NULL, wins = 0, draws = 0,
                 losses = 0, people_wins = 0, people_draws = 0, people_losses = 0,
                 challenges_from = 'anyone', shows_online = 1, staff = NULL, signed_up_at = NULL,
                 nickname = NULL
             WHERE id = $1",
            "DELETE FROM abandoners WHERE player_id = $1",
            "DELETE FROM reports WHERE player_id = $1 AND reporter_id IS NULL",
            "UPDATE staff_log SET actor_id = NULL WHERE actor_id = $1",
            "UPDATE staff_log SET subject_id = NULL WHERE subject_id = $1",
            "DELETE FROM weeks WHERE player_id = $1",
            "DELETE FROM pupils WHERE player_id = $1",
            "DELETE FROM progress WHERE player_id = $1",
            "DELETE FROM studies WHERE player_id = $1",
        ] {
            self.run(sqlx::query(sql).bind(id.0)).await?;
        }
        self.forget_unreported_studies(id).await
    }

    /// Removes the slice's finished games against Zen.
    pub async fn erase_games_against_zen(&mut self, slice: &Slice) -> Result<(), StoreError> {
        let remove = "DELETE FROM games WHERE id @listed AND in_play IS NULL
            AND (soldiers_id IS NULL OR t3rminators_id IS NULL)";
        self.write_list(&["games"], remove, &slice.games).await
    }

    /// Removes the slice's finished games of which both players are deleted.
    pub async fn erase_games_of_nobody(&mut self, slice: &Slice) -> Result<(), StoreError> {
        let remove = "DELETE FROM games WHERE id @listed AND in_play IS NULL AND NOT EXISTS (
            SELECT 1 FROM players WHERE players.id IN (soldiers_id, t3rminators_id) AND membership <> 'deleted')";
        self.write_list(&["games", "players"], remove, &slice.games).await
    }

    /// Removes some of what stands between a player and others. Returns whether more may be left.
    pub async fn erase_some_relations(&mut self, id: PlayerId) -> Result<bool, StoreError> {
        let mut has_more = false;
        for own in ["player_id", "other_id"] {
            let remove = sql(format!(
                "DELETE FROM relations WHERE (player_id, other_id) IN (
                     SELECT player_id, other_id FROM relations WHERE {own} = $1 LIMIT {SLICE})"
            ));
            has_more |= self.run(remove.bind(id.0)).await? == SLICE as u64;
        }
        Ok(has_more)
    }

    /// Removes the row of a player who has been cleared away, unless a game or a report still names them.
    pub async fn remove_player_if_cleared(&mut self, id: PlayerId) -> Result<(), StoreError> {
        let remove = sqlx::query(
            "DELETE FROM players WHERE id = $1 AND membership = 'deleted' AND last_seen IS NULL
             AND NOT EXISTS (SELECT 1 FROM games WHERE soldiers_id = $1)
             AND NOT EXISTS (SELECT 1 FROM games WHERE t3rminators_id = $1)
             AND NOT EXISTS (SELECT 1 FROM reports WHERE player_id = $1 OR reporter_id = $1)",
        );
        self.run(remove.bind(id.0)).await.map(drop)
    }
}
