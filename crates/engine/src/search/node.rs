//! A node of the search tree, and the window that it is searched with.

use sholo_guti_rules::{Board, Effect, Position};

use crate::Score;

/// Turns still to be searched. A forced capture costs none.
pub type Depth = i32;

/// A position in the search tree.
#[derive(Clone, Copy)]
pub struct Node {
    pub board: Board,
    /// Turns from the root.
    pub ply: u8,
    /// Turns since the last capture.
    pub quiet_turns: u8,
    /// The index of the accumulator of the nearest evaluated position on the way here.
    pub accumulator: u8,
    /// Both sides' pieces together.
    pub pieces: u8,
}

impl Node {
    pub fn root(position: Position) -> Node {
        let board = position.board();
        let pieces = (board.mover() | board.other()).len() as u8;
        Node { board, ply: 0, quiet_turns: position.quiet_turns(), accumulator: 0, pieces }
    }

    #[inline]
    pub fn after(self, effect: Effect) -> Node {
        let next = Node { board: self.board.after(effect), ply: self.ply + 1, ..self };
        if effect.is_capture() {
            Node { quiet_turns: 0, pieces: self.pieces - effect.captured().len() as u8, ..next }
        } else {
            Node { quiet_turns: self.quiet_turns + 1, ..next }
        }
    }

    #[inline]
    pub fn ply(self) -> usize {
        self.ply.into()
    }

    #[inline]
    pub fn zen_to_move(self) -> bool {
        self.ply.is_multiple_of(2)
    }

    /// The hash key of a position. It includes whether Zen is to move, since the evaluation is not
    /// symmetric.
    #[inline]
    pub fn key(self) -> u64 {
        key(self.board, self.zen_to_move())
    }
}

/// A hash of a position. Zen judges its own turn and its opponent's differently.
#[inline]
pub fn key(board: Board, zen_to_move: bool) -> u64 {
    let fold = |left: u64, right: u64| {
        let product = u128::from(left) * u128::from(right);
        product as u64 ^ (product >> 64) as u64
    };
    let mover = board.mover().bits() | u64::from(zen_to_move) << 50;
    let mixed = fold(mover ^ 0x9e37_79b9_7f4a_7c15, board.other().bits() ^ 0xc2b2_ae3d_27d4_eb4f);
    mixed.wrapping_mul(0xd6e8_feb8_6659_fd93)
}

/// An alpha-beta window. Scores at or below `alpha`, or at or above `beta`, are only bounds.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub const FULL: Window =
        Window { alpha: Score::from_bits(-32_000i16 as u16), beta: Score::INFINITE };

    /// The null window that tests whether a score is above `alpha`.
    #[inline]
    pub fn above(alpha: Score) -> Window {
        Window { alpha, beta: alpha + 1 }
    }

    /// The window as the opponent sees it.
    #[inline]
    pub fn reversed(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }

    /// Whether this is the window of a principal variation node, which needs an exact score.
    #[inline]
    pub fn is_pv(self) -> bool {
        self.alpha + 1 < self.beta
    }
}
