//! The network in floating point, as it is trained, and its rounding to the engine's form.

use fastrand::Rng;
use sholo_guti_engine::{
    Symmetry,
    network::{
        HEAD_SCALE, HEADS_PER_OPPONENT, INPUTS, LEAD_HUNDREDTHS, NEURON_SCALE, NEURONS,
        OUTPUT_HUNDREDTHS, head, orientation,
    },
};
use sholo_guti_rules::{Point, Points};

use super::samples::Sample;

pub type Row = [f32; NEURONS];

const HEADS: usize = 2 * HEADS_PER_OPPONENT;
/// The rows, in order: one for each input, then these.
const BIAS: usize = INPUTS;
const FIRST_HEAD: usize = BIAS + 1;
/// A head is trained as its own row plus one that its side to move shares, over stages and
/// kinds of opponent. The rare heads then learn from the common ones.
const FIRST_SHARED: usize = FIRST_HEAD + HEADS;
const HEAD_BIASES: usize = FIRST_SHARED + 2;
const ROWS: usize = HEAD_BIASES + 1;

/// The weights, or anything with one number for each of them.
#[derive(Clone)]
pub struct Model {
    pub rows: Vec<Row>,
}

/// What a position's way through the model leaves for the way back.
struct Pass {
    pieces: [Points; 2],
    head: usize,
    sums: Row,
    squared: Row,
    weights: Row,
    expected: f32,
}

fn active_rows([zen, opponent]: [Points; 2]) -> impl Iterator<Item = usize> {
    let theirs = opponent.into_iter().map(|point| Point::COUNT + point.index());
    zen.into_iter().map(Point::index).chain(theirs).chain([BIAS])
}

fn add(row: &mut Row, other: &Row) {
    row.iter_mut().zip(other).for_each(|(sum, term)| *sum += term);
}

/// Sums in fixed lanes, which vectorises and gives the same bits on any processor.
fn dot(left: &Row, right: &Row) -> f32 {
    let mut lanes = [0.0; 16];
    for (left, right) in left.as_chunks::<16>().0.iter().zip(right.as_chunks::<16>().0) {
        lanes = std::array::from_fn(|lane| lanes[lane] + left[lane] * right[lane]);
    }
    lanes.iter().sum()
}

impl Model {
    pub fn zero() -> Model {
        Model { rows: vec![[0.0; NEURONS]; ROWS] }
    }

    pub fn random(chance: &mut Rng) -> Model {
        let mut model = Model::zero();
        for weight in model.rows[..INPUTS].as_flattened_mut() {
            *weight = 0.3 * (chance.f32() - 0.5);
        }
        model.rows[BIAS] = [0.2; NEURONS];
        model
    }

    /// The model that [`Model::quantised`] rounded to `bytes`.
    pub fn from_quantised(bytes: &[u8]) -> Model {
        let mut weights = bytes.as_chunks().0.iter().map(|&two| f32::from(i16::from_le_bytes(two)));
        let mut next = |scale: f32| weights.next().unwrap_or_default() / scale;
        let mut model = Model::zero();
        model.rows[..=BIAS].as_flattened_mut().fill_with(|| next(NEURON_SCALE.into()));
        for head in 0..HEADS {
            model.rows[FIRST_HEAD + head].fill_with(|| next(HEAD_SCALE as f32));
            model.rows[HEAD_BIASES][head] = next(HEAD_SCALE as f32);
        }
        model
    }

    fn head_weights(&self, head: usize) -> Row {
        let mut weights = self.rows[FIRST_HEAD + head];
        add(&mut weights, &self.rows[FIRST_SHARED + head % 2]);
        weights
    }

    fn forward(&self, sample: Sample, mirror: bool) -> Pass {
        let turn = orientation(sample.zen, sample.opponent);
        let mirror = if mirror { Symmetry::Mirror } else { Symmetry::Identity };
        let pieces = [sample.zen, sample.opponent].map(|side| mirror.points(turn.points(side)));
        let [own, theirs] = pieces.map(Points::len);
        let head = head(sample.zen_to_move, own + theirs)
            + usize::from(sample.at_odds) * HEADS_PER_OPPONENT;
        let mut sums = [0.0; NEURONS];
        active_rows(pieces).for_each(|row| add(&mut sums, &self.rows[row]));
        let mut squared = sums;
        squared.iter_mut().for_each(|sum| *sum = sum.clamp(0.0, 1.0).powi(2));
        let weights = self.head_weights(head);
        let lead = (own as f32 - theirs as f32) * LEAD_HUNDREDTHS as f32 / OUTPUT_HUNDREDTHS as f32;
        let expected = (dot(&squared, &weights) + self.rows[HEAD_BIASES][head] + lead).tanh();
        Pass { pieces, head, sums, squared, weights, expected }
    }

    /// The result that the model expects, from −1 to 1.
    pub fn expect(&self, sample: Sample) -> f32 {
        self.forward(sample, false).expected
    }

    /// Adds the gradient of the sample's squared error to `gradient`, and returns that error.
    pub fn learn(&self, sample: Sample, mirror: bool, gradient: &mut Model) -> f32 {
        let Pass { pieces, head, mut sums, mut squared, weights, expected } =
            self.forward(sample, mirror);
        let error = expected - sample.value;
        // The floor keeps a saturated output learning.
        let slope = error * (1.0 - expected * expected).max(0.1);
        gradient.rows[HEAD_BIASES][head] += slope;
        squared.iter_mut().for_each(|neuron| *neuron *= slope);
        add(&mut gradient.rows[FIRST_HEAD + head], &squared);
        add(&mut gradient.rows[FIRST_SHARED + head % 2], &squared);
        for (sum, weight) in sums.iter_mut().zip(weights) {
            *sum = if (0.0..1.0).contains(sum) { 2.0 * slope * weight * *sum } else { 0.0 };
        }
        active_rows(pieces).for_each(|row| add(&mut gradient.rows[row], &sums));
        error * error
    }

    /// The weights as `Network::from_bytes` reads them.
    pub fn quantised(&self) -> Vec<u8> {
        let hidden = self.rows[..=BIAS].as_flattened().iter().map(|w| w * f32::from(NEURON_SCALE));
        let heads = (0..HEADS).flat_map(|head| {
            let weights = self.head_weights(head).into_iter().chain([self.rows[HEAD_BIASES][head]]);
            weights.map(|weight| weight * HEAD_SCALE as f32)
        });
        hidden.chain(heads).flat_map(|weight| (weight.round() as i16).to_le_bytes()).collect()
    }
}
