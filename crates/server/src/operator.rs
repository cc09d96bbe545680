//! What whoever runs the site can do to players, games and tournaments. It works beside a live server.

use std::{io, time::Duration};

use sholo_guti_model::{
    GameId, RecoveryCode, Refusal, TournamentId, name,
    player::{Player, Role, Score},
    time::{Moment, WallTime},
    tournament::{Status, Tournament, Weekly},
};
use sholo_guti_store::{
    CommitObserver, Damage, Database, Error, NodeId, Opener, Pair, Store, StoreError,
};

use crate::{
    accounts::{Passwords, find_named, standing},
    changes::{Change, Occasion},
    clock::WallClock,
    lifecycle, tournaments,
};

/// The operator's queries read whole tables, and may rightly take longer than a request could wait.
const LONG_READ: Duration = Duration::from_hours(1);

/// Why the operator's request was refused.
#[derive(Debug, thiserror::Error)]
pub enum OperatorError {
    #[error("cannot open the database {0}: {1}")]
    Database(Database, StoreError),
    #[error("no player has the name {0:?}")]
    NoSuchPlayer(String),
    #[error("that player is a guest, who has no account")]
    Guest,
    #[error("that game is not damaged")]
    NotDamaged,
    #[error(transparent)]
    Failed(Error),
    #[error("cannot start a thread: {0}")]
    Thread(io::Error),
}

impl<Cause: Into<Error>> From<Cause> for OperatorError {
    fn from(cause: Cause) -> OperatorError {
        OperatorError::Failed(cause.into())
    }
}

/// The operator's hold on a database.
pub struct Operator {
    store: Store,
    clock: WallClock,
}

impl Operator {
    /// Opens a database. Unlike a server, it does not create one that is missing.
    pub async fn open(database: &Database, clock: WallClock) -> Result<Operator, OperatorError> {
        match Store::open(database, Opener::Operator, CommitObserver::default()).await {
            Ok(store) => Ok(Operator { store, clock }),
            Err(cause) => Err(OperatorError::Database(database.clone(), cause)),
        }
    }

    pub async fn close(self) {
        self.store.close().await;
    }

    /// What is known of a player, as labels and values.
    pub async fn look_up(&self, name: &str) -> Result<Vec<(&str, String)>, OperatorError> {
        let player = self.player(name).await?;
        let Player { id, score: Score { wins, draws, losses }, .. } = player;
        let read = self.store.read(async move |db| {
            Ok((db.games_of(id, None, 1).await?.games, db.sign_ins_of(id).await?))
        });
        let (games, sign_ins) = read.await?;
        let latest = games.first().map(|game| format!("{} at {}", game.id, game.started_at));
        let unrated = if player.is_bot { "none, a bot" } else { "none, a guest" };
        let rating = player.rating_at_stake().map_or(unrated.to_owned(), |it| it.to_string());
        Ok(vec![
            ("name", player.name),
            ("rating", rating),
            ("results", format!("{wins} won, {draws} drawn, {losses} lost")),
            ("joined", player.joined_at.to_string()),
            ("latest game", latest.unwrap_or("none".to_owned())),
            ("sign-ins", sign_ins.len().to_string()),
            ("banned", player.banned_at.map_or("no".to_owned(), |at| format!("since {at}"))),
        ])
    }

    /// Bans a player, who is signed out, and leaves the leaderboard and tournaments. Their
    /// live games run out of time.
    pub async fn ban(&self, name: &str) -> Result<(), OperatorError> {
        let id = self.player(name).await?.id;
        let ban = self.commit(async move |change| {
            let player = standing::find(change, id).await?;
            let banned_at = player.banned_at.or(Some(change.now.wall));
            change.tx.save_player(&Player { banned_at, ..player }).await?;
            lifecycle::tournament::leave_all(change, id, Status::Removed).await?;
            lifecycle::tournament::finish_all_by(change, id).await?;
            standing::shut_out(change, id).await
        });
        ban.await
    }

    pub async fn unban(&self, name: &str) -> Result<(), OperatorError> {
        let id = self.player(name).await?.id;
        let unban = self.commit(async move |change| {
            let player = standing::find(change, id).await?;
            Ok(change.tx.save_player(&Player { banned_at: None, ..player }).await?)
        });
        unban.await
    }

    pub async fn rename(&self, name: &str, new_name: &str) -> Result<(), OperatorError> {
        name::check(new_name).map_err(Refusal::from)?;
        let (id, name) = (self.account(name).await?.id, new_name.to_owned());
        let rename = self.commit(async move |change| {
            let player = Player { name, ..standing::find(change, id).await? };
            standing::save_with_new_name(change, &player).await
        });
        rename.await
    }

