//! The folder of backups: naming a new one, writing it, and looking through those that are there.

use std::{
    collections::HashMap,
    fs::{self, File},
    path::{Path, PathBuf},
    time::Duration,
};

use rand::distr::{Alphanumeric, SampleString};
use sholo_guti_model::{
    backup::{Backup, Contents, Kind},
    time::WallTime,
};
use sholo_guti_store::{Database, backup};

const BEFORE_RESTORE: &str = "before-restore";
const TIME_FORMAT: &str = "%Y-%m-%d-%H%M%S";
const TAG_LENGTH: usize = 6;

/// A name for the backup of what a restore replaces.
pub fn file_before_restore(folder: &Path, now: WallTime) -> PathBuf {
    new_file(folder, BEFORE_RESTORE, now)
}

/// A name that no other backup has, of this site or another, whatever the clock says.
pub fn new_file(folder: &Path, label: &str, now: WallTime) -> PathBuf {
    let time = now.timestamp().strftime(TIME_FORMAT);
    let tag = Alphanumeric.sample_string(&mut rand::rng(), TAG_LENGTH).to_lowercase();
    folder.join(format!("sholo-guti-{time}-{label}-{tag}.backup"))
}

/// When a daily backup or one of a stop was made, if the file has a name that `new_file` gives those.
pub fn time_of_regular(file: &Path) -> Option<WallTime> {
    let name = file.file_name()?.to_str()?.strip_prefix("sholo-guti-")?.strip_suffix(".backup")?;
    let (rest, tag) = name.rsplit_once('-')?;
    let (time, label) = rest.rsplit_once('-')?;
    let time = jiff::civil::DateTime::strptime(TIME_FORMAT, time).ok()?;
    let time = jiff::tz::Offset::UTC.to_timestamp(time).ok()?;
    let is_regular = matches!(label.parse(), Ok(Kind::Daily | Kind::Stop));
    (is_regular && tag.len() == TAG_LENGTH).then_some(WallTime(time.as_millisecond()))
}

pub async fn write(database: &Database, file: &Path) -> Result<Contents, String> {
    let write = async {
        backup::create_folder(&file.with_file_name(""))?;
        backup::back_up(database, file).await
    };
    write.await.map_err(|cause| format!("cannot write the backup {}: {cause}", file.display()))
}

/// What a file holds, if it is a whole backup.
pub fn read(file: &Path) -> Option<Contents> {
    backup::check(File::open(file).ok()?).ok()
}

/// The files in a folder, without hidden ones such as drafts.
pub fn files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    shown.map(|entry| entry.path()).filter(|path| path.is_file())
}

/// The best of these files for `database` to go back to: the latest with players of one site.
///
/// That is the site with the highest `rank`, but one that had this database comes first, and one
/// that the host has replaced by a restore comes last.
pub fn best_of<Rank: Ord + Copy>(
    files: impl Iterator<Item = PathBuf>,
    database: &Database,
    rank: impl Fn(&Backup) -> Rank,
) -> Option<Backup> {
    let dated = |file: PathBuf| {
        let written = jiff::Timestamp::try_from(fs::metadata(&file).ok()?.modified().ok()?).ok()?;
        Some((written, file))
    };
    let mut files: Vec<_> = files.filter_map(dated).collect();
    files.sort();
    let mut latest = HashMap::new();
    for (written, file) in files.into_iter().rev() {
        let source = backup::source_of(&file);
        let is_from_here = source.database.is_none_or(|place| place == database.place());
        let is_replaced = file.file_name()?.to_string_lossy().contains(BEFORE_RESTORE);
        // Those that name no site may be of several, so each stands for itself.
        let site = source.site.ok_or_else(|| file.clone());
        if !latest.contains_key(&site)
            && let Some(contents) = read(&file).filter(|contents| contents.players > 0)
        {
            let (made_at, took) = (WallTime(written.as_millisecond()), Duration::ZERO);
            let found = Backup { file, kind: Kind::Found, made_at, took, contents };
            latest.insert(site, ((is_from_here, !is_replaced, rank(&found), made_at), found));
        }
    }
    latest.into_values().max_by_key(|(merit, _)| *merit).map(|(_, found)| found)
}
