//! Where a node keeps backups, and how its host is told to go back to one.

use std::path::PathBuf;

use sholo_guti_model::backup::Backup;
use sholo_guti_store::Database;

use super::folder;

#[derive(Clone)]
pub struct BackupSettings {
    pub folder: PathBuf,
    /// Otherwise one is made only before a migration, and on request.
    pub are_regular: bool,
    /// The command that puts a backup in the place of this site's database, up to the file's name.
    pub restore_command: String,
}

impl BackupSettings {
    pub fn in_folder(folder: PathBuf) -> BackupSettings {
        let restore_command = "sholo-guti restore --replace".to_owned();
        BackupSettings { folder, are_regular: true, restore_command }
    }

    /// What to do about a database whose files are damaged, if there is a backup of it.
    pub(crate) fn way_out_of_damage(&self, database: &Database) -> Option<String> {
        let found =
            folder::best_of(folder::files(&self.folder), database, |backup| backup.made_at)?;
        Some(format!(
            "The latest backup is of {}, and holds players: {}, games: {}. To go back to it, run:\n  {}",
            found.made_at,
            found.contents.players,
            found.contents.games,
            self.way_back(&found)
        ))
    }

    /// The whole command that goes back to a backup.
    pub fn way_back(&self, backup: &Backup) -> String {
        format!("{} {}", self.restore_command, shell_word(&backup.file.to_string_lossy()))
    }
}

/// A path as it must be typed in a terminal.
pub fn shell_word(text: &str) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "/.-_:".contains(c) || cfg!(windows) && c == '\\';
    match text.chars().all(is_plain) {
        true => text.to_owned(),
        false if cfg!(windows) => format!("\"{text}\""),
        false => format!("'{}'", text.replace('\'', r"'\''")),
    }
}
