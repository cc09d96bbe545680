//! Zen Master's search: iterative deepening over a principal variation search.

mod budget;
mod evaluation;
mod hash_table;
mod node;
mod ordering;
mod pruning;
mod pvs;
mod quiescence;
mod repetition;
mod root;
mod root_bias;
#[cfg(feature = "native")]
pub(crate) mod threads;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub use budget::Budget;
pub(crate) use evaluation::Evaluation;
pub(crate) use hash_table::HashTable;
pub use root::{Line, Report};
use sholo_guti_rules::{Effect, Game};

use crate::{Style, endings::Endings};
use ordering::{MoveOrdering, ScoredMove};
use repetition::PositionHistory;

/// The most turns from the root that any line is followed.
pub const MAX_PLY: usize = 120;

/// The state that one thread keeps from search to search. It is written at every node, so it is
/// aligned to share no cache line with other threads.
#[repr(align(128))]
pub(crate) struct ThreadData {
    evaluation: Evaluation,
    ordering: MoveOrdering,
    /// The moves of every node on the current line. It grows, since no fixed size is enough.
    move_stack: Vec<ScoredMove>,
    /// The principal variation from each ply.
    pv: Vec<Vec<Effect>>,
}

impl ThreadData {
    pub fn new(evaluation: Evaluation) -> ThreadData {
        let pv = vec![Vec::new(); MAX_PLY + 2];
        ThreadData { evaluation, ordering: MoveOrdering::new(), move_stack: Vec::new(), pv }
    }

    pub fn clear(&mut self) {
        self.ordering = MoveOrdering::new();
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
    /// The seed for the root moves' biases. With none, they get no bias.
    pub seed: Option<u64>,
    pub nodes: &'a AtomicU64,
}

/// One thread's search.
pub(crate) struct Search<'a> {
    task: Task<'a>,
    data: &'a mut ThreadData,
    history: PositionHistory,
    /// Whether the root is in the endgame tables, which then score the leaves and end no line.
    root_in_tables: bool,
    /// Nodes not yet added to the shared count.
    pending_nodes: u64,
    /// The share of the budget that was spent at the last check.
    spent: f32,
    stopped: bool,
}

impl<'a> Search<'a> {
    /// The nodes between checks of the budget: a fraction of a millisecond of search.
    const NODES_BETWEEN_CHECKS: u64 = 256;

    pub fn new(task: Task<'a>, data: &'a mut ThreadData) -> Search<'a> {
        let board = task.game.position().board();
        data.evaluation.set_root(board);
        data.move_stack.clear();
        Search {
            task,
            data,
            history: PositionHistory::new(task.game),
            root_in_tables: task.endings.probe(board).is_some(),
            pending_nodes: 0,
            spent: 0.0,
            stopped: false,
        }
    }

    #[inline]
    fn count_node(&mut self) {
        self.pending_nodes += 1;
        if self.pending_nodes >= Search::NODES_BETWEEN_CHECKS {
            self.check_budget();
        }
    }

    /// Stops the search if its budget is spent. Returns the nodes that all threads have searched.
    #[cold]
    fn check_budget(&mut self) -> u64 {
        let pending = std::mem::take(&mut self.pending_nodes);
        let nodes = self.task.nodes.fetch_add(pending, Relaxed) + pending;
        self.spent = self.task.budget.spent(nodes);
        self.stopped |= self.spent >= 1.0;
        nodes
    }
}
