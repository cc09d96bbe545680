//! What a player has done in levels, lessons and puzzles. Devices merge it, and the site keeps it.

use serde_json::{Map, Value};

use crate::{PlayerId, Refusal};

/// The most that a player's parts may come to, as JSON with no spaces.
pub const MOST_BYTES: usize = 128 * 1024;

/// Values by name. What they mean is the client's business.
pub type Parts = Map<String, Value>;

/// A player's progress, or the parts of it that a device wants to replace.
#[derive(Clone, Debug)]
pub struct Progress {
    pub owner: PlayerId,
    /// How many times it has been saved.
    pub version: i64,
    pub parts: Parts,
}

impl Progress {
    /// The progress of a player who has saved none.
    pub fn empty(owner: PlayerId) -> Progress {
        Progress { owner, version: 0, parts: Parts::new() }
    }

    /// The next version, in which each part of `edit` replaces its namesake, or if null removes it.
    ///
    /// The edit must have been made from this very progress. Its owner is checked too, because
    /// somebody else may have signed in on the device since it was read.
    pub fn after(mut self, edit: Progress) -> Result<Progress, Refusal> {
        if (edit.owner, edit.version) != (self.owner, self.version) {
            return Err(Refusal::ProgressChanged);
        }
        self.version = self.version.saturating_add(1);
        self.parts.extend(edit.parts);
        self.parts.retain(|_, part| !part.is_null());
        if self.parts_as_json().len() > MOST_BYTES {
            Err(Refusal::ProgressTooLarge)
        } else {
            Ok(self)
        }
    }

    pub fn parts_as_json(&self) -> String {
        serde_json::to_string(&self.parts).expect("parts are plain data")
    }
}
