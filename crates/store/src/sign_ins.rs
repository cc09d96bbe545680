//! Who is signed in, by the hash of their token, and what each account is opened with.

use sholo_guti_model::{
    ApiTokenId, PlayerId, TokenHash,
    api_token::ApiToken,
    player::{Caller, Credentials, Player},
    time::{Moment, ServiceTime, WallTime},
};
use sqlx::{Row, any::AnyRow};

use crate::{
    Connection, StoreError, Transaction,
    players::{PLAYER, read_player},
    rows::{get, row, sql},
};

row! {
    /// A sign-in that has a token's id is a program's.
    struct SignInRow in "sign_ins" by "token_hash" {
        token_hash: String,
        player_id: PlayerId,
        expiry: ServiceTime,
        password_given: ServiceTime,
        password_given_at: WallTime,
        token_id: Option<ApiTokenId>,
        token_name: Option<String>,
        token_created_at: Option<WallTime>,
        token_organises: bool,
    }
}

impl SignInRow {
    fn new(
        player_id: PlayerId,
        token_hash: &TokenHash,
        expiry: ServiceTime,
        given: Moment,
    ) -> SignInRow {
        SignInRow {
            token_hash: token_hash.as_str().into(),
            player_id,
            expiry,
            password_given: given.service,
            password_given_at: given.wall,
            token_id: None,
            token_name: None,
            token_created_at: None,
            token_organises: false,
        }
    }
}

/// The one test of a token: SQL for the id of the player whom it signs in at that time, or null.
macro_rules! holder_of_token {
    ($token_hash:literal, $now:literal) => {
        concat!(
            "(SELECT player_id FROM sign_ins WHERE token_hash = ",
            $token_hash,
            " AND expiry > ",
            $now,
            ")"
        )
    };
}
pub(crate) use holder_of_token;

impl Connection {
    /// The player whom a token signs in, and what it may do as them.
    pub async fn token_holder(
        &mut self,
        token_hash: &TokenHash,
        now: ServiceTime,
    ) -> Result<Option<(Player, Caller)>, StoreError> {
        let find = sql(format!(
            "SELECT {PLAYER}, token_id, token_organises, password_given, password_given_at
             FROM sign_ins JOIN players ON id = player_id WHERE token_hash = $1 AND id = {}",
            holder_of_token!("$1", "$2")
        ));
        let rows = self.rows(find.bind(token_hash.as_str()).bind(now.0)).await?;
        Ok(rows.first().map(|row| read_holder(row, token_hash)).transpose()?)
    }

    /// The tokens of a player's programs, oldest first.
    pub async fn api_tokens(&mut self, player: PlayerId) -> Result<Vec<ApiToken>, StoreError> {
        let all = sqlx::query(
            "SELECT token_id, token_name, token_created_at, token_organises FROM sign_ins
             WHERE player_id = $1 AND token_id IS NOT NULL ORDER BY token_created_at, token_name",
        );
        let read = |row: &AnyRow| {
            Ok(ApiToken {
                id: get(row, "token_id")?,
                name: row.try_get("token_name")?,
                created_at: WallTime(row.try_get("token_created_at")?),
                organises: get(row, "token_organises")?,
            })
        };
        self.all_sound(all.bind(player.0), read).await
    }

    /// When each of a player's sign-ins on a device ends.
    pub async fn sign_ins_of(&mut self, player: PlayerId) -> Result<Vec<ServiceTime>, StoreError> {
        let all =
            sqlx::query("SELECT expiry FROM sign_ins WHERE player_id = $1 AND token_id IS NULL");
        self.all(all.bind(player.0), |row| row.try_get(0).map(ServiceTime)).await
    }

    /// An account's credentials. A guest and a deleted player have none.
    pub async fn credentials(
        &mut self,
        player: PlayerId,
    ) -> Result<Option<Credentials>, StoreError> {
        let find = sqlx::query(
            "SELECT password_hash, recovery_hash FROM players
             WHERE id = $1 AND membership = 'account'",
        );
        let read = |row: &AnyRow| {
            Ok(Credentials { password_hash: row.try_get(0)?, recovery_hash: row.try_get(1)? })
        };
        self.optional(find.bind(player.0), read).await
    }
}

