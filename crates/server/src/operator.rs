//! What whoever runs the site can do to players. It works beside a live server.

use std::{io, sync::Arc, time::Duration};

use crate::{
    accounts::{Membership, NameKey, Passwords, Player, RecoveryCode, name},
    error::Error,
    store::{Database, Store, StoreError, Tenant},
    time::WallClock,
};

/// Why the operator's request was refused.
#[derive(Debug, thiserror::Error)]
pub enum OperatorError {
    #[error("cannot open the database {0}: {1}")]
    Database(Database, StoreError),
    #[error("no player has the name {0:?}")]
    NoSuchPlayer(String),
    #[error("that player is a guest, who has no account")]
    Guest,
    #[error(transparent)]
    Refused(#[from] Error),
    #[error("cannot start a thread: {0}")]
    Thread(io::Error),
}

impl From<StoreError> for OperatorError {
    fn from(error: StoreError) -> OperatorError {
        Error::from(error).into()
    }
}

/// Two accounts that have often won against each other.
pub struct Pair {
    /// Their names and wins, the greater winner first.
    pub players: [(String, i64); 2],
    /// What they gained between them.
    pub points: i64,
    pub mean_turns: i64,
}

pub struct Operator(Store);

impl Operator {
    /// Unlike a server, it does not create a database that is missing.
    pub async fn open(database: &Database) -> Result<Operator, OperatorError> {
        let open = async {
            match database.check().await? {
                None => Err(StoreError::Missing),
                Some(0) => Err(StoreError::Empty),
                Some(_) => Store::open(database, Tenant::Operator, Arc::default()).await,
            }
        };
        open.await.map(Operator).map_err(|cause| OperatorError::Database(database.clone(), cause))
    }

    pub async fn close(self) {
        self.0.close().await;
    }

    /// What is known of a player, as labels and values.
    pub async fn look_up(&self, name: &str) -> Result<Vec<(&str, String)>, OperatorError> {
        let player = self.player(name).await?;
        let banned_at = self.0.banned_at(player.id).await?;
        let games = self.0.games_of(player.id, None, 1).await?;
        let latest = games.first().map(|table| format!("{} at {}", table.id, table.started_at));
        let Player { wins, draws, losses, .. } = player;
        Ok(vec![
            ("name", player.name),
            ("rating", player.rating.map_or("none, a guest".to_owned(), |it| it.to_string())),
            ("results", format!("{wins} won, {draws} drawn, {losses} lost")),
            ("joined", player.joined_at.to_string()),
            ("latest game", latest.unwrap_or("none".to_owned())),
            ("sign-ins", self.0.sign_ins_of(player.id).await?.len().to_string()),
            ("banned", banned_at.map_or("no".to_owned(), |at| format!("since {at}"))),
        ])
    }

    /// The player is signed out and leaves the leaderboard. Their live games run out of time.
    pub async fn ban(&self, name: &str) -> Result<(), OperatorError> {
        Ok(self.0.ban(self.player(name).await?.id, WallClock::default().now()).await?)
    }

    pub async fn unban(&self, name: &str) -> Result<(), OperatorError> {
        Ok(self.0.unban(self.player(name).await?.id).await?)
    }

    pub async fn rename(&self, name: &str, new_name: &str) -> Result<(), OperatorError> {
        name::check(new_name).map_err(Error::from)?;
        let renamed = self.0.rename(self.account(name).await?.id, new_name.to_owned()).await?;
        if renamed { Ok(()) } else { Err(Error::NameTaken.into()) }
    }

    /// Gives the new password. The old recovery code stops working, since a thief may have it.
    pub async fn reset_password(&self, name: &str) -> Result<String, OperatorError> {
        let id = self.account(name).await?.id;
        let password = RecoveryCode::random().reveal().to_lowercase();
        let passwords = Passwords::new().map_err(OperatorError::Thread)?;
        let hash = passwords.hash(password.clone()).await.map_err(Error::from)?;
        self.0.reset_locks(id, hash, RecoveryCode::random().hash()).await?;
        Ok(password)
    }

    /// A win gives 6 points and takes 3, so two accounts that trade wins both climb.
    pub async fn pairs(&self, within: Duration, games: u32) -> Result<Vec<Pair>, OperatorError> {
        Ok(self.0.frequent_pairs(WallClock::default().now() - within, games.into()).await?)
    }

    async fn player(&self, name: &str) -> Result<Player, OperatorError> {
        let found = self.0.player_named(&NameKey::of(name.trim())).await?;
        found.ok_or_else(|| OperatorError::NoSuchPlayer(name.to_owned()))
    }

    async fn account(&self, name: &str) -> Result<Player, OperatorError> {
        let player = self.player(name).await?;
        (player.membership == Membership::Account).then_some(player).ok_or(OperatorError::Guest)
    }
}
