//! Who has a page open on this node.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

use crate::accounts::PlayerId;

/// Counts each player's open sockets, since a player may have several tabs.
#[derive(Default)]
pub struct Presence(Mutex<HashMap<PlayerId, usize>>);

impl Presence {
    pub fn enter(&self, player: PlayerId) {
        *self.lock().entry(player).or_default() += 1;
    }

    /// Whether that was the player's last socket.
    pub fn leave(&self, player: PlayerId) -> bool {
        let mut sockets = self.lock();
        match sockets.get_mut(&player) {
            Some(open) if *open > 1 => {
                *open -= 1;
                false
            }
            _ => sockets.remove(&player).is_some(),
        }
    }

    pub fn is_here(&self, player: PlayerId) -> bool {
        self.lock().contains_key(&player)
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<PlayerId, usize>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
