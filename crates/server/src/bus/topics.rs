//! Channels in the process, one for each key that somebody listens to.

use std::{
    collections::HashMap,
    hash::Hash,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use tokio::sync::broadcast::{self, error::RecvError};

/// A reader that falls further behind skips ahead, so it costs no memory and slows nobody.
const BACKLOG: usize = 4;

pub struct Topics<Key, Message>(Arc<Mutex<HashMap<Key, Topic<Message>>>>);

struct Topic<Message> {
    sender: broadcast::Sender<Message>,
    subscriptions: usize,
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

impl<Key: Copy + Eq + Hash, Message: Clone> Topics<Key, Message> {
    pub fn publish(&self, key: Key, message: Message) {
        // Waking thousands of spectators must not hold the lock that every other game needs.
        let sender = self.lock().get(&key).map(|topic| topic.sender.clone());
        if let Some(sender) = sender {
            let _ = sender.send(message);
        }
    }

    pub fn subscribe(&self, key: Key) -> Subscription<Key, Message> {
        let mut topics = self.lock();
        let topic = topics
            .entry(key)
            .or_insert_with(|| Topic { sender: broadcast::Sender::new(BACKLOG), subscriptions: 0 });
        topic.subscriptions += 1;
        Subscription { key, receiver: topic.sender.subscribe(), topics: Topics(self.0.clone()) }
    }
}

/// The last one to be dropped takes its topic with it.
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
        let mut reader = topics.subscribe('a');
        (0..100).for_each(|number| topics.publish('a', number));
        topics.publish('b', -1);
        let read: Vec<_> = std::iter::from_fn(|| reader.next().now_or_never()).collect();
        assert_eq!(read, [96, 97, 98, 99]);
    }

    #[test]
    fn a_topic_lasts_as_long_as_its_subscriptions() {
        let topics = Topics::default();
        let (first, mut second) = (topics.subscribe('a'), topics.subscribe('a'));
        drop(first);
        topics.publish('a', 1);
        assert_eq!(second.next().now_or_never(), Some(1));
        drop(second);
        assert!(topics.lock().is_empty());
    }
}
