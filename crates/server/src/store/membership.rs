//! Players who arrive, as guests or with an account, and players who leave.

use sqlx::AnyConnection;

use super::{Statement, Store, StoreError, run_all, sign_ins};
use crate::{
    accounts::{NameKey, NewAccount, PlayerId, TokenHash},
    time::WallTime,
};

impl Store {
    /// Adds the guest, signed in. False if the name is taken.
    pub async fn add_guest(
        &self,
        id: PlayerId,
        name: String,
        token_hash: TokenHash,
        now: WallTime,
    ) -> Result<bool, StoreError> {
        let add = async move |db: &mut AnyConnection| {
            let add = sqlx::query(
                "INSERT INTO players (id, name, name_key, membership, created_at, seen_at)
                 VALUES ($1, $2, $3, 'guest', $4, $4) ON CONFLICT (name_key) DO NOTHING",
            );
            let add = add.bind(id.0).bind(&name).bind(NameKey::of(&name).as_str()).bind(now.0);
            let added = add.execute(&mut *db).await?.rows_affected() > 0;
            if added {
                sign_ins::insert(id, &token_hash, now).execute(db).await?;
            }
            Ok(added)
        };
        commit!(self, add)
    }

    /// Adds the account, signed in, in the place of `visitor` if that is a guest. `None` if the
    /// name is taken.
    pub async fn add_account(
        &self,
        account: NewAccount,
        visitor: Option<PlayerId>,
        token_hash: TokenHash,
        now: WallTime,
    ) -> Result<Option<PlayerId>, StoreError> {
        let key = NameKey::of(&account.name);
        let add = async move |db: &mut AnyConnection| {
            if holder_of(db, &key).await?.is_some() {
                return Ok(None);
            }
            let guest =
                sqlx::query_scalar("SELECT id FROM players WHERE id = $1 AND membership = 'guest'");
            let guest = guest.bind(visitor.map(|id| id.0)).fetch_optional(&mut *db).await?;
            let id = guest.map_or_else(PlayerId::random, PlayerId);
            let add = sqlx::query(
                "INSERT INTO players
                     (id, name, name_key, membership, password_hash, recovery_hash, rating, created_at)
                 VALUES ($1, $2, $3, 'account', $4, $5, $6, $7)
                 ON CONFLICT (id) DO UPDATE SET name = $2, name_key = $3, membership = 'account',
                     password_hash = $4, recovery_hash = $5, rating = $6, seen_at = NULL",
            )
            .bind(id.0)
            .bind(account.name)
            .bind(key.as_str())
            .bind(account.password_hash)
            .bind(account.recovery_hash)
            .bind(account.rating)
            .bind(now.0);
            // Whoever once held the guest's cookie must not hold the account.
            let sign_out = sqlx::query("DELETE FROM sign_ins WHERE player_id = $1").bind(id.0);
            let sign_in = sign_ins::insert(id, &token_hash, now);
            run_all(db, vec![add, sign_out, sign_in, outdate_live_games(id)]).await?;
            Ok(Some(id))
        };
        commit!(self, add)
    }

    pub async fn note_guests_visit(&self, id: PlayerId, now: WallTime) -> Result<(), StoreError> {
        let note = "UPDATE players SET seen_at = $2 WHERE id = $1 AND membership = 'guest'";
        self.writer.execute(move || sqlx::query(note).bind(id.0).bind(now.0)).await.map(drop)
    }

    /// The row itself is left for `clear_guest`, since a request in flight may still name it.
    pub async fn delete_player(&self, id: PlayerId, now: WallTime) -> Result<(), StoreError> {
        self.writer.execute_all(move || erase(id, Some(now))).await
    }

    /// Players who have deleted themselves are among them.
    pub async fn guests_unseen_since(
        &self,
        cutoff: WallTime,
        limit: usize,
    ) -> Result<Vec<PlayerId>, StoreError> {
        let find = sqlx::query_scalar("SELECT id FROM players WHERE seen_at < $1 LIMIT $2");
        let ids = find.bind(cutoff.0).bind(limit as i64).fetch_all(&self.readers).await?;
        Ok(ids.into_iter().map(PlayerId).collect())
    }

    /// Leaves a guest who has come back in the meantime.
    pub async fn clear_guest(&self, id: PlayerId, cutoff: WallTime) -> Result<(), StoreError> {
        let clear = async move |db: &mut AnyConnection| {
            let gone = sqlx::query("SELECT id FROM players WHERE id = $1 AND seen_at < $2");
            if gone.bind(id.0).bind(cutoff.0).fetch_optional(&mut *db).await?.is_none() {
                return Ok(());
            }
            run_all(db, erase(id, None)).await?;
            let remove = sqlx::query(
                "DELETE FROM players WHERE id = $1
                 AND NOT EXISTS (SELECT 1 FROM games WHERE soldiers_id = $1)
                 AND NOT EXISTS (SELECT 1 FROM games WHERE t3rminators_id = $1)",
            );
            remove.bind(id.0).execute(db).await.map(drop)
        };
        commit!(self, clear)
    }
}

pub(super) async fn holder_of(
    db: &mut AnyConnection,
    key: &NameKey,
) -> sqlx::Result<Option<PlayerId>> {
    let find = sqlx::query_scalar("SELECT id FROM players WHERE name_key = $1");
    Ok(find.bind(key.as_str()).fetch_optional(db).await?.map(PlayerId))
}

/// A game shows its players' names, so a new name makes a new version of it.
pub(super) fn outdate_live_games(id: PlayerId) -> Statement {
    sqlx::query(
        "UPDATE games SET version = version + 1
         WHERE id IN (SELECT game_id FROM live_games WHERE player_id = $1)",
    )
    .bind(id.0)
}

/// Leaves nothing of a player but their seat in other people's games.
fn erase(id: PlayerId, seen_at: Option<WallTime>) -> Vec<Statement> {
    let games_against_zen = sqlx::query(
        "DELETE FROM games WHERE reason IS NOT NULL
         AND (soldiers_id = $1 AND t3rminators_id IS NULL
              OR t3rminators_id = $1 AND soldiers_id IS NULL)",
    );
    // Keys are made from names with their case folded, so none that is looked up has a capital.
    let nameless = sqlx::query(
        "UPDATE players SET name = 'Anonymous', name_key = $2, membership = 'deleted',
             password_hash = NULL, recovery_hash = NULL, rating = NULL, wins = 0, draws = 0,
             losses = 0, created_at = 0, seen_at = $3
         WHERE id = $1",
    );
    let nameless = nameless.bind(id.0).bind(format!("DELETED {}", id.0));
    let mut statements = sign_ins::shut_out(id);
    statements.extend([
        games_against_zen.bind(id.0),
        nameless.bind(seen_at.map(|at| at.0)),
        outdate_live_games(id),
    ]);
    statements
}
