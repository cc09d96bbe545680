//! Zen Master's search: iterative deepening over a principal variation search.

mod budget;
mod captures;
mod hash;
mod judge;
mod node;
mod order;
mod path;
mod pruning;
mod root;
mod taste;
#[cfg(feature = "native")]
pub(crate) mod threads;
mod tree;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub use budget::Budget;
pub(crate) use hash::HashTable;
pub(crate) use judge::Judge;
pub use root::{Line, Report};
use sholo_guti_rules::{Effect, Game};

use crate::{Style, endings::Endings};
use order::{Candidate, Ordering};
use path::Path;

/// No line is followed further than this many turns.
pub const LONGEST_LINE: usize = 120;

/// What one thread keeps from search to search. It is written at every node, so it shares no
/// cache line with what other threads read.
#[repr(align(128))]
pub(crate) struct Workspace {
    judge: Judge,
    ordering: Ordering,
    /// The moves of every node on the current line. It grows, since no fixed size is enough.
    candidates: Vec<Candidate>,
    /// The best line found from each ply.
    lines: Vec<Vec<Effect>>,
}

impl Workspace {
    pub fn new(judge: Judge) -> Workspace {
        let lines = vec![Vec::new(); LONGEST_LINE + 2];
        Workspace { judge, ordering: Ordering::new(), candidates: Vec::new(), lines }
    }

    pub fn forget(&mut self) {
        self.ordering = Ordering::new();
    }
}

/// What all the threads of a search share.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub game: &'a Game,
    pub hash: &'a HashTable,
    pub endings: &'a Endings,
    pub style: Style,
    pub budget: Budget<'a>,
    /// How many best lines to find.
    pub lines: usize,
    /// If set, equally sound moves are told apart by Zen's taste, and by this chance.
    pub seed: Option<u64>,
    pub nodes: &'a AtomicU64,
}

/// One thread's search.
pub(crate) struct Search<'a> {
    task: Task<'a>,
    workspace: &'a mut Workspace,
    path: Path,
    /// The game is already in the tables, so they judge the leaves and do not end the lines.
    root_in_tables: bool,
    /// Nodes not yet added to the shared count.
    fresh_nodes: u64,
    /// The share of the budget that was spent at the last look.
    spent: f32,
    stopped: bool,
}

impl<'a> Search<'a> {
    /// Often enough to stop within a fraction of a millisecond, and seldom enough to cost nothing.
    const NODES_BETWEEN_LOOKS: u64 = 256;

    pub fn new(task: Task<'a>, workspace: &'a mut Workspace) -> Search<'a> {
        let board = task.game.position().board();
        workspace.judge.face(board);
        workspace.candidates.clear();
        Search {
            task,
            workspace,
            path: Path::new(task.game),
            root_in_tables: task.endings.probe(board).is_some(),
            fresh_nodes: 0,
            spent: 0.0,
            stopped: false,
        }
    }

    #[inline]
    fn count_node(&mut self) {
        self.fresh_nodes += 1;
        if self.fresh_nodes >= Search::NODES_BETWEEN_LOOKS {
            self.look_at_budget();
        }
    }

    /// Returns the nodes that all threads have searched.
    #[cold]
    fn look_at_budget(&mut self) -> u64 {
        let fresh = std::mem::take(&mut self.fresh_nodes);
        let nodes = self.task.nodes.fetch_add(fresh, Relaxed) + fresh;
        self.spent = self.task.budget.spent(nodes);
        self.stopped |= self.spent >= 1.0;
        nodes
    }
}
