//! The hidden file in which a backup is written until it is whole.

use std::{
    fs::{self, File},
    io,
    path::Path,
};

use tempfile::NamedTempFile;

const PREFIX: &str = ".sholo-guti-draft-";

/// Makes a draft, which is removed when it is dropped. It first removes those of killed backups.
pub fn create(folder: &Path) -> io::Result<NamedTempFile> {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        // A draft is locked for as long as its writer lives.
        if entry.file_name().to_string_lossy().starts_with(PREFIX)
            && File::open(entry.path()).is_ok_and(|draft| draft.try_lock().is_ok())
        {
            let _ = fs::remove_file(entry.path());
        }
    }
    let draft = NamedTempFile::with_prefix_in(PREFIX, folder)?;
    // Where files cannot be locked, no draft passes the test above either.
    let _ = draft.as_file().lock();
    Ok(draft)
}
