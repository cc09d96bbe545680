//! The learned evaluation: 74 inputs, 256 squared clipped neurons, and one output.
//!
//! The inputs are the points of Zen's own pieces and of its opponent's. The output weights, a
//! *head*, are chosen by the kind of opponent (equal or weaker), by whose turn it is and by how
//! many pieces are left. The output is added to the material score.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod evaluator;
mod kernel;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

use std::sync::{Arc, LazyLock};

pub(crate) use evaluator::Evaluator;
pub use kernel::Kernel;
use sholo_guti_rules::{Point, Points};

use crate::Symmetry;

pub const INPUTS: usize = 2 * Point::COUNT;
pub const NEURONS: usize = 256;
pub const STAGES: usize = 8;
/// The heads for each kind of opponent: one for each stage and side to move.
pub const HEADS_PER_OPPONENT: usize = 2 * STAGES;

/// The quantised value of a neuron's 1.0. Its square still fits 16 bits.
pub const NEURON_SCALE: i16 = 181;
/// The quantised value of an output weight's 1.0.
pub const HEAD_SCALE: i32 = 1024;
/// Hundredths of a piece in an output of 1.0. The expected result is the output's tanh.
pub const OUTPUT_HUNDREDTHS: i32 = 300;
/// The material score of each piece of lead, in hundredths.
pub const LEAD_HUNDREDTHS: i32 = 60;

/// One 16-bit number for each neuron.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [i16; NEURONS]);

/// One set of output weights.
#[derive(Clone, Copy)]
struct Head {
    weights: Row,
    /// The output's bias, in units of `HEAD_SCALE`.
    bias: i16,
}

/// The network's quantised weights.
pub struct Network {
    inputs: [Row; INPUTS],
    bias: Row,
    /// The heads for an equal opponent, and then those for a weaker one.
    heads: [Head; 2 * HEADS_PER_OPPONENT],
}

impl Network {
    /// Reads little-endian 16-bit weights: a row for each input, the neurons' biases, and then each
    /// head's row and bias.
    pub fn from_bytes(bytes: &[u8]) -> Option<Arc<Network>> {
        let count = (INPUTS + 1) * NEURONS + 2 * HEADS_PER_OPPONENT * (NEURONS + 1);
        if bytes.len() != 2 * count {
            return None;
        }
        let weight = |at: usize| i16::from_le_bytes([bytes[2 * at], bytes[2 * at + 1]]);
        let row = |start: usize| Row(std::array::from_fn(|neuron| weight(start + neuron)));
        let head = |number: usize| {
            let start = (INPUTS + 1) * NEURONS + number * (NEURONS + 1);
            Head { weights: row(start), bias: weight(start + NEURONS) }
        };
        Some(Arc::new(Network {
            inputs: std::array::from_fn(|input| row(input * NEURONS)),
            bias: row(INPUTS * NEURONS),
            heads: std::array::from_fn(head),
        }))
    }

    /// The weights that `lab train` made.
    pub fn built_in() -> Arc<Network> {
        static BUILT_IN: LazyLock<Arc<Network>> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("../../data/zen.network"))
                .expect("a test reads these")
        });
        BUILT_IN.clone()
    }
}

/// The index of the head that evaluates a position, among those for one kind of opponent.
#[inline]
pub fn head(zen_to_move: bool, pieces: u32) -> usize {
    /// The stage for each number of pieces. Stages are narrow where one piece changes most.
    const STAGE: [u8; 33] = [
        0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7,
        7, 7, 7,
    ];
    2 * usize::from(STAGE[pieces.min(32) as usize]) + usize::from(zen_to_move)
}

/// The symmetry that puts Zen's pieces below its opponent's, as they were in training.
pub fn orientation(zen: Points, opponent: Points) -> Symmetry {
    let height = |pieces: Points| pieces.into_iter().map(|p| u32::from(p.rank())).sum::<u32>();
    let below = height(zen) * opponent.len() <= height(opponent) * zen.len();
    if below { Symmetry::Identity } else { Symmetry::HalfTurn }
}
