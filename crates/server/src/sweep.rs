//! What happens with nobody asking: heartbeats, the end of overdue games, and whatever lapses.

use std::{sync::Arc, time::Duration};

use tokio::{
    sync::Mutex,
    time::{MissedTickBehavior, interval},
};

use crate::{
    accounts::guests, bus::catch_up, error::Error, limits, lobby, play, site::Site,
    store::Database, time::HEARTBEAT_EVERY,
};

/// Well inside the second within which an overdue game must end.
const SWEEP_EVERY: Duration = Duration::from_millis(200);

/// Well inside the five seconds within which a socket must have what the bus dropped.
const PLAYERS_EVERY: Duration = Duration::from_secs(1);
const GAMES_EVERY: Duration = Duration::from_secs(3);

const SEATS_EVERY: Duration = Duration::from_millis(200);
const TIDY_EVERY: Duration = Duration::from_secs(10);

/// The heartbeat has a task of its own, or a long sweep would count as an outage.
pub fn start(site: &Arc<Site>, database: &Database) {
    repeat(site, "heartbeat", HEARTBEAT_EVERY, |site| async move {
        Ok(site.clock.beat(&site.store).await?)
    });
    repeat(site, "sweep", SWEEP_EVERY, |site| async move { sweep(&site).await });
    let bookmark = Arc::new(Mutex::default());
    repeat(site, "check on players", PLAYERS_EVERY, move |site| {
        let bookmark = Arc::clone(&bookmark);
        async move { catch_up::on_players(&site, &mut *bookmark.lock().await).await }
    });
    // Even a lone node needs it: a commit whose answer the network lost was never published.
    if let Database::Postgres(_) = database {
        repeat(site, "check on games", GAMES_EVERY, |site| async move {
            catch_up::on_games(&site).await
        });
    }
    if site.bus.link.is_some() {
        repeat(site, "check on seats", SEATS_EVERY, |site| async move {
            catch_up::on_seats(&site).await
        });
    }
    repeat(site, "tidying", TIDY_EVERY, |site| async move { tidy(&site).await });
}

pub async fn sweep(site: &Arc<Site>) -> Result<(), Error> {
    let games = play::sweep(site, site.clock.now()).await;
    lobby::sweep(site).await.and(games)
}

pub async fn tidy(site: &Site) -> Result<(), Error> {
    catch_up::tidy(site).await?;
    limits::sweep(site).await?;
    lobby::invitations::sweep(site).await?;
    guests::sweep(site).await
}

fn repeat<Step>(
    site: &Arc<Site>,
    name: &'static str,
    period: Duration,
    step: impl Fn(Arc<Site>) -> Step + Send + 'static,
) where
    Step: Future<Output = Result<(), Error>> + Send,
{
    let (tasks, site) = (&site.tasks, Arc::clone(site));
    tasks.spawn(async move {
        let mut ticks = interval(period);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut failing = false;
        while site.stopping.run_until_cancelled(ticks.tick()).await.is_some() {
            let result = step(Arc::clone(&site)).await;
            // One line when the trouble begins and one when it ends, not several a second.
            match &result {
                Err(error) if !failing => tracing::error!("the {name} fails: {error}"),
                Ok(()) if failing => tracing::info!("the {name} works again"),
                _ => {}
            }
            failing = result.is_err();
        }
    });
}
