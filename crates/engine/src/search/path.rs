//! The positions that led to a node, for the rule that a third occurrence loses.

use sholo_guti_rules::{Board, Game};

use super::node::{Node, key};

const FILTER_SLOTS: usize = 1 << 10;

pub struct Path {
    /// The game's positions since its last capture, then those of the line being searched.
    boards: Vec<Board>,
    /// How many of them fall in each slot, which spares nearly every node the scan.
    filter: [u8; FILTER_SLOTS],
    /// The earliest place in `boards` that a repetition has reached back to.
    reach: usize,
}

fn slot(key: u64) -> usize {
    (key >> 32) as usize % FILTER_SLOTS
}

impl Path {
    /// The path up to the game's present position, which is left out.
    pub fn new(game: &Game) -> Path {
        let boards = Vec::with_capacity(super::LONGEST_LINE);
        let mut path = Path { boards, filter: [0; FILTER_SLOTS], reach: usize::MAX };
        let earlier = &game.positions()[..game.moves().len()];
        let since_capture = earlier.len().saturating_sub(game.position().quiet_turns().into());
        for position in &earlier[since_capture..] {
            let zen_to_move = position.turn() == game.position().turn();
            path.push(position.board(), key(position.board(), zen_to_move));
        }
        path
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
        let mut places = recent.skip(1).step_by(2).filter(|(_, board)| **board == node.board);
        match (places.next(), places.next()) {
            (Some(_), Some((first, _))) => {
                self.reach = self.reach.min(first);
                2
            }
            (once, _) => once.into_iter().count(),
        }
    }

    /// Starts to watch what the scores from here on depend on. `watched` takes the result.
    #[inline]
    pub fn watch(&mut self) -> usize {
        std::mem::replace(&mut self.reach, usize::MAX)
    }

    /// Whether a repetition since `watch` counted a position from above the present node.
    #[inline]
    pub fn watched(&mut self, outer_reach: usize) -> bool {
        let from_above = self.reach < self.boards.len();
        self.reach = self.reach.min(outer_reach);
        from_above
    }
}