    /// Signs a player out, and returns their new password. The old recovery code stops working,
    /// since a thief may have it.
    pub async fn reset_password(&self, name: &str) -> Result<String, OperatorError> {
        let id = self.account(name).await?.id;
        let password = RecoveryCode::random().reveal().to_lowercase();
        let passwords = Passwords::new().map_err(OperatorError::Thread)?;
        let (credentials, _) = passwords.new_credentials(password.clone()).await?;
        let reset = self.commit(async move |change| {
            change.tx.save_credentials(id, credentials).await?;
            standing::shut_out(change, id).await
        });
        reset.await.map(|()| password)
    }

    /// The pairs of accounts that often win against each other. A win gives 6 points and takes 3,
    /// so two that trade wins both climb.
    pub async fn pairs(&self, within: Duration, games: u32) -> Result<Vec<Pair>, OperatorError> {
        let (since, games) = (self.clock.now() - within, games.into());
        let read = self
            .store
            .read_within(LONG_READ, async move |db| db.frequent_pairs(since, games).await);
        Ok(read.await?)
    }

    /// The games that cannot be read.
    pub async fn damaged_games(&self) -> Result<Vec<Damage>, OperatorError> {
        Ok(self.store.read_within(LONG_READ, async |db| db.damaged_games().await).await?)
    }

    /// Clears a damaged game. Returns how many moves it keeps, or `None` if it had to be removed.
    pub async fn clear_game(&self, id: &str) -> Result<Option<i64>, OperatorError> {
        let id: GameId = id.trim().parse().map_err(|_| Refusal::NoSuchGame)?;
        let clear = self.commit(async move |change| match change.tx.lock_game(id).await {
            Err(StoreError::Damaged(_)) => lifecycle::clear(change, id).await.map(Some),
            sound => Ok(sound?.ok_or(Refusal::NoSuchGame).map(|_| None)?),
        });
        Ok(clear.await?.ok_or(OperatorError::NotDamaged)?.map(|game| game.turns_played()))
    }

    /// Sets the hour of the weekly tournament, or with `None` ends the series.
    pub async fn set_weekly(&self, weekly: Option<Weekly>) -> Result<(), OperatorError> {
        self.commit(async move |change| tournaments::set_weekly(change, weekly).await).await
    }

    /// The hour of the weekly tournament, and the id and time of the next.
    pub async fn weekly(&self) -> Result<Option<(Weekly, TournamentId, WallTime)>, OperatorError> {
        let next = self.store.read(async |db| tournaments::coming_weekly(db).await).await?;
        Ok(next.and_then(|it| Some((it.weekly?.weekly, it.id, it.held_at))))
    }

    /// Shows a tournament on the site's list, or takes it off. Returns its name.
    pub async fn list_tournament(
        &self,
        id: &str,
        is_listed: bool,
    ) -> Result<String, OperatorError> {
        // Its link is what an organiser would send.
        let id = id.trim().split(['?', '#']).next().and_then(|it| it.rsplit('/').next());
        let id = id.and_then(|id| id.parse().ok()).ok_or(Refusal::NoSuchTournament)?;
        let list = move |it: &mut Tournament, _| {
            it.is_listed = is_listed;
            Ok(it.settings.name.clone())
        };
        self.commit(async move |change| lifecycle::tournament::edit(change, id, list).await).await
    }

    /// Commits a change. No node is told, so each finds it in the database within seconds.
    async fn commit<T, F>(&self, work: F) -> Result<T, OperatorError>
    where
        T: Send + 'static,
        F: AsyncFnOnce(&mut Change) -> Result<T, Error> + Clone + Send + 'static,
    {
        let last = self.store.read(async |db| db.heartbeat().await).await?;
        let now = Moment { service: last.service_time(last.at), wall: self.clock.now() };
        let occasion = Occasion { node: NodeId::OPERATOR, now, seed: rand::random() };
        Ok(occasion.commit(&self.store, work).await?.0)
    }

    async fn player(&self, name: &str) -> Result<Player, OperatorError> {
        let found = find_named(&self.store, name.trim()).await?;
        found.ok_or_else(|| OperatorError::NoSuchPlayer(name.to_owned()))
    }

    async fn account(&self, name: &str) -> Result<Player, OperatorError> {
        let player = self.player(name).await?;
        (player.role == Role::Account).then_some(player).ok_or(OperatorError::Guest)
    }
}
