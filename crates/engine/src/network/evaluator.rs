//! Judges the positions of one search, each by its difference from one judged before.

use std::sync::Arc;

use sholo_guti_rules::{Board, Point, Points};

use super::{
    HEAD_SCALE, HEADS_AN_OUTLOOK, Head, Kernel, LEAD_HUNDREDTHS, NEURON_SCALE, Network,
    OUTPUT_HUNDREDTHS, Row, head, kernel::Change, upright,
};
use crate::{Score, Style, Symmetry};

/// The neurons' sums for some pieces: Zen's, then its opponent's.
#[derive(Clone, Copy)]
struct Frame {
    sums: Row,
    pieces: [Points; 2],
}

pub struct Evaluator {
    network: Arc<Network>,
    style: Style,
    kernel: Kernel,
    heads: Box<[Head; HEADS_AN_OUTLOOK]>,
    symmetry: Symmetry,
    input_of: [[u8; 64]; 2],
    /// Frame 0 is the empty board. Every frame is right for its own pieces, so a stale one costs
    /// time and never gives a wrong score.
    frames: Vec<Frame>,
}

impl Evaluator {
    pub fn new(network: Arc<Network>, style: Style, kernel: Kernel, frames: usize) -> Evaluator {
        let daring = style.daring;
        let mix = |equal: i16, erring: i16| {
            ((i32::from(equal) * (100 - daring) + i32::from(erring) * daring) / 100) as i16
        };
        let heads = Box::new(std::array::from_fn(|number| {
            let [equal, erring] = [number, number + HEADS_AN_OUTLOOK].map(|at| &network.heads[at]);
            let weights = std::array::from_fn(|at| mix(equal.weights.0[at], erring.weights.0[at]));
            Head { weights: Row(weights), bias: mix(equal.bias, erring.bias) }
        }));
        let frames = vec![Frame { sums: network.bias, pieces: [Points::NONE; 2] }; frames + 1];
        let symmetry = Symmetry::Identity;
        Evaluator { network, style, kernel, heads, symmetry, input_of: inputs(symmetry), frames }
    }

    /// Prepares for a search in which Zen is the side to move at `root`.
    pub fn face(&mut self, root: Board) {
        let symmetry = upright(root.mover(), root.other());
        if symmetry != self.symmetry {
            (self.symmetry, self.input_of) = (symmetry, inputs(symmetry));
            let empty = self.frames[0];
            self.frames.fill(empty);
        }
    }

    /// The score for the side to move. It starts from frame `base` and fills the next.
    #[inline]
    pub fn evaluate(&mut self, board: Board, zen_to_move: bool, base: usize) -> Score {
        let seen = if zen_to_move { board } else { board.passed() };
        let score = Score::estimate(self.for_zen::<true>(seen, zen_to_move, base));
        if zen_to_move { score } else { -score }
    }

    /// What the style adds to Zen's score. In `seen`, Zen's pieces are the mover's.
    pub fn lean(&mut self, seen: Board, zen_to_move: bool) -> i32 {
        // Frame 1 is the root's, and no search is under way below it.
        self.for_zen::<true>(seen, zen_to_move, 1) - self.for_zen::<false>(seen, zen_to_move, 1)
    }

    #[inline]
    fn for_zen<const STYLED: bool>(&mut self, seen: Board, zen_to_move: bool, base: usize) -> i32 {
        let pieces = [seen.mover(), seen.other()];
        let [before, after, ..] = &mut self.frames[base..] else {
            unreachable!("there is a frame for every turn of the longest line")
        };
        let change = Change {
            came: [pieces[0] - before.pieces[0], pieces[1] - before.pieces[1]],
            went: [before.pieces[0] - pieces[0], before.pieces[1] - pieces[1]],
            input_of: &self.input_of,
            rows: &self.network.inputs,
        };
        after.pieces = pieces;
        let (own, theirs) = (pieces[0].len(), pieces[1].len());
        let head = head(zen_to_move, own + theirs);
        let head = if STYLED { &self.heads[head] } else { &self.network.heads[head] };
        let weighed = self.kernel.advance(&before.sums, &change, &mut after.sums, &head.weights);
        let output = weighed / i32::from(NEURON_SCALE * NEURON_SCALE) + i32::from(head.bias);
        let lead = own as i32 - theirs as i32;
        let bonus = if STYLED { self.style.bonus(own) } else { 0 };
        output * OUTPUT_HUNDREDTHS / HEAD_SCALE + lead * LEAD_HUNDREDTHS + bonus
    }
}

fn inputs(symmetry: Symmetry) -> [[u8; 64]; 2] {
    [0, Point::COUNT].map(|first| {
        let mut input_of = [0; 64];
        for point in Point::ALL {
            for image in symmetry.points(point.into()) {
                input_of[point.bit()] = (first + image.index()) as u8;
            }
        }
        input_of
    })
}
