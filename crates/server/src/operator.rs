//! What whoever runs the site can do to players, games and tournaments. It works beside a live server.

use std::{
    collections::{HashMap, HashSet},
    io,
    time::{Duration, Instant},
};

use sholo_guti_model::{
    GameId, PlayerId, Refusal, Token, TournamentId,
    moderation::{Action, Staff, Subject, labelled_pupil, pupil_label},
    name::{self, AddedWord, NameKey},
    player::{Player, Role, Score},
    time::{Moment, WallTime},
    tournament::Weekly,
};
use sholo_guti_store::{
    ClassSummary, CommitObserver, Damage, Database, Error, Lock, NodeId, Opener, Pair, Store,
    StoreError,
};

use crate::{
    accounts::{Passwords, PersonalData},
    changes::{Change, ChangeContext},
    clock::WallClock,
    lifecycle, long_jobs,
    moderation::{Actor, carry_out, find_player, locks_for, replace_link, weekly_hour},
};

/// Why the operator's request was refused.
#[derive(Debug, thiserror::Error)]
pub enum OperatorError {
    #[error("cannot open the database {0}: {1}")]
    Database(Database, StoreError),
    #[error("no player has the name {0:?}")]
    NoSuchPlayer(String),
    #[error("that game is not damaged")]
    NotDamaged,
    #[error(transparent)]
    Failed(Error),
    #[error("cannot start a thread: {0}")]
    Thread(io::Error),
    #[error("cannot write the data: {0}")]
    Write(io::Error),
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
        if player.is_deleted() {
            return Ok(vec![("name", player.name), ("deleted", "yes".to_owned())]);
        }
        let Player { id, score: Score { wins, draws, losses }, .. } = player;
        let read = self.store.read(async move |db| {
            Ok((
                db.games_of(id, None, 1).await?.games,
                db.sign_ins_of(id).await?,
                db.rank_of(id).await?,
            ))
        });
        let (games, sign_ins, rank) = read.await?;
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
            ("role", rank.map_or("player", Staff::code).to_owned()),
        ])
    }

    pub async fn ban(&self, name: &str) -> Result<(), OperatorError> {
        self.act(Action::Ban(self.player(name).await?.id)).await
    }

    pub async fn unban(&self, name: &str) -> Result<(), OperatorError> {
        self.act(Action::Unban(self.player(name).await?.id)).await
    }

    pub async fn rename(&self, name: &str, new_name: &str) -> Result<(), OperatorError> {
        let new_name = name::accept(new_name).map_err(Refusal::from)?;
        self.act(Action::Rename(self.player(name).await?.id, new_name)).await
    }

    /// Signs a player out, and returns their new password.
    pub async fn reset_password(&self, name: &str) -> Result<String, OperatorError> {
        let id = self.player(name).await?.id;
        let (password, credentials) =
            Passwords::new().map_err(OperatorError::Thread)?.new_password().await?;
        self.act(Action::ResetPassword(id, credentials)).await.map(|()| password)
    }

    /// Makes a player's rated games count for nothing, and returns how many games that was.
    pub async fn void(&self, name: &str) -> Result<usize, OperatorError> {
        let entry = self.act_and_log(Action::Void(self.player(name).await?.id)).await?;
        Ok(self.store.read(async move |db| db.voided_count(entry).await).await?)
    }

    /// Deletes a player. Returns the classes that go with them, for want of another teacher.
    pub async fn delete(&self, name: &str) -> Result<Vec<ClassSummary>, OperatorError> {
        let id = self.player_or_pupil(name).await?;
        let taught = self.store.read(async move |db| db.classes_taught_by(id).await).await?;
        self.act(Action::DeleteAccount(id)).await?;
        let mut gone = Vec::new();
        for summary in taught {
            let class = self.store.read(async move |db| db.class(summary.id).await).await?;
            if class.is_none_or(|class| class.teachers.is_empty()) {
                gone.push(summary);
            }
        }
        Ok(gone)
    }

    /// The pupils whose names hold this text: each one's label, name, day of entry, class and teachers.
    pub async fn pupils(&self, typed: &str) -> Result<Vec<[String; 5]>, OperatorError> {
        let wanted = NameKey::of(typed.trim());
        let read = self.store.read_aside(async move |db| {
            let (mut pupils, mut classes) = (db.all_pupils().await?, HashMap::new());
            pupils.retain(|pupil| NameKey::of(&pupil.name).as_str().contains(wanted.as_str()));
            let ids: HashSet<_> = pupils.iter().filter_map(|pupil| pupil.class).collect();
            for id in ids {
                classes.extend(db.class(id).await?.map(|class| (id, class)));
            }
            let row = |Player { id, name, joined_at, class, .. }| {
                let class = class.and_then(|id| classes.get(&id));
                let teachers = class.iter().flat_map(|class| &class.teachers);
                let teachers = Vec::from_iter(teachers.map(|teacher| &*teacher.name)).join(", ");
                let class = class.map_or("(released)", |class| &class.heading.name).to_owned();
                let day = joined_at.timestamp().strftime("%Y-%m-%d").to_string();
                [pupil_label(id), name, day, class, teachers]
            };
            Ok(pupils.into_iter().map(row).collect())
        });
        Ok(read.await?)
    }

    /// Logs that a player's data is taken, and returns it with where and when it was read.
    pub(crate) async fn personal_data(
        &self,
        name: &str,
    ) -> Result<(Store, PersonalData, Moment), OperatorError> {
        let id = self.player_or_pupil(name).await?;
        self.act(Action::Export(id)).await?;
        let now = self.now().await?;
        Ok((self.store.clone(), PersonalData::read(&self.store, id, id, now).await?, now))
    }

    /// Gives an account a rank, or with `None` takes it away.
    pub async fn appoint(&self, name: &str, rank: Option<Staff>) -> Result<(), OperatorError> {
        self.act(Action::Appoint(self.player(name).await?.id, rank)).await
    }

    /// Adds a word or a phrase to the screening of names, or several with commas between.
    pub async fn add_word(&self, word: &str, is_refused: bool) -> Result<(), OperatorError> {
        self.act(Action::AddWords(AddedWord::list(word, is_refused)?)).await
    }

    pub async fn remove_word(&self, word: &str) -> Result<(), OperatorError> {
        self.act(Action::RemoveWords(AddedWord::list(word, true)?)).await
    }

    pub async fn added_words(&self) -> Result<Vec<AddedWord>, OperatorError> {
        Ok(self.store.read(async |db| db.added_words().await).await?)
    }

    /// Ends the wait after a failed order for a certificate. Returns whether there was one.
    pub async fn retry_certificate(&self) -> Result<bool, OperatorError> {
        self.commit(vec![Lock::SITE], async |change| Ok(change.tx.forget_failed_orders().await?))
            .await
    }

    /// The pairs of accounts that often win against each other. A win gives 6 points and takes 3,
    /// so two that trade wins both climb.
    pub async fn pairs(&self, within: Duration, games: u32) -> Result<Vec<Pair>, OperatorError> {
        let (since, games) = (self.clock.now() - within, games.into());
        Ok(self.store.read_aside(async move |db| db.pairs_since(since, games).await).await?)
    }

    /// The games that cannot be read.
    pub async fn damaged_games(&self) -> Result<Vec<Damage>, OperatorError> {
        Ok(self.store.read_aside(async |db| db.damaged_games().await).await?)
    }

    /// Clears a damaged game. Returns how many moves it keeps, or `None` if it had to be removed.
    pub async fn clear_game(&self, id: &str) -> Result<Option<i64>, OperatorError> {
        let id: GameId = id.trim().parse().map_err(|_| Refusal::NoSuchGame)?;
        let clear =
            self.commit(Vec::new(), async move |change| match change.tx.lock_game(id).await {
                Err(StoreError::Damaged(_)) => lifecycle::clear(change, id).await.map(Some),
                sound => Ok(sound?.ok_or(Refusal::NoSuchGame).map(|_| None)?),
            });
        Ok(clear.await?.ok_or(OperatorError::NotDamaged)?.map(|game| game.turns_played()))
    }

    /// Sets the hour of the weekly tournament, or with `None` ends the series.
    pub async fn set_weekly(&self, weekly: Option<Weekly>) -> Result<(), OperatorError> {
        self.act(Action::SetWeekly(weekly)).await
    }

    /// The hour of the weekly tournament, and the id and time of the next.
    pub async fn weekly(&self) -> Result<Option<(Weekly, TournamentId, WallTime)>, OperatorError> {
        Ok(weekly_hour(&self.store).await?)
    }

    /// The secret of a new link that makes an operator, if the site has none. Earlier links stop working.
    pub async fn new_set_up_link(&self) -> Result<Option<Token>, OperatorError> {
        self.commit(vec![Lock::SITE], async |change| replace_link(change).await).await
    }

    /// Shows a tournament on the site's list, or takes it off. Returns its name.
    pub async fn list_tournament(
        &self,
        id: &str,
        is_listed: bool,
    ) -> Result<String, OperatorError> {
        let id = TournamentId::in_link(id).ok_or(Refusal::NoSuchTournament)?;
        self.act(Action::ListTournament(id, is_listed)).await?;
        let found = self.store.read(async move |db| db.tournament(id).await).await?;
        Ok(found.ok_or(Refusal::NoSuchTournament)?.settings.name)
    }

    async fn act(&self, action: Action) -> Result<(), OperatorError> {
        self.act_and_log(action).await.map(drop)
    }

    /// Does an action and any long job that it leaves. Returns the number of its entry in the log.
    async fn act_and_log(&self, action: Action) -> Result<i64, OperatorError> {
        let (by, subject) = (Actor::CommandLine, action.subject());
        let entry = self
            .commit(locks_for(by, &action), async move |change| carry_out(change, by, action).await)
            .await?;
        if let Some(Subject::Player(player)) = subject {
            let slice =
                async move |change: &mut Change| long_jobs::advance_any(change, player).await;
            let mut began = Instant::now();
            while self.commit(vec![Lock::player(player)], slice).await? {
                // A server that waits for an SQLite file only looks now and then whether it is free.
                tokio::time::sleep(began.elapsed()).await;
                began = Instant::now();
            }
        }
        Ok(entry)
    }

    /// Commits a change. No node is told, so each finds it in the database within seconds.
    async fn commit<T, F>(&self, locks: Vec<Lock>, work: F) -> Result<T, OperatorError>
    where
        T: Send + 'static,
        F: AsyncFnOnce(&mut Change) -> Result<T, Error> + Clone + Send + 'static,
    {
        let now = self.now().await?;
        let context = ChangeContext { node: NodeId::OPERATOR, now, seed: rand::random() };
        Ok(context.commit(&self.store, locks, work).await?.0)
    }

    async fn now(&self) -> Result<Moment, StoreError> {
        let last = self.store.read(async |db| db.heartbeat().await).await?;
        Ok(Moment { service: last.service_time(last.at), wall: self.clock.now() })
    }

    /// A pupil can only be exported and deleted, and is named by their label.
    async fn player_or_pupil(&self, name: &str) -> Result<PlayerId, OperatorError> {
        let Some(id) = labelled_pupil(name) else { return Ok(self.player(name).await?.id) };
        let found = self.store.read(async move |db| db.player(id).await).await?;
        let pupil = found.filter(|player| player.role == Role::Pupil);
        pupil.map(|pupil| pupil.id).ok_or_else(|| OperatorError::NoSuchPlayer(name.to_owned()))
    }

    async fn player(&self, name: &str) -> Result<Player, OperatorError> {
        let found = find_player(&self.store, name).await?;
        found.ok_or_else(|| OperatorError::NoSuchPlayer(name.to_owned()))
    }
}
