//! A player's saved study: a record with its side lines and comments, which several devices may edit.
//!
//! A device gives each version a random stamp, and sends the stamps of those that it was made from.
//! Two lists of stamps show whether a request is new, repeated, or at odds with another edit.

use std::time::Duration;

use sha2::{Digest, Sha256};
use sholo_guti_rules::record::Record;

use crate::{PlayerId, Refusal, name, player::Player, time::WallTime};

pub const MOST_STUDIES: usize = 100;
pub const MOST_BYTES: usize = 64 * 1024;
pub const MOST_BYTES_IN_ALL: usize = 512 * 1024;
pub const MOST_STAMPS: usize = 32;
pub const LONGEST_KEY: usize = 16;

/// So many of a player's deletions are remembered, for their other devices to follow.
pub const DELETIONS_KEPT: usize = 200;

/// After the staff remove a study, its owner can show nothing new for this long. No comparison of
/// texts could tell every altered copy from honest work.
pub const SHARING_PAUSE: Duration = Duration::from_hours(30 * 24);

const ID_BYTES: usize = 12;

#[derive(Clone, Debug)]
pub struct Study {
    pub owner: PlayerId,
    /// Its owner's name for it, which means nothing to anybody else.
    pub key: String,
    /// Those of this version and of the ones before it, newest first.
    pub stamps: Vec<String>,
    /// A deleted study has no title and no record.
    pub text: Text,
    pub saved_at: WallTime,
    /// The id by which anybody can read it, while it is shared.
    pub link: Option<String>,
    /// Whether the staff have removed it, so that only its owner can read it.
    pub is_removed: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    pub title: String,
    pub record: String,
}

/// A version that a device has sent, and whose form is right.
#[derive(Clone)]
pub struct Edit {
    pub key: String,
    stamps: Vec<String>,
    pub text: Text,
}

/// What a player's studies come to, without the deleted ones.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub studies: usize,
    pub bytes: usize,
}

/// An id for a link, or for a piece of work. Whoever has it can read, so it is a secret.
pub fn new_id() -> String {
    hex::encode(rand::random::<[u8; ID_BYTES]>())
}

/// Whether it has the form of a key, a stamp or an id. Nothing else is looked up.
pub fn is_code(text: &str, longest: usize) -> bool {
    (1..=longest).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}

pub fn is_id(text: &str) -> bool {
    is_code(text, 2 * ID_BYTES)
}

impl Edit {
    pub fn new(key: String, stamps: Vec<String>, text: Text) -> Result<Edit, Refusal> {
        if !(1..=MOST_STAMPS).contains(&stamps.len())
            || !stamps.iter().chain([&key]).all(|code| is_code(code, LONGEST_KEY))
        {
            return Err(Refusal::StudyKey);
        }
        let Text { title, record } = text;
        let title = name::line(&title).ok_or(Refusal::StudyTitle)?;
        if record.len() > MOST_BYTES {
            return Err(Refusal::StudyTooLarge);
        }
        // PostgreSQL cannot store it.
        if record.contains('\0') {
            return Err(Refusal::StudyRecord("it holds the character U+0000".into()));
        }
        record.parse::<Record>().map_err(|why| Refusal::StudyRecord(why.to_string()))?;
        Ok(Edit { key, stamps, text: Text { title, record } })
    }

    /// Whether the stored study has had this version already, and may since have gone on from it.
    pub fn is_repeat_of(&self, stored: &Study) -> bool {
        stored.stamps.contains(&self.stamps[0])
    }

    /// The bytes that it adds to the database. A new row counts as a kilobyte, with its indexes.
    pub fn growth_from(&self, stored: Option<&Study>) -> u32 {
        let bytes = self.text.record.len();
        stored.map_or(bytes + 1024, |study| bytes.saturating_sub(study.text.record.len())) as u32
    }

    /// The study with this edit. An edit brings back a deleted study, which has nothing to lose.
    pub fn apply(
        self,
        owner: PlayerId,
        stored: Option<Study>,
        usage: Usage,
        now: WallTime,
    ) -> Result<Study, Refusal> {
        let live = stored.as_ref().filter(|study| !study.is_deleted());
        live.map_or(Ok(()), |study| study.check_seen(&self.stamps))?;
        if live.is_none() && usage.studies >= MOST_STUDIES {
            return Err(Refusal::ListFull(MOST_STUDIES, "studies"));
        }
        let before = live.map_or(0, |study| study.text.record.len());
        if usage.bytes + self.text.record.len() > MOST_BYTES_IN_ALL + before {
            return Err(Refusal::StudiesFull);
        }
        let (link, is_removed) = stored.map_or((None, false), |old| (old.link, old.is_removed));
        let Edit { key, stamps, text } = self;
        Ok(Study { owner, key, stamps, text, saved_at: now, link, is_removed })
    }
}

impl Study {
    pub fn is_deleted(&self) -> bool {
        self.text.record.is_empty()
    }

    /// Refuses whoever has not seen the present version, and so would destroy it unknowingly.
    pub fn check_seen(&self, seen: &[String]) -> Result<(), Refusal> {
        let is_seen = self.stamps.first().is_none_or(|stamp| seen.contains(stamp));
        if is_seen { Ok(()) } else { Err(Refusal::StudyChanged) }
    }

    /// What is left of it, by which other devices learn that it has gone.
    pub fn deleted(self, now: WallTime) -> Study {
        Study { text: Text::default(), link: None, saved_at: now, ..self }
    }

    /// Refuses unless its owner may show it to others, by a link or as work.
    pub fn check_may_show(&self, owner: &Player) -> Result<(), Refusal> {
        owner.check_account()?;
        if self.is_removed { Err(Refusal::StudyRemoved) } else { Ok(()) }
    }

    /// Names the study as it is now, so that many reports of one text keep one copy of it.
    pub fn fingerprint(&self) -> String {
        let Study { owner, key, text: Text { title, record }, .. } = self;
        hex::encode(&Sha256::digest(format!("{}\n{key}\n{title}\n{record}", owner.0))[..ID_BYTES])
    }
}
