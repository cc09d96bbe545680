//! The site's key for notifications, and the subscriptions, each of which goes with its sign-in.

use sholo_guti_model::{
    PlayerId, TokenHash,
    push::Subscription,
    time::{ServiceTime, WallTime},
};
use sqlx::{Row, any::AnyRow};

use crate::{Connection, StoreError, Transaction, rows::row};

row! {
    struct SubscriptionRow in "push_subscriptions" by "token_hash" {
        token_hash: String,
        endpoint: String,
        p256dh: String,
        auth: String,
        language: String,
        subscribed_at: WallTime,
        slot: String,
    }
}

impl Connection {
    /// Those of these players who have asked for notifications on any device.
    pub async fn subscribers_among(
        &mut self,
        players: &[PlayerId],
    ) -> Result<Vec<PlayerId>, StoreError> {
        let find = self.with_list(
            "SELECT DISTINCT player_id FROM sign_ins JOIN push_subscriptions USING (token_hash)
             WHERE player_id @listed",
            players,
        );
        self.all(find, |row| row.try_get(0).map(PlayerId)).await
    }

    /// The site's private key, once it has been made.
    pub async fn push_key(&mut self) -> Result<Option<String>, StoreError> {
        self.optional(sqlx::query("SELECT private_key FROM push_key"), |row| row.try_get(0)).await
    }

    /// The subscriptions of a player's devices that are still signed in, newest first.
    pub async fn subscriptions_of(
        &mut self,
        player: PlayerId,
        now: ServiceTime,
    ) -> Result<Vec<Subscription>, StoreError> {
        let all = sqlx::query(
            "SELECT endpoint, p256dh, auth, language
             FROM push_subscriptions JOIN sign_ins USING (token_hash)
             WHERE player_id = $1 AND expiry > $2 ORDER BY subscribed_at DESC",
        );
        let read = |row: &AnyRow| {
            Ok(Subscription {
                endpoint: row.try_get("endpoint")?,
                p256dh: row.try_get("p256dh")?,
                auth: row.try_get("auth")?,
                language: row.try_get("language")?,
            })
        };
        self.all(all.bind(player.0).bind(now.0), read).await
    }
}

impl Transaction {
    pub async fn insert_push_key(&mut self, private_key: &str) -> Result<(), StoreError> {
        let insert = sqlx::query("INSERT INTO push_key (id, private_key) VALUES (1, $1)");
        self.run(insert.bind(private_key)).await.map(drop)
    }

    pub async fn insert_subscription(
        &mut self,
        sign_in: &TokenHash,
        slot: String,
        Subscription { endpoint, p256dh, auth, language }: Subscription,
        subscribed_at: WallTime,
    ) -> Result<(), StoreError> {
        let token_hash = sign_in.as_str().into();
        self.insert(&[SubscriptionRow {
            token_hash,
            endpoint,
            p256dh,
            auth,
            language,
            subscribed_at,
            slot,
        }])
        .await
    }

    pub async fn remove_subscription_of(&mut self, sign_in: &TokenHash) -> Result<(), StoreError> {
        let remove = sqlx::query("DELETE FROM push_subscriptions WHERE token_hash = $1");
        self.run(remove.bind(sign_in.as_str())).await.map(drop)
    }

    /// Removes the subscription of whoever had this slot of a browser.
    pub async fn remove_subscription_in_slot(
        &mut self,
        endpoint: &str,
        slot: &str,
    ) -> Result<(), StoreError> {
        let remove =
            sqlx::query("DELETE FROM push_subscriptions WHERE endpoint = $1 AND slot = $2");
        self.run(remove.bind(endpoint).bind(slot)).await.map(drop)
    }

    /// Removes one player's subscription in a browser, and leaves those of its other players.
    pub async fn remove_players_subscription_at(
        &mut self,
        endpoint: &str,
        player: PlayerId,
    ) -> Result<(), StoreError> {
        let remove = sqlx::query(
            "DELETE FROM push_subscriptions WHERE endpoint = $1
             AND token_hash IN (SELECT token_hash FROM sign_ins WHERE player_id = $2)",
        );
        self.run(remove.bind(endpoint).bind(player.0)).await.map(drop)
    }

    /// Removes the subscriptions of all a browser's players.
    pub async fn remove_subscriptions_at(&mut self, endpoint: &str) -> Result<(), StoreError> {
        let remove = sqlx::query("DELETE FROM push_subscriptions WHERE endpoint = $1");
        self.run(remove.bind(endpoint)).await.map(drop)
    }
}
