//! Who is signed in, by the hash of their token.

use super::{Store, StoreError};
use crate::{
    accounts::{PlayerId, SignIn, TokenHash},
    time::WallTime,
};

impl Store {
    /// Also clears away the player's expired sign-ins.
    pub async fn add_sign_in(
        &self,
        sign_in: SignIn,
        now: WallTime,
        expiry: WallTime,
    ) -> Result<(), StoreError> {
        let clear = sqlx::query("DELETE FROM sign_ins WHERE player_id = $1 AND expires_at <= $2")
            .bind(sign_in.player.0)
            .bind(now.0);
        let add = sqlx::query(
            "INSERT INTO sign_ins (token_hash, player_id, expires_at) VALUES ($1, $2, $3)",
        )
        .bind(sign_in.token_hash.as_str())
        .bind(sign_in.player.0)
        .bind(expiry.0);
        tokio::try_join!(self.writer.execute(clear), self.writer.execute(add)).map(drop)
    }

    pub async fn signed_in_player(
        &self,
        token_hash: &TokenHash,
        now: WallTime,
    ) -> Result<Option<PlayerId>, StoreError> {
        let find = sqlx::query_scalar(
            "SELECT player_id FROM sign_ins WHERE token_hash = $1 AND expires_at > $2",
        )
        .bind(token_hash.as_str())
        .bind(now.0);
        Ok(find.fetch_optional(&self.readers).await?.map(PlayerId))
    }

    pub async fn remove_sign_in(&self, token_hash: TokenHash) -> Result<(), StoreError> {
        let remove = sqlx::query("DELETE FROM sign_ins WHERE token_hash = $1");
        self.writer.execute(remove.bind(token_hash.as_str())).await.map(drop)
    }
}
