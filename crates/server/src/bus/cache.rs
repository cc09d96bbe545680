//! The latest version of each game that has passed through this node. It may be out of date.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use sholo_guti_model::{GameId, game::GameState};
use sholo_guti_store::Seated;

#[derive(Default)]
pub struct GameCache(Mutex<HashMap<GameId, Cached>>);

struct Cached {
    game: Arc<GameState>,
    seated_elsewhere: Seated,
}

impl GameCache {
    /// Keeps a game unless a later version is known. Returns whether it is newer than what was.
    pub fn keep(&self, game: &Arc<GameState>) -> bool {
        match self.lock().entry(game.id) {
            Entry::Occupied(known) if known.get().game.version >= game.version => return false,
            Entry::Occupied(known) => known.into_mut().game = Arc::clone(game),
            Entry::Vacant(entry) => {
                entry.insert(Cached { game: Arc::clone(game), seated_elsewhere: [false; 2] });
            }
        }
        true
    }

    pub fn get(&self, id: GameId) -> Option<Arc<GameState>> {
        self.lock().get(&id).map(|known| Arc::clone(&known.game))
    }

    pub fn seated_elsewhere(&self, id: GameId) -> Seated {
        self.lock().get(&id).map_or([false; 2], |known| known.seated_elsewhere)
    }

    /// Notes who has the game open on other nodes. Returns whether that is a change.
    pub fn set_seated_elsewhere(&self, id: GameId, seated: Seated) -> bool {
        let replace = |known: &mut Cached| std::mem::replace(&mut known.seated_elsewhere, seated);
        self.lock().get_mut(&id).map(replace).is_some_and(|before| before != seated)
    }

    pub fn retain(&self, is_wanted: impl Fn(&GameState) -> bool) {
        // Freeing thousands of games must not hold the lock that every move needs.
        let unwanted: Vec<_> = self.lock().extract_if(|_, it| !is_wanted(&it.game)).collect();
        drop(unwanted);
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<GameId, Cached>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
