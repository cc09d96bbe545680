//! Evaluates the positions of one search, each incrementally from one evaluated before.

use std::sync::Arc;

use sholo_guti_rules::{Board, Point, Points};

use super::{
    HEAD_SCALE, HEADS_PER_OPPONENT, Head, Kernel, LEAD_HUNDREDTHS, NEURON_SCALE, Network,
    OUTPUT_HUNDREDTHS, Row, head, kernel::Change, orientation,
};
use crate::{Score, Style, Symmetry};

/// The neurons' sums for a set of pieces: Zen's, then its opponent's.
#[derive(Clone, Copy)]
struct Accumulator {
    sums: Row,
    pieces: [Points; 2],
}

/// The network with one thread's stack of accumulators.
pub struct Evaluator {
    network: Arc<Network>,
    style: Style,
    kernel: Kernel,
    heads: Box<[Head; HEADS_PER_OPPONENT]>,
    symmetry: Symmetry,
    input_of: [[u8; 64]; 2],
    /// The stack, with the empty board first. Each accumulator is right for its own pieces, so a
    /// stale one costs time and never gives a wrong score.
    accumulators: Vec<Accumulator>,
}

impl Evaluator {
    pub fn new(
        network: Arc<Network>,
        style: Style,
        kernel: Kernel,
        accumulators: usize,
    ) -> Evaluator {
        let optimism = style.optimism;
        let mix = |equal: i16, weaker: i16| {
            ((i32::from(equal) * (100 - optimism) + i32::from(weaker) * optimism) / 100) as i16
        };
        let heads = Box::new(std::array::from_fn(|number| {
            let [equal, weaker] =
                [number, number + HEADS_PER_OPPONENT].map(|at| &network.heads[at]);
            let weights = std::array::from_fn(|at| mix(equal.weights.0[at], weaker.weights.0[at]));
            Head { weights: Row(weights), bias: mix(equal.bias, weaker.bias) }
        }));
        let accumulators =
            vec![Accumulator { sums: network.bias, pieces: [Points::NONE; 2] }; accumulators + 1];
        let symmetry = Symmetry::Identity;
        Evaluator {
            network,
            style,
            kernel,
            heads,
            symmetry,
            input_of: inputs(symmetry),
            accumulators,
        }
    }

    /// Prepares for a search in which Zen is the side to move at `root`.
    pub fn set_root(&mut self, root: Board) {
        let symmetry = orientation(root.mover(), root.other());
        if symmetry != self.symmetry {
            (self.symmetry, self.input_of) = (symmetry, inputs(symmetry));
            let empty = self.accumulators[0];
            self.accumulators.fill(empty);
        }
    }

    /// Returns the score for the side to move. It starts from accumulator `base`, and fills the
    /// next.
    #[inline]
    pub fn evaluate(&mut self, board: Board, zen_to_move: bool, base: usize) -> Score {
        let zen_view = if zen_to_move { board } else { board.passed() };
        let score = Score::estimate(self.for_zen::<true>(zen_view, zen_to_move, base));
        if zen_to_move { score } else { -score }
    }

    /// What the style adds to Zen's score. In `zen_view`, Zen's pieces are the mover's.
    pub fn style_bias(&mut self, zen_view: Board, zen_to_move: bool) -> i32 {
        // Accumulator 1 is the root's, and no search is under way below it.
        self.for_zen::<true>(zen_view, zen_to_move, 1)
            - self.for_zen::<false>(zen_view, zen_to_move, 1)
    }

    #[inline]
    fn for_zen<const STYLED: bool>(
        &mut self,
        zen_view: Board,
        zen_to_move: bool,
        base: usize,
    ) -> i32 {
        let pieces = [zen_view.mover(), zen_view.other()];
        let [before, after, ..] = &mut self.accumulators[base..] else {
            unreachable!("there is an accumulator for every turn of the longest line")
        };
        let change = Change {
            added: [pieces[0] - before.pieces[0], pieces[1] - before.pieces[1]],
            removed: [before.pieces[0] - pieces[0], before.pieces[1] - pieces[1]],
            input_of: &self.input_of,
            rows: &self.network.inputs,
        };
        after.pieces = pieces;
        let (own, theirs) = (pieces[0].len(), pieces[1].len());
        let head = head(zen_to_move, own + theirs);
        let head = if STYLED { &self.heads[head] } else { &self.network.heads[head] };
        let weighted_sum =
            self.kernel.update(&before.sums, &change, &mut after.sums, &head.weights);
        let output = weighted_sum / i32::from(NEURON_SCALE * NEURON_SCALE) + i32::from(head.bias);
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
