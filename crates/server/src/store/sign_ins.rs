//! Who is signed in, by the hash of their token, and what each account is opened with.

use sqlx::{AnyConnection, Row, any::AnyRow};

use super::{Statement, Store, StoreError, players::read_membership};
use crate::{
    accounts::{Locks, NameKey, PlayerId, SignIn, TokenHash, sign_ins::SIGN_IN_LIFE},
    time::WallTime,
};

macro_rules! select_locks {
    ($condition:literal) => {
        sqlx::query(concat!(
            "SELECT id, password_hash, recovery_hash, banned_at FROM players
             WHERE membership = 'account' AND ",
            $condition
        ))
    };
}

impl Store {
    /// With a guest's comes when they were last seen.
    pub async fn sign_in(
        &self,
        token_hash: TokenHash,
        now: WallTime,
    ) -> Result<Option<(SignIn, Option<WallTime>)>, StoreError> {
        let find = sqlx::query_as(
            "SELECT id, membership, seen_at FROM sign_ins JOIN players ON id = player_id
             WHERE token_hash = $1 AND expires_at > $2",
        );
        let found: Option<(i64, String, Option<i64>)> =
            find.bind(token_hash.as_str()).bind(now.0).fetch_optional(&self.readers).await?;
        let Some((id, membership, seen_at)) = found else { return Ok(None) };
        let (player, membership) = (PlayerId(id), read_membership(&membership)?);
        Ok(Some((SignIn { player, membership, token_hash }, seen_at.map(WallTime))))
    }

    /// False if the account was banned, or its password changed, since `locks` were read.
    pub async fn add_sign_in(
        &self,
        locks: Locks,
        token_hash: TokenHash,
        now: WallTime,
    ) -> Result<bool, StoreError> {
        let add = async move |db: &mut AnyConnection| {
            let holds = select_locks!("id = $1 AND password_hash = $2 AND banned_at IS NULL");
            let holds = holds.bind(locks.player.0).bind(locks.password_hash);
            if holds.fetch_optional(&mut *db).await?.is_none() {
                return Ok(false);
            }
            let clear =
                sqlx::query("DELETE FROM sign_ins WHERE player_id = $1 AND expires_at <= $2");
            clear.bind(locks.player.0).bind(now.0).execute(&mut *db).await?;
            insert(locks.player, &token_hash, now).execute(db).await.map(|_| true)
        };
        commit!(self, add)
    }

    /// When each of them ends.
    pub async fn sign_ins_of(&self, player: PlayerId) -> Result<Vec<WallTime>, StoreError> {
        let all = sqlx::query_scalar("SELECT expires_at FROM sign_ins WHERE player_id = $1");
        Ok(all.bind(player.0).fetch_all(&self.readers).await?.into_iter().map(WallTime).collect())
    }

    pub async fn remove_sign_in(&self, token_hash: TokenHash) -> Result<(), StoreError> {
        let remove = "DELETE FROM sign_ins WHERE token_hash = $1";
        self.writer.execute(move || sqlx::query(remove).bind(token_hash.as_str())).await.map(drop)
    }

    pub async fn shut_out(&self, player: PlayerId) -> Result<(), StoreError> {
        self.writer.execute_all(move || shut_out(player)).await
    }

    /// Only an account has them.
    pub async fn locks(&self, player: PlayerId) -> Result<Option<Locks>, StoreError> {
        let find = select_locks!("id = $1").bind(player.0);
        Ok(find.try_map(read_locks).fetch_optional(&self.readers).await?)
    }

    pub async fn locks_named(&self, key: &NameKey) -> Result<Option<Locks>, StoreError> {
        let find = select_locks!("name_key = $1").bind(key.as_str());
        Ok(find.try_map(read_locks).fetch_optional(&self.readers).await?)
    }

    /// A new password ends every sign-in but `kept`. `None` if the locks are no longer `old`.
    pub async fn change_locks(
        &self,
        old: Locks,
        password_hash: String,
        recovery_hash: String,
        kept: Option<TokenHash>,
    ) -> Result<Option<Locks>, StoreError> {
        let change = async move |db: &mut AnyConnection| {
            let changed = sqlx::query(
                "UPDATE players SET password_hash = $4, recovery_hash = $5
                 WHERE id = $1 AND password_hash = $2 AND recovery_hash = $3
                 RETURNING id, password_hash, recovery_hash, banned_at",
            )
            .bind(old.player.0)
            .bind(&old.password_hash)
            .bind(&old.recovery_hash)
            .bind(&password_hash)
            .bind(recovery_hash);
            let changed = changed.try_map(read_locks).fetch_optional(&mut *db).await?;
            if changed.is_some() && password_hash != old.password_hash {
                sqlx::query("DELETE FROM sign_ins WHERE player_id = $1 AND token_hash <> $2")
                    .bind(old.player.0)
                    .bind(kept.as_ref().map_or("", TokenHash::as_str))
                    .execute(db)
                    .await?;
            }
            Ok(changed)
        };
        commit!(self, change)
    }
}

pub(super) fn insert(player: PlayerId, token_hash: &TokenHash, now: WallTime) -> Statement {
    sqlx::query("INSERT INTO sign_ins (token_hash, player_id, expires_at) VALUES ($1, $2, $3)")
        .bind(token_hash.as_str())
        .bind(player.0)
        .bind((now + SIGN_IN_LIFE).0)
}

/// Ends a player's sign-ins, and whatever could still start a game for them.
pub(super) fn shut_out(player: PlayerId) -> Vec<Statement> {
    let statements = [
        "DELETE FROM sign_ins WHERE player_id = $1",
        "DELETE FROM seeks WHERE player_id = $1",
        "DELETE FROM invitations WHERE host_id = $1",
        "UPDATE invitations SET friend_id = NULL WHERE friend_id = $1",
    ];
    statements.map(|sql| sqlx::query(sql).bind(player.0)).into()
}

fn read_locks(row: AnyRow) -> sqlx::Result<Locks> {
    Ok(Locks {
        player: PlayerId(row.try_get("id")?),
        password_hash: row.try_get("password_hash")?,
        recovery_hash: row.try_get("recovery_hash")?,
        is_banned: row.try_get::<Option<i64>, _>("banned_at")?.is_some(),
    })
}
