//! The learned evaluation: 74 inputs, 256 squared clipped neurons, and one output.
//!
//! The inputs are the points of Zen's own pieces and of its opponent's. The output weights, a
//! *head*, are chosen by the outlook, by whose turn it is and by how many pieces are left. The
//! output is added to a plain count of pieces.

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
/// For each of the two outlooks: Zen to move or not, at each stage.
pub const HEADS_AN_OUTLOOK: usize = 2 * STAGES;

/// A neuron's 1.0. Its square still fits 16 bits.
pub const NEURON_SCALE: i16 = 181;
/// An output weight's 1.0.
pub const HEAD_SCALE: i32 = 1024;
/// Hundredths of a piece in an output of 1.0. The expected result is the output's tanh.
pub const OUTPUT_HUNDREDTHS: i32 = 300;
/// What each piece of lead adds before the network has its say, in hundredths.
pub const LEAD_HUNDREDTHS: i32 = 60;

/// One 16-bit number for each neuron.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [i16; NEURONS]);

#[derive(Clone, Copy)]
struct Head {
    weights: Row,
    /// In units of `HEAD_SCALE`.
    bias: i16,
}

pub struct Network {
    inputs: [Row; INPUTS],
    bias: Row,
    /// The heads for an equal opponent, and then those for one who errs.
    heads: [Head; 2 * HEADS_AN_OUTLOOK],
}

impl Network {
    /// Reads little-endian 16-bit weights: a row for each input, the neurons' biases, and then each
    /// head's row and bias.
    pub fn from_bytes(bytes: &[u8]) -> Option<Arc<Network>> {
        let count = (INPUTS + 1) * NEURONS + 2 * HEADS_AN_OUTLOOK * (NEURONS + 1);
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

/// Which of an outlook's heads judges a position.
#[inline]
pub fn head(zen_to_move: bool, pieces: u32) -> usize {
    /// The stages are narrow where a piece more or less changes most.
    const STAGE: [u8; 33] = [
        0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7,
        7, 7, 7,
    ];
    2 * usize::from(STAGE[pieces.min(32) as usize]) + usize::from(zen_to_move)
}

/// The turn of the board that puts Zen's pieces below its opponent's, as the network learned them.
pub fn upright(zen: Points, opponent: Points) -> Symmetry {
    let height = |pieces: Points| pieces.into_iter().map(|p| u32::from(p.rank())).sum::<u32>();
    let below = height(zen) * opponent.len() <= height(opponent) * zen.len();
    if below { Symmetry::Identity } else { Symmetry::HalfTurn }
}
