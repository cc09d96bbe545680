//! Who has a connection open on this node.

use std::{
    collections::HashMap,
    hash::Hash,
    sync::{Mutex, MutexGuard, PoisonError},
};

/// A count of connections for each, since a player may have several tabs.
pub struct Presence<Who>(Mutex<HashMap<Who, usize>>);

impl<Who> Default for Presence<Who> {
    fn default() -> Self {
        Presence(Mutex::default())
    }
}

impl<Who: Eq + Hash> Presence<Who> {
    /// Counts one more connection. Returns how many they have now.
    pub fn enter(&self, who: Who) -> usize {
        *self.lock().entry(who).and_modify(|open| *open += 1).or_insert(1)
    }

    /// Counts one connection fewer. Returns whether it was their last.
    pub fn leave(&self, who: Who) -> bool {
        let mut connections = self.lock();
        match connections.get_mut(&who) {
            Some(open) if *open > 1 => {
                *open -= 1;
                false
            }
            _ => connections.remove(&who).is_some(),
        }
    }

    pub fn contains(&self, who: Who) -> bool {
        self.lock().contains_key(&who)
    }

    pub fn everyone(&self) -> Vec<Who>
    where
        Who: Copy,
    {
        self.lock().keys().copied().collect()
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Who, usize>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
