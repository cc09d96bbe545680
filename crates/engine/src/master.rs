//! Zen Master: the search, with the state that it keeps between moves.

use std::sync::{Arc, atomic::AtomicU64};

use sholo_guti_rules::Game;

use crate::{
    Budget, Report, Style,
    endings::Endings,
    network::{Kernel, Network},
    search::{Evaluation, HashTable, Search, Task, ThreadData},
};

/// How a [`Master`] is set up.
#[derive(Clone)]
pub struct Settings {
    /// The evaluation network. Without one, material and mobility are counted, which is where
    /// training starts.
    pub network: Option<Arc<Network>>,
    pub style: Style,
    pub endings: Endings,
    pub hash_bytes: usize,
    /// The number of search threads. More than one needs the `native` feature.
    pub threads: usize,
    pub kernel: Kernel,
}

impl Settings {
    pub const DEFAULT_HASH_MIB: usize = 16;

    /// The settings for playing a game.
    pub fn playing(endings: Endings) -> Settings {
        Settings { style: Style::PLAYING, ..Settings::neutral(endings) }
    }

    /// The settings for analysis, with no style.
    pub fn neutral(endings: Endings) -> Settings {
        Settings {
            network: Some(Network::built_in()),
            style: Style::NEUTRAL,
            endings,
            hash_bytes: Settings::DEFAULT_HASH_MIB << 20,
            threads: 1,
            kernel: Kernel::fastest(),
        }
    }
}

/// What a search is for.
#[derive(Clone, Copy, Debug)]
pub enum Aim {
    /// A move to play, biased by the style and varied by the seed.
    Play { seed: u64 },
    /// This many best lines, with no bias and no randomness.
    Lines(usize),
}

/// The full-strength engine.
pub struct Master {
    style: Style,
    endings: Endings,
    hash: HashTable,
    data: ThreadData,
    /// The data of each helper thread.
    helpers: Vec<ThreadData>,
}

impl Master {
    pub fn new(settings: &Settings) -> Master {
        let data = || ThreadData::new(Evaluation::new(settings));
        Master {
            style: settings.style,
            endings: settings.endings.clone(),
            hash: HashTable::new(settings.hash_bytes),
            data: data(),
            helpers: (1..settings.threads).map(|_| data()).collect(),
        }
    }

    pub fn endings(&self) -> &Endings {
        &self.endings
    }

    /// Clears the hash table and the move history, so that the next search equals a new engine's.
    pub fn clear(&mut self) {
        self.hash.clear();
        self.data.clear();
        self.helpers.iter_mut().for_each(ThreadData::clear);
    }

    /// Searches the game's position, and calls `on_depth` after each depth. Returns `None` if the
    /// game is over.
    pub fn search(
        &mut self,
        game: &Game,
        aim: Aim,
        budget: Budget,
        on_depth: &mut dyn FnMut(&Report),
    ) -> Option<Report> {
        if game.outcome().is_some() {
            return None;
        }
        self.hash.next_generation();
        let (lines, seed) = match aim {
            Aim::Play { seed } => (1, Some(seed)),
            Aim::Lines(lines) => (lines, None),
        };
        let nodes = &AtomicU64::new(0);
        let task = Task {
            game,
            hash: &self.hash,
            endings: &self.endings,
            style: self.style,
            budget,
            lines,
            seed,
            nodes,
        };
        let mut main_search = || Search::new(task, &mut self.data).run(on_depth);
        #[cfg(feature = "native")]
        if !self.helpers.is_empty() {
            return Some(crate::search::threads::lazy_smp(task, &mut self.helpers, main_search));
        }
        Some(main_search())
    }
}
