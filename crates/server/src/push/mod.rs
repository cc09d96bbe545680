//! Web Push: who has asked to be notified, and telling them apart from any request.

mod encryption;
mod message;
mod sender;
mod vapid;

use std::sync::Arc;

use futures_util::future::join_all;
use sholo_guti_model::{
    Notification, PlayerId, Refusal,
    limits::LimitedAction,
    player::Caller,
    push::{Endpoint, MOST_DEVICES, Subscription},
};
use sholo_guti_store::{Error, Lock, Store};
use tokio::sync::Semaphore;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

pub use self::sender::{PushSettings, Sender, StandIn};
use self::{
    encryption::Recipient,
    message::{Addressee, Message},
    sender::Outcome,
    vapid::SiteKey,
};
use crate::{bus::Bus, changes::Changes, clock::Clock, limits::Limits, metrics::Metrics};

/// The most notifications under way. It is more than all the services' queues hold, so that only
/// a stalled database fills it.
const MOST_UNDER_WAY: usize = 4096;

pub struct Push {
    pub store: Store,
    pub clock: Arc<Clock>,
    pub changes: Arc<Changes>,
    pub limits: Arc<Limits>,
    pub metrics: Arc<Metrics>,
    /// None if the operator has turned notifications off.
    pub sender: Option<Sender>,
    /// The site's address, by which a push service can reach whoever runs it.
    pub contact: Option<String>,
}

impl Push {
    /// The key that browsers subscribe with, unless notifications are off.
    pub async fn public_key(&self) -> Result<Option<String>, Error> {
        if self.sender.is_none() {
            return Ok(None);
        }
        Ok(self.key().await?.map(|key| key.public()))
    }

    /// Subscribes the caller's sign-in, in place of what it had and of whoever had its slot in that
    /// browser. The browser's other players keep theirs.
    pub async fn subscribe(
        &self,
        caller: Caller,
        slot: String,
        given: Subscription,
    ) -> Result<(), Error> {
        let sender = self.sender.as_ref().ok_or(Refusal::PushOff)?;
        let endpoint = Endpoint::check(&given.endpoint, &sender.stand_in_ports())?;
        Recipient::of(&given).ok_or(Refusal::PushKeys)?;
        let subscription = Subscription { endpoint: endpoint.as_str().to_owned(), ..given };
        let locks = [Lock::player(caller.player), Lock::text(&subscription.endpoint)];
        let subscribe = self.changes.commit(locks, async move |change| {
            let (sign_in, now) = (&caller.token_hash, change.now.service);
            change.tx.token_holder(sign_in, now).await?.ok_or(Refusal::NotSignedIn)?;
            change.tx.remove_subscription_of(sign_in).await?;
            change.tx.remove_subscription_in_slot(&subscription.endpoint, &slot).await?;
            change.tx.remove_players_subscription_at(&subscription.endpoint, caller.player).await?;
            let others = change.tx.subscriptions_of(caller.player, now).await?;
            for oldest in others.iter().skip(MOST_DEVICES - 1) {
                change.tx.remove_players_subscription_at(&oldest.endpoint, caller.player).await?;
            }
            Ok(change.tx.insert_subscription(sign_in, slot, subscription, change.now.wall).await?)
        });
        subscribe.await
    }

    pub async fn unsubscribe(
        &self,
        Caller { player, token_hash, .. }: Caller,
    ) -> Result<(), Error> {
        self.changes
            .commit([Lock::player(player)], async move |change| {
                Ok(change.tx.remove_subscription_of(&token_hash).await?)
            })
            .await
    }

    pub async fn subscriptions_of(&self, player: PlayerId) -> Result<Vec<Subscription>, Error> {
        let now = self.clock.now();
        Ok(self.store.read(async move |db| db.subscriptions_of(player, now).await).await?)
    }

