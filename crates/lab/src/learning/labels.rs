//! Labels by TD(λ): a position is worth a mix of what was expected of it and of what came next.

use sholo_guti_engine::{Score, endings::BUILT_IN_PIECES, network::OUTPUT_HUNDREDTHS};
use sholo_guti_rules::{Game, Position, Side};

use super::{model::Model, samples::Sample};

/// How much of a label comes from what happened next.
const LAMBDA_BETWEEN_EQUALS: f32 = 0.9;
const LAMBDA_AT_ODDS: f32 = 0.85;
/// A result is worth this much less for each turn that it takes, which teaches Zen to finish.
const DISCOUNT: f32 = 0.995;

/// What the labelling needs to know of a turn between equals.
pub struct Turn {
    /// The search's estimate, for the side to move.
    pub score: Option<Score>,
    /// Whether a random move was played instead of the search's.
    pub slipped: bool,
}

/// Whether a game has had `enough` turns, and its last has a score to stand for the rest.
pub fn can_stop(turns: &[Turn], enough: usize) -> bool {
    turns.len() >= enough && turns.last().is_some_and(|turn| turn.score.is_some())
}

fn for_zen(value: f32, side: Side, zen: Side) -> f32 {
    if side == zen { value } else { -value }
}

fn result(game: &Game, zen: Side) -> f32 {
    let winner = game.outcome().and_then(|outcome| outcome.winner());
    winner.map_or(0.0, |winner| for_zen(1.0, winner, zen))
}

/// The network is never asked about a position with a capture open, or about one in the tables.
fn sample(position: &Position, zen: Side, value: f32) -> Option<Sample> {
    let (own, opponent) = (position.pieces(zen), position.pieces(!zen));
    let asked = position.board().jumpers().is_empty() && (own | opponent).len() > BUILT_IN_PIECES;
    let zen_to_move = position.turn() == zen;
    asked.then_some(Sample {
        zen: own,
        opponent,
        zen_to_move,
        at_odds: false,
        value,
        turns_to_next: 0,
    })
}

/// The samples of a game between equals, where the searches say what was expected.
pub fn between_equals(game: &Game, turns: &[Turn]) -> Vec<Sample> {
    let zen = Side::Soldiers;
    let stopped_early = game.outcome().is_none() && can_stop(turns, 0);
    let mut value = result(game, zen);
    let mut samples = Vec::new();
    for (from_end, (position, turn)) in game.positions().iter().zip(turns).rev().enumerate() {
        value *= DISCOUNT;
        if let Some(score) = turn.score {
            let expected = (score.hundredths() as f32 / OUTPUT_HUNDREDTHS as f32).tanh();
            // What follows a slip says nothing about the position before it.
            let cut = turn.slipped || (stopped_early && from_end == 0);
            let lambda = if cut { 0.0 } else { LAMBDA_BETWEEN_EQUALS };
            value = lambda * value + (1.0 - lambda) * for_zen(expected, position.turn(), zen);
        }
        samples.extend(sample(position, zen, value));
    }
    samples
}

/// The samples of a game at odds, last first, labelled with its bare result until [`relabel`].
pub fn at_odds(game: &Game, zen: Side) -> Vec<Sample> {
    let mut value = result(game, zen);
    let (mut samples, mut turns_to_next) = (Vec::new(), 0);
    for position in game.positions().iter().rev().skip(1) {
        value *= DISCOUNT;
        turns_to_next += u8::from(!samples.is_empty());
        if let Some(sample) = sample(position, zen, value) {
            samples.push(Sample { at_odds: true, turns_to_next, ..sample });
            turns_to_next = 0;
        }
    }
    samples
}

/// Labels the games at odds again, with the model to say what was expected. A search cannot, since
/// it foresees no mistakes.
pub fn relabel(model: &Model, samples: &mut [Sample]) {
    for at in 1..samples.len() {
        let (next, turns) = (samples[at - 1], samples[at].turns_to_next);
        if turns > 0 {
            let value = LAMBDA_AT_ODDS * next.value + (1.0 - LAMBDA_AT_ODDS) * model.expect(next);
            samples[at].value = DISCOUNT.powi(turns.into()) * value;
        }
    }
}
