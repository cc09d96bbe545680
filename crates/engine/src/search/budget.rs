//! The limits of a search. The caller supplies the clock, since WebAssembly has none.

/// The limits of a search, which ends at the first that it reaches.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    /// The share of the time that has passed. At 1 or more, the search stops.
    pub time_spent: &'a (dyn Fn() -> f32 + Sync),
    /// Whether unspent time is kept for later moves, so that an easy move should be played early.
    pub saves_time: bool,
}

impl Budget<'_> {
    pub const UNLIMITED: Budget<'static> =
        Budget { depth: None, nodes: None, time_spent: &|| 0.0, saves_time: false };

    pub const fn nodes(nodes: u64) -> Budget<'static> {
        Budget { nodes: Some(nodes), ..Budget::UNLIMITED }
    }

    pub const fn depth(depth: u32) -> Budget<'static> {
        Budget { depth: Some(depth), ..Budget::UNLIMITED }
    }

    /// The share of the budget that is gone after `nodes`.
    pub(super) fn spent(&self, nodes: u64) -> f32 {
        let by_nodes = self.nodes.map_or(0.0, |most| nodes as f32 / most.max(1) as f32);
        by_nodes.max((self.time_spent)())
    }
}
