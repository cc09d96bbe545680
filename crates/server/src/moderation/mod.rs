//! Keeping order: players' reports, what the staff see, and what they do.

mod actions;
mod finding;
mod pairs;
mod reports;
mod set_up;

use std::sync::Arc;

use sholo_guti_model::{
    PlayerId, Refusal, TournamentId, backup,
    days::{QUARTERS_A_DAY, Quarter},
    moderation::{About, Action, LogEntry, Notice, Staff, Subject},
    name::AddedWord,
    player::{Caller, Player},
    time::WallTime,
    tournament::Weekly,
};
use sholo_guti_store::{DayCounts, Error, Lock, OpenReport, Store, StoreError};

pub use self::{
    actions::{Actor, carry_out, locks_for},
    finding::find_player,
    set_up::replace_link,
};
use crate::{accounts::Accounts, bus::Bus, changes::Changes, clock::Clock, long_jobs, tournaments};

const DAYS_CHARTED: i64 = 14;

const LONGEST_LIST: usize = 50;
const REPORTS_SHOWN_OF_EACH: usize = 10;

pub struct Moderation {
    pub store: Store,
    pub clock: Arc<Clock>,
    pub changes: Arc<Changes>,
    pub accounts: Arc<Accounts>,
    pub about_by_flags: About,
}

/// What the database has to show the staff.
pub struct Overview {
    /// Oldest first. The last is today.
    pub days: Vec<DayCounts>,
    pub live_games: i64,
    pub backed_up_at: Option<WallTime>,
    pub backup_failure: Option<String>,
    /// Each subject's reports together, the most pressing subject first.
    pub reports: Vec<OpenReport>,
    pub newest: Vec<Player>,
    pub words: Vec<AddedWord>,
    pub log: Vec<LogEntry>,
}

/// The hour of the weekly tournament, and the id and time of the next.
pub async fn weekly_hour(
    store: &Store,
) -> Result<Option<(Weekly, TournamentId, WallTime)>, StoreError> {
    let next = store.read(async |db| tournaments::coming_weekly(db).await).await?;
    Ok(next.and_then(|next| Some((next.weekly?.weekly, next.id, next.held_at))))
}

impl Moderation {
    pub async fn notice(&self) -> Result<Notice, StoreError> {
        self.store.read(async |db| db.notice().await).await
    }

    /// Who runs the site. This node's flags win over what is stored.
    pub async fn about(&self) -> Result<About, StoreError> {
        Ok(self.about_by_flags.clone().or(self.store.read(async |db| db.about().await).await?))
    }

    pub async fn staff(&self) -> Result<Vec<(String, Staff)>, StoreError> {
        self.store.read(async |db| db.staff().await).await
    }

    pub async fn weekly(&self) -> Result<Option<(Weekly, TournamentId, WallTime)>, StoreError> {
        weekly_hour(&self.store).await
    }

    /// The player's rank, or a refusal.
    pub async fn rank_of(&self, player: PlayerId) -> Result<Staff, Error> {
        Ok(self
            .store
            .read(async move |db| db.rank_of(player).await)
            .await?
            .ok_or(Refusal::NotStaff)?)
    }

    /// The player whom a typed name means, who may be deleted.
    pub async fn player(&self, typed: &str) -> Result<Player, Error> {
        Ok(find_player(&self.store, typed).await?.ok_or(Refusal::NoSuchPlayer)?)
    }

    /// The overview, with days counted back from the one that began at `today`.
    pub async fn overview(
        &self,
        reader: PlayerId,
        today: WallTime,
    ) -> Result<Overview, StoreError> {
        let read = self.store.read(async move |db| {
            let first = Quarter(Quarter::of(today).0 - (DAYS_CHARTED - 1) * QUARTERS_A_DAY);
            let mut reports =
                db.pressing_reports(reader, LONGEST_LIST, REPORTS_SHOWN_OF_EACH).await?;
            // Even the moment at which a report appears would tell its subject who made it.
            reports.retain(|OpenReport { report, .. }| {
                report.subject != Subject::Player(reader) || report.reporter.is_none()
            });
            Ok(Overview {
                days: db.day_counts(first, DAYS_CHARTED).await?,
                reports,
                live_games: db.count_live_games().await?,
                backed_up_at: backup::latest(&db.backups().await?).map(|latest| latest.made_at),
                backup_failure: db.backup_failure().await?,
                newest: db.newest_accounts(LONGEST_LIST).await?,
                words: db.added_words().await?,
                log: db.staff_log(LONGEST_LIST).await?,
            })
        });
        read.await
    }

    /// Does something for one of the staff. A grave action needs their password. Returns how many
    /// games it voided.
    pub async fn act(
        &self,
        caller: Caller,
        action: Action,
        password: Option<String>,
    ) -> Result<usize, Error> {
        if action.is_grave() {
            self.accounts.confirm(&caller, password.ok_or(Refusal::WrongPassword)?).await?;
        }
        let by = Actor::Staff(caller.player);
        let (locks, subject, is_voiding) =
            (locks_for(by, &action), action.subject(), matches!(action, Action::Void(_)));
        let entry = self
            .changes
            .commit(locks, async move |change| carry_out(change, by, action).await)
            .await?;
        if let Some(Subject::Player(player)) = subject {
            long_jobs::finish(&self.store, &self.changes, player).await?;
        }
        Ok(if is_voiding {
            self.store.read(async move |db| db.voided_count(entry).await).await?
        } else {
            0
        })
    }

    /// Ends a planned stop, since the stop has been made. While other nodes run, it has not.
    pub async fn reopen(&self, bus: &Bus) -> Result<(), Error> {
        if !self.notice().await?.is_stopping || !bus.is_alone().await? {
            return Ok(());
        }
        let reopen = self.changes.commit([Lock::SITE], async |change| {
            let notice = change.tx.notice().await?;
            Ok(change.tx.save_notice(Notice { is_stopping: false, ..notice }).await?)
        });
        reopen.await
    }

    /// Forgets what is past keeping.
    pub async fn tidy(&self) -> Result<(), Error> {
        let forget = self.changes.commit([], async |change| {
            change.tx.forget_staff_log(change.now.service).await?;
            change.tx.forget_held_names(change.now.service).await?;
            Ok(change.tx.forget_reports(change.now.service).await?)
        });
        forget.await.and(self.move_pair_window().await)
    }
}
