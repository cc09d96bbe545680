//! What a change names, so that no other change touches it meanwhile.
//!
//! A change waits only for the locks that it names before it begins, and takes those in one order.
//! A lock that it finds it needs later is taken only if it is free. If it is not, the change is
//! undone and begun again with that lock among the first. So no changes wait for each other in a circle.
//!
//! These are PostgreSQL's advisory locks. SQLite has one writer, which holds them all.

use std::collections::BTreeSet;

use sholo_guti_model::{ClassId, PlayerId, TokenHash, TournamentId};
use sqlx::{AssertSqlSafe, Row as _};

use crate::{StoreError, Transaction, rows::row};

/// The kinds of lock, in the order in which they are taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LockKind {
    Site,
    Queue,
    Tournament,
    Text,
    Player,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lock {
    kind: LockKind,
    key: i64,
}

impl Lock {
    /// The site's notice, keys and backups, and the staff's log.
    pub const SITE: Lock = Lock { kind: LockKind::Site, key: 0 };

    /// The right to add a seek or to pair one. It brings the lock of everybody who has a seek, and
    /// can be named only before a change begins.
    pub const QUEUE: Lock = Lock { kind: LockKind::Queue, key: 0 };

    /// The window of the pairs' counts, and any voiding.
    pub const PAIRS: Lock = Lock { kind: LockKind::Text, key: -1 };

    /// The folding of the tallies.
    pub const TALLIES: Lock = Lock { kind: LockKind::Text, key: -2 };

    /// A player, with all that is theirs alone. A game, an invitation, and what stands between two
    /// players need the locks of everybody in them.
    pub fn player(id: PlayerId) -> Lock {
        Lock { kind: LockKind::Player, key: id.0 }
    }

    pub fn tournament(id: TournamentId) -> Lock {
        Lock { kind: LockKind::Tournament, key: hash(id.as_str()) }
    }

    /// A class's name, teachers, list of pupils and work.
    pub fn class(id: ClassId) -> Lock {
        Lock::text(id.as_str())
    }

    /// Anything that a text names, such as a name that is to be claimed.
    pub fn text(text: &str) -> Lock {
        Lock { kind: LockKind::Text, key: hash(text) }
    }

    /// The first of the advisory lock's two keys. A player's id is a whole key by itself.
    fn space(self) -> Option<i64> {
        match self.kind {
            LockKind::Site => Some(16001),
            LockKind::Queue => Some(16005),
            LockKind::Tournament => Some(16006),
            LockKind::Text => Some(16007),
            LockKind::Player => None,
        }
    }
}

/// It is the same in every release. Two texts with one hash merely wait for each other.
fn hash(text: &str) -> i64 {
    i64::from_str_radix(&TokenHash::of(text.as_bytes()).as_str()[..7], 16).expect("a hash is hex")
}

pub(crate) type Locks = BTreeSet<Lock>;

/// A transaction's locks.
#[derive(Default)]
pub(crate) struct Held {
    locks: Locks,
    /// The kind that the simulation has the nodes do without, to show that it would notice.
    pub left_out: Option<LockKind>,
}

row! {
    struct AdvisoryKey {
        class: Option<i64>,
        key: i64,
    }
}

impl Transaction {
    /// Begins a transaction on PostgreSQL and waits for its first locks, in one round trip. Each later
    /// statement sees all that their last holders committed.
    pub(crate) async fn begin_with_locks(&mut self, locks: &Locks) -> Result<(), StoreError> {
        let (mut script, mut players) = ("BEGIN;".to_owned(), Vec::new());
        for lock in locks {
            match lock.space() {
                Some(class) => {
                    script += &format!("SELECT pg_advisory_xact_lock({class}, {})::TEXT;", lock.key)
                }
                None => players.push(lock.key.to_string()),
            }
        }
        let has_seekers =
            locks.contains(&Lock::QUEUE) && self.held.left_out != Some(LockKind::Player);
        if has_seekers || !players.is_empty() {
            let seekers = if has_seekers { "UNION SELECT player_id FROM seeks" } else { "" };
            script += &format!(
                "SELECT pg_advisory_xact_lock(id)::TEXT, id
                 FROM (SELECT unnest('{{{}}}'::BIGINT[]) AS id {seekers} ORDER BY id) AS ids",
                players.join(","),
            );
        }
        let taken = sqlx::raw_sql(AssertSqlSafe(script)).fetch_all(self.raw()).await?;
        let players = taken.iter().filter_map(|row| row.try_get("id").ok()).map(PlayerId);
        self.held.locks = players.map(Lock::player).chain(locks.iter().copied()).collect();
        Ok(())
    }

    /// Makes sure of some locks. Returns whether any is new, so that what was read before may be stale.
    pub async fn lock(
        &mut self,
        locks: impl IntoIterator<Item = Lock>,
    ) -> Result<bool, StoreError> {
        if !self.is_postgres() {
            return Ok(false);
        }
        let Held { locks: held, left_out } = &mut self.held;
        let new = locks.into_iter().filter(|lock| lock.is_taken(*left_out) && held.insert(*lock));
        let keys: Vec<_> =
            new.map(|lock| AdvisoryKey { class: lock.space(), key: lock.key }).collect();
        if keys.is_empty() {
            return Ok(false);
        }
        let refused = self.with_rows(
            "SELECT 1 FROM @given WHERE NOT CASE WHEN class IS NULL THEN pg_try_advisory_xact_lock(key)
                 ELSE pg_try_advisory_xact_lock(class::INT, key::INT) END LIMIT 1",
            &keys,
        );
        if self.rows(refused).await?.is_empty() { Ok(true) } else { Err(StoreError::Contended) }
    }

    /// Reads something that tells which locks it needs, and takes those.
    pub async fn lock_found<T>(
        &mut self,
        read: impl AsyncFn(&mut Transaction) -> Result<T, StoreError>,
        locks_of: impl Fn(&T) -> Vec<Lock>,
    ) -> Result<T, StoreError> {
        loop {
            let found = read(self).await?;
            if !self.lock(locks_of(&found)).await? {
                return Ok(found);
            }
        }
    }

    /// The locks that the transaction has, or has asked for.
    pub(crate) fn take_locks(&mut self) -> Locks {
        std::mem::take(&mut self.held.locks)
    }
}

impl Lock {
    pub(crate) fn is_taken(self, left_out: Option<LockKind>) -> bool {
        left_out != Some(self.kind)
    }
}
