//! A set of things to be looked at again, each once however often it was marked.

use std::{
    collections::HashSet,
    hash::Hash,
    sync::{Mutex, PoisonError},
};

pub struct Marked<What>(Mutex<HashSet<What>>);

impl<What> Default for Marked<What> {
    fn default() -> Self {
        Marked(Mutex::default())
    }
}

impl<What: Eq + Hash> Marked<What> {
    pub fn mark(&self, all: impl IntoIterator<Item = What>) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).extend(all);
    }

    pub fn take(&self) -> Vec<What> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).drain().collect()
    }
}
