//! Channels in the process, one for each key that somebody listens to.

use std::{
    collections::{HashMap, HashSet},
    hash::Hash,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::{
    sync::broadcast::{self, error::RecvError},
    time::sleep,
};

use super::nats::Listener;

/// A reader that falls further behind skips ahead, so it costs no memory and slows nobody.
const BACKLOG: usize = 4;

/// So many spectators are woken together. The pause between keeps them from filling a core.
const BATCH: usize = 16;
const BETWEEN_BATCHES: Duration = Duration::from_millis(1);

/// Time for the players' messages to leave first.
const HEAD_START: Duration = Duration::from_millis(5);

/// How soon a reader is told.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    /// Told at once.
    Player,
    /// Told a batch at a time, so that no move has to queue behind thousands of spectators.
    Spectator,
}

pub struct Topics<Key, Message>(Arc<Mutex<HashMap<Key, Topic<Message>>>>);

struct Topic<Message> {
    players: broadcast::Sender<Message>,
    batches: Arc<Vec<broadcast::Sender<Message>>>,
    subscriptions: usize,
    _from_other_nodes: Option<Listener>,
}

impl<Message: Clone> Topic<Message> {
    fn add_reader(&mut self, priority: Priority) -> broadcast::Receiver<Message> {
        self.subscriptions += 1;
        if priority == Priority::Player {
            return self.players.subscribe();
        }
        let with_room = self.batches.iter().rev().find(|batch| batch.receiver_count() < BATCH);
        with_room.map(broadcast::Sender::subscribe).unwrap_or_else(|| {
            let (batch, receiver) = broadcast::channel(BACKLOG);
            Arc::make_mut(&mut self.batches).push(batch);
            receiver
        })
    }
}

impl<Key, Message> Default for Topics<Key, Message> {
    fn default() -> Self {
        Topics(Arc::default())
    }
}

impl<Key, Message> Topics<Key, Message> {
    fn lock(&self) -> MutexGuard<'_, HashMap<Key, Topic<Message>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<Key: Copy + Eq + Hash, Message: Clone + Send + 'static> Topics<Key, Message> {
    pub fn publish(&self, key: Key, message: Message) {
        let topic = self.lock().get(&key).map(|it| (it.players.clone(), Arc::clone(&it.batches)));
        let Some((players, batches)) = topic else { return };
        if !batches.is_empty() {
            let message = message.clone();
            tokio::spawn(async move {
                sleep(HEAD_START).await;
                for batch in batches.iter() {
                    let _ = batch.send(message.clone());
                    sleep(BETWEEN_BATCHES).await;
                }
            });
        }
        let _ = players.send(message);
    }

    /// Adds a reader. `listen` is called for a topic's first one.
    pub fn subscribe(
        &self,
        key: Key,
        priority: Priority,
        listen: impl FnOnce() -> Option<Listener>,
    ) -> Subscription<Key, Message> {
        let new_topic = || Topic {
            players: broadcast::Sender::new(BACKLOG),
            batches: Arc::default(),
            subscriptions: 0,
            _from_other_nodes: listen(),
        };
        let receiver = self.lock().entry(key).or_insert_with(new_topic).add_reader(priority);
        Subscription { key, receiver, topics: Topics(self.0.clone()) }
    }

    pub fn watched(&self) -> HashSet<Key> {
        self.lock().keys().copied().collect()
    }
}

/// One reader of a topic. The last one to be dropped takes its topic with it.
pub struct Subscription<Key: Eq + Hash, Message> {
    key: Key,
    receiver: broadcast::Receiver<Message>,
    topics: Topics<Key, Message>,
}

impl<Key: Eq + Hash, Message: Clone> Subscription<Key, Message> {
    pub async fn next(&mut self) -> Message {
        loop {
            match self.receiver.recv().await {
                Ok(message) => return message,
                Err(RecvError::Lagged(_)) => {}
                Err(RecvError::Closed) => unreachable!("a topic outlives its subscriptions"),
            }
        }
    }
}

impl<Key: Eq + Hash, Message> Drop for Subscription<Key, Message> {
    fn drop(&mut self) {
        let mut topics = self.topics.lock();
        match topics.get_mut(&self.key) {
            Some(topic) if topic.subscriptions > 1 => topic.subscriptions -= 1,
            _ => drop(topics.remove(&self.key)),
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_slow_reader_skips_ahead_and_still_gets_the_last_message() {
        let topics = Topics::default();
        let mut reader = topics.subscribe('a', Priority::Player, || None);
        (0..100).for_each(|number| topics.publish('a', number));
        topics.publish('b', -1);
        let read: Vec<_> = std::iter::from_fn(|| reader.next().now_or_never()).collect();
        assert_eq!(read, [96, 97, 98, 99]);
    }

    #[tokio::test]
    async fn spectators_all_hear_but_after_the_players() {
        let topics = Topics::default();
        let mut spectators: Vec<_> =
            (0..50).map(|_| topics.subscribe('a', Priority::Spectator, || None)).collect();
        let mut players = topics.subscribe('a', Priority::Player, || None);
        topics.publish('a', 1);
        assert_eq!(
            (players.next().now_or_never(), spectators[0].next().now_or_never()),
            (Some(1), None)
        );
        for reader in &mut spectators {
            assert_eq!(reader.next().await, 1);
        }
    }

    #[test]
    fn a_topic_lasts_as_long_as_its_subscriptions() {
        let topics = Topics::default();
        let (first, mut second) = (
            topics.subscribe('a', Priority::Player, || None),
            topics.subscribe('a', Priority::Player, || None),
        );
        drop(first);
        topics.publish('a', 1);
        assert_eq!(second.next().now_or_never(), Some(1));
        drop(second);
        assert!(topics.lock().is_empty());
    }
}