    /// Sends every notification that this node's changes make, each on a task of its own.
    pub fn start(self: &Arc<Self>, bus: &Bus, tasks: TaskTracker, stopping: CancellationToken) {
        if self.sender.is_none() {
            return;
        }
        // The bus keeps the callback, and this service keeps the bus.
        let (push, places) = (Arc::downgrade(self), Arc::new(Semaphore::new(MOST_UNDER_WAY)));
        bus.on_notification(move |player, notification| {
            let Some(push) = push.upgrade() else { return };
            let Ok(place) = Arc::clone(&places).try_acquire_owned() else {
                return push.count("none", Outcome::Dropped.name());
            };
            push.metrics.push_queue.inc();
            tasks.spawn(stopping.clone().run_until_cancelled_owned(async move {
                if let Err(error) = push.notify(player, notification).await {
                    tracing::warn!("a notification was not sent: {error}");
                }
                push.metrics.push_queue.dec();
                drop(place);
            }));
        });
    }

    async fn notify(&self, player: PlayerId, notification: Notification) -> Result<(), Error> {
        let devices = self.subscriptions_of(player).await?;
        if devices.is_empty() {
            return Ok(());
        }
        let message = Message::from(notification);
        let mut limits =
            LimitedAction::notifying(player, message.kind, message.subject()).into_iter();
        if limits.any(|action| self.limits.allow(action).is_err()) {
            self.count("none", "limited");
            return Ok(());
        }
        let Some(key) = self.key().await? else { return Ok(()) };
        let now = self.clock.moment();
        let me = self.store.read(async move |db| db.me(player, now).await).await?;
        let Some(addressee) = me.map(|(me, _)| Addressee::from(me)) else { return Ok(()) };
        let sent = devices.into_iter().map(|device| self.send(&message, &addressee, device, &key));
        join_all(sent).await.into_iter().collect()
    }

    async fn send(
        &self,
        message: &Message,
        addressee: &Addressee,
        to: Subscription,
        key: &SiteKey,
    ) -> Result<(), Error> {
        let Some(sender) = &self.sender else { return Ok(()) };
        // A row may be from a backup, or from a release that knew other services.
        let Ok(endpoint) = Endpoint::check(&to.endpoint, &sender.stand_in_ports()) else {
            self.count("none", Outcome::Gone.name());
            return self.forget(to).await;
        };
        let (service, contact) = (endpoint.service(), self.contact.as_deref());
        let authorization = key.authorization(&endpoint.origin(), contact, self.clock.wall());
        let outcome = match message.request(addressee, &to, &endpoint, authorization) {
            Some(request) => sender.send(service, request).await,
            None => Outcome::Gone,
        };
        self.count(service.name(), outcome.name());
        match outcome {
            Outcome::Gone => self.forget(to).await?,
            Outcome::Failed(why) => {
                tracing::warn!(service = service.name(), "a push failed: {why}")
            }
            Outcome::Sent | Outcome::Dropped => {}
        }
        Ok(())
    }

    async fn forget(&self, Subscription { endpoint, .. }: Subscription) -> Result<(), Error> {
        self.changes
            .commit([], async move |change| {
                Ok(change.tx.remove_subscriptions_at(&endpoint).await?)
            })
            .await
    }

    /// The site's key, which the first node to need it makes. It is read each time, so that all
    /// nodes still agree after a failover. None if the stored one is damaged.
    async fn key(&self) -> Result<Option<SiteKey>, Error> {
        let stored = match self.store.read(async |db| db.push_key().await).await? {
            Some(stored) => stored,
            None => self.make_key().await?,
        };
        let key = SiteKey::parse(&stored);
        if key.is_none() {
            tracing::error!("the row of the table push_key is damaged; delete it to get a new key");
        }
        Ok(key)
    }

    async fn make_key(&self) -> Result<String, Error> {
        let new = SiteKey::generate();
        let make = self.changes.commit([Lock::SITE], async move |change| {
            if let Some(made_meanwhile) = change.tx.push_key().await? {
                return Ok(made_meanwhile);
            }
            change.tx.insert_push_key(&new).await?;
            Ok(new)
        });
        make.await
    }

    fn count(&self, service: &'static str, outcome: &'static str) {
        self.metrics.pushes.get_or_create(&[("service", service), ("outcome", outcome)]).inc();
    }
}
