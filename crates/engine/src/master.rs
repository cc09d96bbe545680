//! Zen Master: the search, with the memory that it keeps between moves.

use std::sync::atomic::AtomicU64;

use sholo_guti_rules::Game;

use crate::{
    Budget, Outlook, Report,
    endings::Endings,
    network::{Kernel, Network},
    search::{HashTable, Judge, Search, Task, Workspace},
};

/// How a [`Master`] is set up.
#[derive(Clone)]
pub struct Settings {
    pub outlook: Outlook,
    pub endings: Endings,
    pub hash_bytes: usize,
    /// More than one needs the `native` feature.
    pub threads: usize,
    pub kernel: Kernel,
}

impl Settings {
    pub const DEFAULT_HASH_MIB: usize = 16;

    /// How far Zen Master counts on its opponent to err. More wins more games, and loses some.
    pub const DARING: i32 = 50;

    /// For playing.
    pub fn playing(endings: Endings) -> Settings {
        Settings::learned(endings, Settings::DARING)
    }

    /// For analysis, which expects the best of both sides.
    pub fn neutral(endings: Endings) -> Settings {
        Settings::learned(endings, 0)
    }

    fn learned(endings: Endings, daring: i32) -> Settings {
        Settings {
            outlook: Outlook::Learned { network: Network::built_in(), daring },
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
    /// A move to play: a sound one that sets traps, varied by the seed.
    Play { seed: u64 },
    /// So many best lines, with no taste and no chance in their order.
    Lines(usize),
}

pub struct Master {
    endings: Endings,
    hash: HashTable,
    workspace: Workspace,
    /// One for each further thread.
    spare_workspaces: Vec<Workspace>,
}

impl Master {
    pub fn new(settings: &Settings) -> Master {
        let workspace = || Workspace::new(Judge::new(&settings.outlook, settings.kernel));
        Master {
            endings: settings.endings.clone(),
            hash: HashTable::new(settings.hash_bytes),
            workspace: workspace(),
            spare_workspaces: (1..settings.threads).map(|_| workspace()).collect(),
        }
    }

    pub fn endings(&self) -> &Endings {
        &self.endings
    }

    /// Forgets earlier searches, so that the next gives the same result as a new engine's.
    pub fn forget(&mut self) {
        self.hash.clear();
        self.workspace.forget();
        self.spare_workspaces.iter_mut().for_each(Workspace::forget);
    }

    /// Searches the game's position, and tells `on_depth` of each depth. `None` if the game is over.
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
        self.hash.begin_search();
        let (lines, seed) = match aim {
            Aim::Play { seed } => (1, Some(seed)),
            Aim::Lines(lines) => (lines, None),
        };
        let nodes = &AtomicU64::new(0);
        let task =
            Task { game, hash: &self.hash, endings: &self.endings, budget, lines, seed, nodes };
        let mut lead = || Search::new(task, &mut self.workspace).run(on_depth);
        #[cfg(feature = "native")]
        if !self.spare_workspaces.is_empty() {
            return Some(crate::search::threads::assist(task, &mut self.spare_workspaces, lead));
        }
        Some(lead())
    }
}
