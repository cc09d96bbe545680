//! What each move of a game loses, by the baseline, which shares no search with the review.

use std::sync::atomic::AtomicBool;

use sholo_guti_engine::ugi::{Go, Info, Player, Score};
use sholo_guti_rules::Game;

use super::after;
use crate::baseline::Baseline;

/// A won game, in hundredths of a piece: more than every piece, however far off the win is.
const WIN: i32 = 2000;

/// In hundredths of a piece, for the side that moves.
#[derive(Clone, Copy, Debug)]
pub struct Loss {
    /// The score with the best move.
    pub lead: i32,
    /// How much less the played move scores, at the same depth.
    pub drop: i32,
}

pub fn losses(game: &Game, nodes: u64) -> Vec<Loss> {
    let mut baseline = Baseline::with_table(4 << 20);
    let mut before = Game::from_position(game.start());
    let mut losses = Vec::new();
    for &played in game.moves() {
        let next = after(&before, played);
        losses.push(loss(&mut baseline, &before, &next, nodes));
        before = next;
    }
    losses
}

fn loss(baseline: &mut Baseline, before: &Game, next: &Game, nodes: u64) -> Loss {
    if before.position().legal_moves().len() == 1 {
        return Loss { lead: 0, drop: 0 };
    }
    let best = search(baseline, before, Go { nodes: Some(nodes), ..Go::default() });
    // Near a forced end the first search goes very deep, and the played move may lead away from it.
    let as_deep =
        Go { depth: Some(best.depth.max(2) - 1), nodes: Some(4 * nodes), ..Go::default() };
    let lead = hundredths(best.score);
    let played = match next.outcome().map(|outcome| outcome.winner()) {
        _ if after(before, best.pv[0]).position() == next.position() => lead,
        Some(None) => 0,
        Some(Some(winner)) if winner == before.position().turn() => WIN,
        Some(Some(_)) => -WIN,
        None => -hundredths(search(baseline, next, as_deep).score),
    };
    Loss { lead, drop: lead - played }
}

fn search(baseline: &mut Baseline, game: &Game, go: Go) -> Info {
    let mut last = Info::default();
    baseline.new_game();
    baseline.search(game, &go, &AtomicBool::new(false), &mut |info| last = info);
    last
}

fn hundredths(score: Score) -> i32 {
    match score {
        Score::Cp(hundredths) => hundredths,
        Score::Mate(moves) => WIN * moves.signum(),
    }
}
