//! What happens with nobody asking: heartbeats, the end of overdue games, and whatever lapses.

use std::{sync::Arc, time::Duration};

use tokio::time::{MissedTickBehavior, interval};

use crate::{
    accounts::guests, error::Error, limits, lobby, play, site::Site, time::HEARTBEAT_EVERY,
};

/// Well inside the second within which an overdue game must end.
const SWEEP_EVERY: Duration = Duration::from_millis(200);

const TIDY_EVERY: Duration = Duration::from_secs(10);

/// The heartbeat has a task of its own, or a long sweep would count as an outage.
pub fn start(site: &Arc<Site>) {
    repeat(site, "heartbeat", HEARTBEAT_EVERY, |site| async move {
        Ok(site.clock.beat(&site.store).await?)
    });
    repeat(site, "sweep", SWEEP_EVERY, |site| async move { sweep(&site).await });
    repeat(site, "tidying", TIDY_EVERY, |site| async move { tidy(&site).await });
}

pub async fn sweep(site: &Arc<Site>) -> Result<(), Error> {
    let games = play::sweep(site, site.clock.now()).await;
    lobby::sweep(site).await.and(games)
}

pub async fn tidy(site: &Site) -> Result<(), Error> {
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
