//! The backups that a node makes by itself: one each day, and one before every migration.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use jiff::{civil::Date, tz::Offset};
use sholo_guti_model::time::WallTime;
use sholo_guti_store::{BackupState, Database, Error, backup};
use tokio::{runtime::Handle, task::spawn_blocking};
use tokio_util::sync::CancellationToken;

use crate::{changes::Changes, clock::Clock, metrics::Metrics};

/// How many daily backups are kept.
const DAYS_KEPT: usize = 7;

/// How many days the backup from before a migration is kept.
const MIGRATIONS_KEPT: i32 = 30;

const RETRY_AFTER: Duration = Duration::from_mins(15);

pub struct Backups {
    folder: PathBuf,
    database: Database,
    clock: Arc<Clock>,
    changes: Arc<Changes>,
    metrics: Arc<Metrics>,
    stopping: CancellationToken,
    /// The state, and when the next attempt may be made.
    state: Mutex<(BackupState, WallTime)>,
}

impl Backups {
    pub fn new(
        (folder, database): (PathBuf, Database),
        clock: Arc<Clock>,
        changes: Arc<Changes>,
        metrics: Arc<Metrics>,
        stopping: CancellationToken,
    ) -> Backups {
        Backups { folder, database, clock, changes, metrics, stopping, state: Mutex::default() }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// How this node's backups are going. The database may be too full to say.
    pub fn state(&self) -> BackupState {
        self.lock().0.clone()
    }

    /// Makes today's backup if there is none, and then removes the oldest.
    pub async fn keep_up(&self) -> Result<(), Error> {
        let (now, (before, not_before)) = (self.clock.wall(), self.lock().clone());
        let file = self.folder.join(format!("sholo-guti-{}.backup", day_of(now)));
        if now < not_before || before.latest.map(day_of) == Some(day_of(now)) && file.exists() {
            return Ok(());
        }
        let made = make(self.database.clone(), file, self.stopping.clone()).await;
        if self.stopping.is_cancelled() {
            return Ok(());
        }
        let state = match made {
            Ok(is_new) => {
                remove_old(&self.folder, day_of(now));
                let latest =
                    if is_new { Some(now) } else { latest_in(&self.folder).min(Some(now)) };
                BackupState { latest, failure: None }
            }
            Err(failure) => {
                tracing::error!("{failure}");
                BackupState {
                    latest: before.latest.or_else(|| latest_in(&self.folder)),
                    failure: Some(failure),
                }
            }
        };
        self.metrics.backup_failing.set(state.failure.is_some().into());
        self.metrics.backup_time.set(state.latest.map_or(0, |at| at.0 / 1000));
        let wait = if state.failure.is_some() { RETRY_AFTER } else { Duration::ZERO };
        *self.lock() = (state.clone(), now + wait);
        // The operator's page may be served by a node that makes no backups.
        self.changes.commit(async move |it| Ok(it.tx.save_backup_state(state).await?)).await
    }

    fn lock(&self) -> MutexGuard<'_, (BackupState, WallTime)> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Backs up a database that is about to be migrated. With no folder, an SQLite file's own will do.
/// Returns a warning if the migration will have no backup.
pub async fn back_up_before_migration(
    database: &Database,
    folder: Option<&Path>,
    now: WallTime,
) -> Result<Option<&'static str>, String> {
    // Opening the database gives a better account of whatever is wrong with it.
    let Ok(Some(format)) = database.pending_format().await else { return Ok(None) };
    let ending = format!("{}-before-format-{format}.backup", day_of(now));
    let file = match (folder, database) {
        (Some(folder), _) => folder.join(format!("sholo-guti-{ending}")),
        (None, Database::Sqlite(path)) => path.with_added_extension(ending),
        (None, Database::Postgres(_)) => {
            return Ok(Some(
                "the database is migrated with no backup, since GUTI_BACKUPS is not set",
            ));
        }
    };
    // One from earlier today may be of a database that has been played on since.
    let written = write_checked(database, &file).await;
    written
        .map_err(|cause| failure(&file, cause) + "; the database is not migrated without one")?;
    tracing::info!("the database is backed up to {}, and will now be migrated", file.display());
    Ok(None)
}

/// Makes a backup, unless a whole one is there. Returns whether it made one.
async fn make(
    database: Database,
    file: PathBuf,
    stopping: CancellationToken,
) -> Result<bool, String> {
    // Compressing and writing would hold up the requests of whichever thread did it.
    let work = spawn_blocking(move || {
        if File::open(&file).is_ok_and(|found| backup::check(found).is_ok()) {
            return Ok(false);
        }
        let written = stopping.run_until_cancelled(write_checked(&database, &file));
        Handle::current()
            .block_on(written)
            .transpose()
            .map(|_| true)
            .map_err(|it| failure(&file, it))
    });
    work.await.map_err(|cause| cause.to_string())?
}

/// Writes a backup and reads it back. One that cannot be read is removed.
async fn write_checked(database: &Database, file: &Path) -> Result<(), backup::BackupError> {
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    backup::back_up(database, file).await?;
    backup::check(File::open(file)?).map(drop).inspect_err(|_| drop(fs::remove_file(file)))
}

fn failure(file: &Path, cause: backup::BackupError) -> String {
    format!("cannot write the backup {}: {cause}", file.display())
}

fn day_of(time: WallTime) -> Date {
    Offset::UTC.to_datetime(time.timestamp()).date()
}

/// The folder's backups that a node has made, oldest first, each with its day and whether it is a
/// daily one. Any other file is the operator's own.
fn ours_in(folder: &Path) -> Vec<(Date, bool, PathBuf)> {
    let read = |path: PathBuf| {
        let name =
            path.file_name()?.to_str()?.strip_prefix("sholo-guti-")?.strip_suffix(".backup")?;
        let (day, rest) = name.split_at_checked("2027-01-01".len())?;
        let is_ours = rest.is_empty() || rest.starts_with("-before-format-");
        let (day, is_daily) = (day.parse().ok().filter(|_| is_ours)?, rest.is_empty());
        Some((day, is_daily, path))
    };
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut ours: Vec<_> = files.filter_map(|entry| read(entry.path())).collect();
    ours.sort();
    ours
}

fn latest_in(folder: &Path) -> Option<WallTime> {
    let (.., path) = ours_in(folder).into_iter().rfind(|&(_, is_daily, _)| is_daily)?;
    let written = jiff::Timestamp::try_from(fs::metadata(path).ok()?.modified().ok()?).ok()?;
    Some(WallTime(written.as_millisecond()))
}

fn remove_old(folder: &Path, today: Date) {
    let mut dailies = 0;
    // One that is dated after today was made by a wrong clock, and must not push today's out.
    for (day, is_daily, path) in ours_in(folder).into_iter().rev().filter(|it| it.0 <= today) {
        dailies += usize::from(is_daily);
        let is_old =
            if is_daily { dailies > DAYS_KEPT } else { (today - day).get_days() > MIGRATIONS_KEPT };
        if is_old && let Err(cause) = fs::remove_file(&path) {
            tracing::warn!("cannot remove the old backup {}: {cause}", path.display());
        }
    }
}
