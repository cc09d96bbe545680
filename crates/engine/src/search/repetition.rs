//! The positions that led to a node, for the rule that a third occurrence loses.

use sholo_guti_rules::{Board, Game};

use super::node::{Node, key};

const FILTER_SLOTS: usize = 1 << 10;

/// The positions before the node being searched.
pub struct PositionHistory {
    /// The game's positions since its last capture, then those of the line being searched.
    boards: Vec<Board>,
    /// The number of boards in each hash slot. An empty slot saves the scan, at nearly every node.
    filter: [u8; FILTER_SLOTS],
    /// The lowest index in `boards` that a repetition has counted.
    earliest_repeated: usize,
}

fn slot(key: u64) -> usize {
    (key >> 32) as usize % FILTER_SLOTS
}

impl PositionHistory {
    /// The history up to the game's present position, which is left out.
    pub fn new(game: &Game) -> PositionHistory {
        let boards = Vec::with_capacity(super::MAX_PLY);
        let mut history =
            PositionHistory { boards, filter: [0; FILTER_SLOTS], earliest_repeated: usize::MAX };
        let earlier = &game.positions()[..game.moves().len()];
        let since_capture = earlier.len().saturating_sub(game.position().quiet_turns().into());
        for position in &earlier[since_capture..] {
            let zen_to_move = position.turn() == game.position().turn();
            history.push(position.board(), key(position.board(), zen_to_move));
        }
        history
    }

    #[inline]
    pub fn push(&mut self, board: Board, key: u64) {
        self.boards.push(board);
        self.filter[slot(key)] += 1;
    }

    #[inline]
    pub fn pop(&mut self, key: u64) {
        self.boards.pop();
        self.filter[slot(key)] -= 1;
    }

    /// How often the node's position has occurred before.
    #[inline]
    pub fn earlier_occurrences(&mut self, node: Node, key: u64) -> usize {
        if self.filter[slot(key)] == 0 { 0 } else { self.scan(node) }
    }

    fn scan(&mut self, node: Node) -> usize {
        let recent = self.boards.iter().enumerate().rev().take(node.quiet_turns.into());
        let mut matches = recent.skip(1).step_by(2).filter(|(_, board)| **board == node.board);
        match (matches.next(), matches.next()) {
            (Some(_), Some((first, _))) => {
                self.earliest_repeated = self.earliest_repeated.min(first);
                2
            }
            (once, _) => once.into_iter().count(),
        }
    }

    /// Starts to track the repetitions below a node. Returns the value that `end_subtree` needs.
    #[inline]
    pub fn begin_subtree(&mut self) -> usize {
        std::mem::replace(&mut self.earliest_repeated, usize::MAX)
    }

    /// Ends the tracking. Returns whether a repetition counted a position from above the node,
    /// which makes the node's score depend on the way to it.
    #[inline]
    pub fn end_subtree(&mut self, outer_earliest: usize) -> bool {
        let from_above = self.earliest_repeated < self.boards.len();
        self.earliest_repeated = self.earliest_repeated.min(outer_earliest);
        from_above
    }
}
