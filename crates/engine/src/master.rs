//! Zen Master: the search, with the memory that it keeps between moves.

use std::sync::{Arc, atomic::AtomicU64};

use sholo_guti_rules::Game;

use crate::{
    Budget, Report, Style,
    endings::Endings,
    network::{Kernel, Network},
    search::{HashTable, Judge, Search, Task, Workspace},
};

/// How a [`Master`] is set up.
#[derive(Clone)]
pub struct Settings {
    /// With none, positions are judged by counting pieces and steps, which self-play starts from.
    pub network: Option<Arc<Network>>,
    pub style: Style,
    pub endings: Endings,
    pub hash_bytes: usize,
    /// More than one needs the `native` feature.
    pub threads: usize,
    pub kernel: Kernel,
}

impl Settings {
    pub const DEFAULT_HASH_MIB: usize = 16;

    pub fn playing(endings: Endings) -> Settings {
        Settings { style: Style::PLAYING, ..Settings::neutral(endings) }
    }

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
    /// A move to play: a sound one to the style's taste, varied by the seed.
    Play { seed: u64 },
    /// So many best lines, with no taste and no chance in their order.
    Lines(usize),
}

pub struct Master {
    style: Style,
    endings: Endings,
    hash: HashTable,
    workspace: Workspace,
    /// One for each further thread.
    spare_workspaces: Vec<Workspace>,
}

impl Master {
    pub fn new(settings: &Settings) -> Master {
        let workspace = || Workspace::new(Judge::new(settings));
        Master {
            style: settings.style,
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
        let mut lead = || Search::new(task, &mut self.workspace).run(on_depth);
        #[cfg(feature = "native")]
        if !self.spare_workspaces.is_empty() {
            return Some(crate::search::threads::assist(task, &mut self.spare_workspaces, lead));
        }
        Some(lead())
    }
}
