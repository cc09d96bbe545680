//! How many people are online, and which bots.

use std::{
    collections::HashSet,
    sync::Arc,
    time::{Duration, Instant},
};

use sholo_guti_model::{PlayerId, people::Contact};
use sholo_guti_store::Error;
use tokio::sync::Mutex;

use super::People;

/// Up to this many players are counted anew for every request.
const EXACT_UP_TO: usize = 100;

/// A count serves this long for each further player, so that counting takes a fixed share of time.
const SERVES_FOR_EACH: Duration = Duration::from_millis(1);

const MOST_BOTS_LISTED: usize = 100;

/// Counts of people. No bot is among them.
pub struct Counts {
    pub online: usize,
    /// Those of the online who are in a game, against anybody.
    pub playing: usize,
    /// Those who seek, but for the reader.
    pub seeking: usize,
}

/// Who was online when they were last counted.
struct Attendance {
    people: HashSet<PlayerId>,
    playing: usize,
    bots: Vec<PlayerId>,
    serves_until: Instant,
}

/// It is held while counting, so that those who ask meanwhile share the count.
#[derive(Default)]
pub(super) struct LatestAttendance(Mutex<Option<Arc<Attendance>>>);

impl People {
    /// The counts for a reader, who is online whether or not their socket has opened yet.
    pub async fn counts(&self, reader: Option<PlayerId>) -> Result<Counts, Error> {
        let attendance = self.attendance().await?;
        let (seeks, now) = (self.store.read(async |db| db.seeks().await).await?, self.clock.now());
        let is_uncounted = reader.is_some_and(|reader| {
            !attendance.people.contains(&reader) && !attendance.bots.contains(&reader)
        });
        Ok(Counts {
            online: attendance.people.len() + usize::from(is_uncounted),
            playing: attendance.playing,
            seeking: seeks
                .iter()
                .filter(|it| it.is_alive(now) && Some(it.player) != reader)
                .count(),
        })
    }

    pub async fn online_bots(&self, reader: Option<PlayerId>) -> Result<Vec<Contact>, Error> {
        let attendance = self.attendance().await?;
        let find = self.store.read(async move |db| db.contacts(reader, &attendance.bots).await);
        let shown = find.await?.into_iter().filter(|bot| self.is_shown_online(bot));
        Ok(shown.take(MOST_BOTS_LISTED).collect())
    }

    async fn attendance(&self) -> Result<Arc<Attendance>, Error> {
        let mut latest = self.attendance.0.lock().await;
        if let Some(latest) = latest.as_ref().filter(|it| Instant::now() < it.serves_until) {
            return Ok(Arc::clone(latest));
        }
        let (ids, began) = (self.bus.everyone_online(), Instant::now());
        let serves_until = began + SERVES_FOR_EACH * ids.len().saturating_sub(EXACT_UP_TO) as u32;
        let everyone = self.store.read(async move |db| db.attendants(&ids).await).await?;
        let (bots, people): (Vec<_>, Vec<_>) = everyone.into_iter().partition(|it| it.is_bot);
        let attendance = Attendance {
            playing: people.iter().filter(|it| it.is_playing).count(),
            people: people.iter().map(|it| it.id).collect(),
            bots: bots.iter().map(|it| it.id).collect(),
            serves_until,
        };
        Ok(Arc::clone(latest.insert(Arc::new(attendance))))
    }
}
