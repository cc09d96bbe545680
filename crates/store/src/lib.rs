//! The database, which is the authority on everything. All SQL lives here, and it decides nothing.
//!
//! [`Store::read`] lends a [`Connection`], which has the queries. [`Store::write`] lends a
//! [`Transaction`], which has the writes too. A transaction names what it touches by [`Lock`]s.
//!
//! Internal to `sholo-guti`: this crate has no stable interface.

mod abandoners;
pub mod backup;
mod certificates;
mod classes;
mod connection;
mod damage;
mod database;
mod erasing;
mod error;
mod faults;
mod filtered_games;
mod game_lists;
mod game_row;
mod games;
mod guesses;
mod heartbeat;
mod held_names;
mod invitations;
mod leaderboards;
mod live_states;
mod locks;
mod long_jobs;
mod me;
mod names;
mod nodes;
mod own_games;
mod pairs;
mod personal_data;
mod player_news;
mod players;
mod presence;
mod progress;
mod pupils;
mod push;
mod readers;
mod relations;
mod reported_studies;
mod reports;
mod rows;
mod schema;
mod screened_words;
mod seeks;
mod sign_ins;
mod site;
mod staff;
mod studies;
mod tallies;
mod timeline;
mod tournaments;
mod voiding;
mod writer;

use std::{io, sync::Arc, thread};

use tokio::{runtime, task::LocalSet};

pub use self::{
    certificates::{CertificateKey, StoredCertificate},
    classes::ClassSummary,
    connection::{Connection, Transaction},
    damage::Damage,
    database::{Database, Opener},
    error::{Error, StoreError},
    faults::{CommitFault, Faults, Gate},
    game_lists::{GamesCursor, GamesPage, RatingPoint},
    game_row::GameRow,
    live_states::NewMove,
    locks::{Lock, LockKind},
    long_jobs::Slice,
    nodes::{NodeId, Seated, SeatsAt},
    own_games::{OwnGamesCursor, OwnGamesPage},
    pairs::Pair,
    personal_data::{PlaceInRound, WeekTotal},
    player_news::NewsCursor,
    players::OnlinePlayer,
    presence::NodeNews,
    pupils::{Card, PupilReport},
    reported_studies::ReportedStudy,
    reports::OpenReport,
    schema::migration_checksums,
    studies::StudySummary,
    tallies::DayCounts,
    timeline::Timeline,
    tournaments::{OpenBoard, TournamentList},
    voiding::Voided,
    writer::CommitObserver,
};
use self::{
    database::Access,
    readers::{Priority, Readers},
    writer::{Writer, WriterPool},
};

/// An open database. Its clones share the connections.
#[derive(Clone)]
pub struct Store {
    access: Arc<Access>,
    readers: Readers,
    /// For downloads and other long reads, which must not keep the others waiting.
    long_readers: Readers,
    writer: Writer,
    /// SQLite allows only one writer, so it has none.
    pool: Option<WriterPool>,
}

impl Store {
    /// Opens a database of the latest format. A server makes the tables of a new one.
    pub async fn open(
        database: &Database,
        opener: Opener,
        observer: CommitObserver,
    ) -> Result<Store, StoreError> {
        let is_new = match (database.format().await?, opener) {
            (None, Opener::Operator) => return Err(StoreError::Missing),
            (Some(0), Opener::Operator) => return Err(StoreError::Empty),
            (None | Some(0), _) => true,
            (Some(format), _) if format < schema::latest() => return Err(StoreError::Older),
            _ => false,
        };
        let access = Arc::new(Access::open(database, opener).await?);
        let writer = Writer::start(Arc::clone(&access), observer.clone()).await?;
        if is_new {
            database.upgrade().await?;
        }
        let pool = match database {
            Database::Sqlite(_) => None,
            Database::Postgres(_) => Some(WriterPool::start(Arc::clone(&access), observer)?),
        };
        let readers = Readers::start(Arc::clone(&access), Priority::Ordinary)?;
        let long_readers = Readers::start(Arc::clone(&access), Priority::Low)?;
        Ok(Store { access, readers, long_readers, writer, pool })
    }

    /// Waits for the work under way, and closes every connection.
    pub async fn close(&self) {
        self.readers.close().await;
        self.long_readers.close().await;
        self.writer.close().await;
        if let Some(pool) = &self.pool {
            pool.close().await;
        }
        self.access.close().await;
    }
}

/// Lowers the priority of this thread, and of any that it starts. Only on Linux has each thread its own.
pub fn lower_priority() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}

/// Runs `life` on a thread of its own, where futures need not be `Send`.
fn spawn_thread(name: &str, life: impl AsyncFnOnce() + Send + 'static) -> io::Result<()> {
    let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
    let run = move || LocalSet::new().block_on(&runtime, life());
    thread::Builder::new().name(name.to_owned()).spawn(run).map(drop)
}
