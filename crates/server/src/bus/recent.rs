//! The latest version of each game that has passed through this node. It may be out of date.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use crate::{
    play::{GameId, Table},
    store::Seated,
};

#[derive(Default)]
pub struct Recent(Mutex<HashMap<GameId, Known>>);

struct Known {
    table: Arc<Table>,
    seated_elsewhere: Seated,
}

impl Recent {
    /// Whether it is newer than what was known.
    pub fn keep(&self, table: &Arc<Table>) -> bool {
        match self.lock().entry(table.id) {
            Entry::Occupied(known) if known.get().table.version >= table.version => return false,
            Entry::Occupied(known) => known.into_mut().table = Arc::clone(table),
            Entry::Vacant(place) => {
                place.insert(Known { table: Arc::clone(table), seated_elsewhere: [false; 2] });
            }
        }
        true
    }

    pub fn get(&self, id: GameId) -> Option<Arc<Table>> {
        self.lock().get(&id).map(|known| Arc::clone(&known.table))
    }

    pub fn seated_elsewhere(&self, id: GameId) -> Seated {
        self.lock().get(&id).map_or([false; 2], |known| known.seated_elsewhere)
    }

    /// Whether that is a change.
    pub fn set_seated_elsewhere(&self, id: GameId, seated: Seated) -> bool {
        let replace = |known: &mut Known| std::mem::replace(&mut known.seated_elsewhere, seated);
        self.lock().get_mut(&id).map(replace).is_some_and(|before| before != seated)
    }

    pub fn retain(&self, is_wanted: impl Fn(&Table) -> bool) {
        // Freeing thousands of games must not hold the lock that every move needs.
        let unwanted: Vec<_> = self.lock().extract_if(|_, it| !is_wanted(&it.table)).collect();
        drop(unwanted);
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<GameId, Known>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
