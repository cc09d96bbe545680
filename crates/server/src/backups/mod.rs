//! The backups that a node makes by itself.
//!
//! The database lists each one that it made. Only those are ever removed, and those that a restore
//! took off its list, so a new database or another site's can take nothing from the folder.

mod folder;
mod migrating;
mod settings;

use std::{
    fs,
    path::Path,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use sholo_guti_model::{
    backup::{Backup, Kind, latest, succeeded, week_kept_since},
    time::WallTime,
};
use sholo_guti_store::{Database, Error, Lock, Store, StoreError, backup, lower_priority};
use tokio::{runtime::Handle, sync::oneshot};
use tokio_util::sync::CancellationToken;

pub use self::{
    folder::file_before_restore,
    migrating::migrate,
    settings::{BackupSettings, shell_word},
};
use crate::{changes::Changes, clock::Clock, metrics::Metrics};

const RETRY_AFTER: Duration = Duration::from_mins(5);

pub struct Backups {
    pub settings: BackupSettings,
    pub database: Database,
    pub store: Store,
    pub clock: Arc<Clock>,
    pub changes: Arc<Changes>,
    pub metrics: Arc<Metrics>,
    pub stopping: CancellationToken,
    pub own: OwnState,
}

/// What only this node knows. The database may be too full to be told.
#[derive(Default)]
pub struct OwnState {
    /// Held while a backup is made. It has those that the database has not listed yet, oldest first.
    unlisted: tokio::sync::Mutex<Vec<Backup>>,
    /// When the latest attempt failed, and why.
    failure: Mutex<Option<(WallTime, String)>>,
    /// Whether a stored failure must be another node's. At the start it may be this one's.
    has_cleared_failure: AtomicBool,
}

impl Backups {
    pub fn folder(&self) -> &Path {
        &self.settings.folder
    }

    /// Why this node's latest attempt failed, if it did.
    pub fn failure(&self) -> Option<String> {
        self.lock_failure().clone().map(|(_, cause)| cause)
    }

    /// The latest backup that any node has made, and the one that was found beside an empty database.
    pub async fn latest_and_found(&self) -> Result<[Option<Backup>; 2], StoreError> {
        let all = self.store.read(async |db| db.backups().await).await?;
        let found = all.iter().find(|backup| backup.kind == Kind::Found);
        Ok([latest(&all), found].map(Option::<&Backup>::cloned))
    }

    /// Says so, and what to do, if the site started empty beside a backup that has players.
    pub async fn look_for_lost_site(&self) -> Result<Option<String>, Error> {
        if self.settings.are_regular
            && let Err(cause) = backup::create_folder(self.folder())
        {
            tracing::error!("no backup can be made in {}: {cause}", self.folder().display());
        }
        if !self.has_players().await? {
            let own = self.here(&[]).await?;
            let others = folder::files(self.folder());
            let others = others.filter(|file| own.iter().all(|backup| backup.file != *file));
            let found = folder::best_of(others, &self.database, |backup| backup.contents.players);
            let note = self.changes.commit([Lock::SITE], async move |change| {
                change.tx.forget_found_backup().await?;
                for found in found.iter() {
                    change.tx.add_backup(found).await?;
                }
                Ok(())
            });
            note.await?;
        }
        let [_, found] = self.latest_and_found().await?;
        Ok(found.filter(|found| found.file.exists()).map(|found| {
            format!(
                "This site started with an empty database, but a backup beside it holds players: {}, \
                 games: {}. If the database was lost, stop the server and run:\n  {}",
                found.contents.players,
                found.contents.games,
                self.settings.way_back(&found)
            )
        }))
    }

    /// Makes the day's backup, or makes it again, if that is due.
    pub async fn keep_up(&self) -> Result<(), Error> {
        let mut unlisted = self.own.unlisted.lock().await;
        let (here, now) = (self.here(&unlisted).await?, self.clock.wall());
        let daily = here.iter().find(|backup| backup.kind == Kind::Daily);
        self.metrics.backup_time.set(daily.map_or(0, |daily| daily.made_at.0 / 1000));
        let failed_at = self.lock_failure().as_ref().map(|&(at, _)| at);
        let must_wait = failed_at.is_some_and(|at| (at..at + RETRY_AFTER).contains(&now));
        // The database may be too full to list one, and each further backup would then stay too.
        let is_done = daily.is_some_and(|daily| {
            failed_at.is_none() && daily.is_fresh(now)
                || daily.is_of_day(now) && unlisted.contains(daily)
        });
        if !self.settings.are_regular || must_wait || is_done || !self.has_players().await? {
            return if unlisted.is_empty() { Ok(()) } else { self.settle(&mut unlisted).await };
        }
        if let Ok(made) = self.write(Kind::Daily, self.stopping.clone()).await {
            self.metrics.backup_time.set(made.made_at.0 / 1000);
            unlisted.push(made);
        }
        self.settle(&mut unlisted).await
    }

    /// Makes a backup for the operator. If it cannot, the page shows why.
    pub async fn make_now(&self) -> Result<Backup, String> {
        let mut unlisted = self.own.unlisted.lock().await;
        let made = self.write(Kind::Requested, self.stopping.clone()).await;
        unlisted.extend(made.iter().cloned());
        // The file is good all the same, and is listed when that can be done.
        let _ = self.settle(&mut unlisted).await;
        made
    }

    /// Makes a last backup, if anything has changed since the one before.
    pub async fn make_at_stop(&self) -> Result<(), Error> {
        if !self.settings.are_regular || !self.has_players().await? {
            return Ok(());
        }
        let mut unlisted = self.own.unlisted.lock().await;
        let before = self.here(&unlisted).await?.into_iter().next();
        if let Ok(made) = self.write(Kind::Stop, CancellationToken::new()).await {
            let is_same = |before: &Backup| {
                before.contents.digest == made.contents.digest
                    && folder::read(&before.file).is_some()
            };
            if before.as_ref().is_some_and(is_same) {
                let _ = fs::remove_file(&made.file);
            } else {
                tracing::info!("the site is backed up to {}", made.file.display());
                unlisted.push(made);
            }
        }
        self.settle(&mut unlisted).await
    }

    async fn has_players(&self) -> Result<bool, StoreError> {
        self.store.read(async |db| db.has_players().await).await
    }

    /// The site's own backups in this node's folder, the latest first.
    async fn here(&self, unlisted: &[Backup]) -> Result<Vec<Backup>, StoreError> {
        let listed = self.store.read(async |db| db.backups().await).await?;
        let all = unlisted.iter().rev().cloned().chain(listed);
        let is_here = |file: &Path| file.parent() == Some(self.folder()) && file.exists();
        Ok(all.filter(|backup| backup.kind != Kind::Found && is_here(&backup.file)).collect())
    }

    /// Writes a backup, and notes how that went.
    async fn write(&self, kind: Kind, stopping: CancellationToken) -> Result<Backup, String> {
        let (made_at, began) = (self.clock.wall(), Instant::now());
        let file = folder::new_file(self.folder(), kind.code(), made_at);
        let (database, path) = (self.database.clone(), file.clone());
        // Compressing and writing would hold up the requests of whichever thread did it.
        let (runtime, (done, written)) = (Handle::current(), oneshot::channel());
        let work = thread::Builder::new().name("backup".to_owned()).spawn(move || {
            lower_priority();
            done.send(
                runtime.block_on(stopping.run_until_cancelled(folder::write(&database, &path))),
            )
        });
        work.map_err(|cause| format!("cannot start a thread: {cause}"))?;
        let written =
            written.await.unwrap_or_else(|_| Some(Err("the backup's thread failed".to_owned())));
        let written = written.ok_or("the server is stopping")?;
        let failure = written.clone().err().inspect(|failure| tracing::error!("{failure}"));
        self.metrics.backup_failing.set(failure.is_some().into());
        *self.lock_failure() = failure.map(|cause| (made_at, cause));
        Ok(Backup { file, kind, made_at, took: began.elapsed(), contents: written? })
    }

    /// Lists the new backups and any failure, and then removes the backups that they succeed.
    async fn settle(&self, unlisted: &mut Vec<Backup>) -> Result<(), Error> {
        let (new, failure) = (unlisted.clone(), self.failure());
        let is_well = failure.is_none();
        let has_news = !(is_well && self.own.has_cleared_failure.load(Ordering::Relaxed));
        let list = self.changes.commit([Lock::SITE], async move |change| {
            for backup in &new {
                change.tx.add_backup(backup).await?;
            }
            if has_news {
                change.tx.save_backup_failure(failure).await?;
            }
            Ok(change.tx.site_identity().await?)
        });
        let site = list.await?;
        self.own.has_cleared_failure.store(is_well, Ordering::Relaxed);
        if std::mem::take(unlisted).is_empty() {
            return Ok(());
        }
        for Backup { file, .. } in succeeded(&self.here(&[]).await?) {
            // Somebody may have put another file in its place.
            if backup::source_of(file).site.as_ref() == Some(&site)
                && let Err(cause) = fs::remove_file(file)
            {
                tracing::warn!("cannot remove the old backup {}: {cause}", file.display());
                continue;
            }
            let file = file.clone();
            self.changes
                .commit([Lock::SITE], async move |change| {
                    Ok(change.tx.remove_backup(&file).await?)
                })
                .await?;
        }
        Ok(self.remove_forgotten(&site).await?)
    }

    /// A restored list lacks its own backup and all later ones. Each goes once a week has succeeded it.
    async fn remove_forgotten(&self, site: &str) -> Result<(), StoreError> {
        let Some(since) = week_kept_since(&self.here(&[]).await?) else { return Ok(()) };
        let listed = self.store.read(async |db| db.backups().await).await?;
        // A copy of this site in another database may share the folder.
        let is_ours = |source: backup::Source| {
            source.site.as_deref() == Some(site) && source.database == Some(self.database.place())
        };
        for file in folder::files(self.folder()) {
            if folder::time_of_regular(&file).is_some_and(|made_at| made_at < since)
                && listed.iter().all(|backup| backup.file.file_name() != file.file_name())
                && is_ours(backup::source_of(&file))
                && let Err(cause) = fs::remove_file(&file)
            {
                tracing::warn!("cannot remove the old backup {}: {cause}", file.display());
            }
        }
        Ok(())
    }

    fn lock_failure(&self) -> MutexGuard<'_, Option<(WallTime, String)>> {
        self.own.failure.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