impl Transaction {
    pub async fn save_credentials(
        &mut self,
        player: PlayerId,
        Credentials { password_hash, recovery_hash }: Credentials,
    ) -> Result<(), StoreError> {
        let save = "UPDATE players SET password_hash = $2, recovery_hash = $3 WHERE id = $1";
        let save = sqlx::query(save).bind(player.0).bind(password_hash).bind(recovery_hash);
        self.run(save).await.map(drop)
    }

    /// Stores a sign-in, for which any password has been given just now.
    pub async fn insert_sign_in(
        &mut self,
        player: PlayerId,
        token_hash: &TokenHash,
        now: Moment,
        until: ServiceTime,
    ) -> Result<(), StoreError> {
        self.insert(&[SignInRow::new(player, token_hash, until, now)]).await
    }

    pub async fn note_password_given(
        &mut self,
        token_hash: &TokenHash,
        now: Moment,
    ) -> Result<(), StoreError> {
        let note = sqlx::query(
            "UPDATE sign_ins SET password_given = $2, password_given_at = $3 WHERE token_hash = $1",
        );
        self.run(note.bind(token_hash.as_str()).bind(now.service.0).bind(now.wall.0))
            .await
            .map(drop)
    }

    /// Stores a program's token as a sign-in that never expires.
    pub async fn insert_api_token(
        &mut self,
        player: PlayerId,
        token_hash: &TokenHash,
        token: &ApiToken,
    ) -> Result<(), StoreError> {
        let never = Moment { service: ServiceTime(0), wall: WallTime(0) };
        let row = SignInRow {
            token_id: Some(token.id),
            token_name: Some(token.name.clone()),
            token_created_at: Some(token.created_at),
            token_organises: token.organises,
            ..SignInRow::new(player, token_hash, ServiceTime(i64::MAX), never)
        };
        self.insert(&[row]).await
    }

    /// Removes one of a player's tokens. Returns false if they had no such token.
    pub async fn remove_api_token(
        &mut self,
        player: PlayerId,
        id: ApiTokenId,
    ) -> Result<bool, StoreError> {
        let remove = sqlx::query("DELETE FROM sign_ins WHERE player_id = $1 AND token_id = $2");
        Ok(self.run(remove.bind(player.0).bind(id.as_str())).await? > 0)
    }

    pub async fn remove_sign_in(&mut self, token_hash: &TokenHash) -> Result<(), StoreError> {
        let remove = sqlx::query("DELETE FROM sign_ins WHERE token_hash = $1");
        self.run(remove.bind(token_hash.as_str())).await.map(drop)
    }

    /// Removes all of a player's sign-ins but `kept`.
    pub async fn remove_sign_ins(
        &mut self,
        player: PlayerId,
        kept: Option<&TokenHash>,
    ) -> Result<(), StoreError> {
        let remove = sqlx::query("DELETE FROM sign_ins WHERE player_id = $1 AND token_hash <> $2");
        self.run(remove.bind(player.0).bind(kept.map_or("", TokenHash::as_str))).await.map(drop)
    }

    /// Removes up to `limit` sign-ins that have expired. Returns whose they were.
    pub async fn remove_expired_sign_ins(
        &mut self,
        now: ServiceTime,
        limit: usize,
    ) -> Result<Vec<PlayerId>, StoreError> {
        let remove = sqlx::query(
            "DELETE FROM sign_ins WHERE token_hash IN (
                 SELECT token_hash FROM sign_ins WHERE expiry <= $1 LIMIT $2)
             RETURNING player_id",
        );
        self.all(remove.bind(now.0).bind(limit as i64), |row| row.try_get(0).map(PlayerId)).await
    }
}

fn read_holder(row: &AnyRow, token_hash: &TokenHash) -> sqlx::Result<(Player, Caller)> {
    let player = read_player(row)?;
    let is_program = row.try_get::<Option<String>, _>("token_id")?.is_some();
    let caller = Caller {
        player: player.id,
        role: player.role,
        circle: player.circle(),
        token_hash: token_hash.clone(),
        is_program,
        may_organise: !is_program || get(row, "token_organises")?,
        password_given: Moment {
            service: ServiceTime(row.try_get("password_given")?),
            wall: WallTime(row.try_get("password_given_at")?),
        },
    };
    Ok((player, caller))
}
