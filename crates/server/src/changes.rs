//! The one way to change things: name what is touched, read, ask the model, write, and publish
//! the events after the commit.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use sholo_guti_model::{
    Event, PlayerId, Refusal, player::Player, time::Moment, tournament::System,
};
use sholo_guti_store::{Error, Lock, NodeId, Store, Transaction};
use tokio::time::interval;

use crate::{bus::Bus, clock::Clock};

/// So many of the players whom a change concerns are told with no delay.
const TOLD_AT_ONCE: usize = 16;

/// The others are told at the pace at which the largest round takes this long.
const TELLING_TIME: Duration = Duration::from_millis(1500);

/// A change under way. If its work returns an error, all of it is undone and nothing is published.
pub struct Change<'a> {
    pub tx: &'a mut Transaction,
    pub now: Moment,
    /// The source of ids and of sides. It is drawn from a seed, so that a simulation can repeat.
    pub chance: StdRng,
    events: Vec<Event>,
}

impl Change<'_> {
    /// Reads the player who asked for the change. They may have been removed since they did.
    pub async fn caller(&mut self, player: PlayerId) -> Result<Player, Error> {
        Ok(self.tx.player(player).await?.ok_or(Refusal::NotSignedIn)?)
    }

    /// Notes an event, which is published once the change is committed.
    pub fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Notes that these players changed.
    pub fn players_changed(&mut self, players: impl IntoIterator<Item = PlayerId>) {
        self.events.extend(players.into_iter().map(Event::PlayerChanged));
    }
}

/// Who makes a change, when, and with what luck.
#[derive(Clone, Copy)]
pub struct ChangeContext {
    pub node: NodeId,
    pub now: Moment,
    pub seed: [u8; 32],
}

impl ChangeContext {
    fn begin(self, tx: &mut Transaction) -> Change<'_> {
        Change { tx, now: self.now, chance: StdRng::from_seed(self.seed), events: Vec::new() }
    }

    /// Commits a change, and returns its events unpublished. Nodes that are not told of them find
    /// the players in the news that is stored with the change, and the games by their versions.
    pub fn commit<T, F>(
        self,
        store: &Store,
        locks: Vec<Lock>,
        work: F,
    ) -> impl Future<Output = Result<(T, Vec<Event>), Error>> + use<T, F>
    where
        T: Send + 'static,
        F: AsyncFnOnce(&mut Change) -> Result<T, Error> + Clone + Send + 'static,
    {
        store.write(locks, async move |tx| {
            let mut change = self.begin(tx);
            let result = work(&mut change).await?;
            Ok((result, self.finish(change).await?))
        })
    }

    /// Stores the news of the players who changed, and returns the events with each player once, last.
    async fn finish(self, change: Change<'_>) -> Result<Vec<Event>, Error> {
        let (mut events, mut players) = (change.events, Vec::new());
        events.retain(|event| match event {
            Event::PlayerChanged(player) => {
                players.push(*player);
                false
            }
            _ => true,
        });
        players.sort();
        players.dedup();
        if !players.is_empty() {
            change.tx.insert_player_news(&players, self.node, self.now.wall).await?;
        }
        events.extend(players.into_iter().map(Event::PlayerChanged));
        Ok(events)
    }
}

/// Commits a node's changes, and publishes their events.
pub struct Changes {
    store: Store,
    clock: Arc<Clock>,
    bus: Arc<Bus>,
    chance: Mutex<StdRng>,
}

impl Changes {
    pub fn new(store: Store, clock: Arc<Clock>, bus: Arc<Bus>, chance: StdRng) -> Changes {
        Changes { store, clock, bus, chance: Mutex::new(chance) }
    }

    /// Runs `work` as one change, and answers once it is on disk and published.
    ///
    /// It waits for `locks`. Any other that it needs, it takes as it reads.
    pub async fn commit<T, F>(&self, locks: impl Into<Vec<Lock>>, work: F) -> Result<T, Error>
    where
        T: Send + 'static,
        F: AsyncFnOnce(&mut Change) -> Result<T, Error> + Clone + Send + 'static,
    {
        let context = self.context(self.clock.moment_for_change().await?);
        let (result, events) =
            context.commit(&self.store, locks.into(), work).await.inspect_err(|error| {
                if matches!(error, Error::Store(_)) {
                    self.bus.doubt_last_commit();
                }
            })?;
        self.publish_all(events);
        Ok(result)
    }

    /// Publishes a change's events. If it concerns a crowd, as a tournament's round does, they are
    /// told a few at a time, so that no move queues behind all their pages.
    fn publish_all(&self, mut events: Vec<Event>) {
        let first_player = events.iter().position(|it| matches!(it, Event::PlayerChanged(_)));
        let told_at_once = first_player.map_or(usize::MAX, |first| first + TOLD_AT_ONCE);
        let later = events.split_off(told_at_once.min(events.len()));
        events.into_iter().for_each(|event| self.publish(event));
        if !later.is_empty() {
            let bus = Arc::clone(&self.bus);
            let crowd = later.len().max(System::Swiss.most_players());
            // A stop need not wait for this: other nodes find the players in the stored news.
            tokio::spawn(async move {
                let mut pace = interval(TELLING_TIME / crowd as u32);
                for event in later {
                    pace.tick().await;
                    bus.publish(event);
                }
            });
        }
    }

    /// Runs `work` as of `now` and takes it back, to learn whether the database would accept it.
    pub async fn rehearse<F>(&self, now: Moment, work: F) -> Result<(), Error>
    where
        F: AsyncFnOnce(&mut Change) -> Result<(), Error> + Clone + Send + 'static,
    {
        let context = self.context(now);
        let trial = self.store.write(Vec::new(), async move |tx| {
            tx.begin_trial().await?;
            let mut change = context.begin(tx);
            work(&mut change).await?;
            context.finish(change).await?;
            Ok(tx.undo_trial().await?)
        });
        trial.await
    }

    /// Publishes what has been committed.
    pub fn publish(&self, event: Event) {
        self.bus.publish(event);
    }

    /// Draws a seed from the node's own chance.
    pub fn seed(&self) -> [u8; 32] {
        self.chance.lock().unwrap_or_else(PoisonError::into_inner).random()
    }

    fn context(&self, now: Moment) -> ChangeContext {
        ChangeContext { node: self.bus.node(), now, seed: self.seed() }
    }
}
