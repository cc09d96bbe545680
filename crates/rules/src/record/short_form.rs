//! Captures that are written with landing points left out, such as `c3xc3`.

use super::Cause;
use crate::{Game, Illegal, Move};

const CANDIDATES_LISTED: usize = 10;

/// Plays the move as it is written, or else the only legal capture that it can be short for.
/// Gives the whole move, and adds to `listed` how many legal moves it had to look through.
pub fn play(game: &mut Game, written: Move, listed: &mut usize) -> Result<Move, Cause> {
    let Err(refusal) = game.play(written) else { return Ok(written) };
    let mut candidates = Vec::new();
    if written.is_capture() && refusal != Illegal::GameOver {
        candidates = game.position().legal_moves();
        *listed += candidates.len();
        candidates.retain(|&whole| whole.is_capture() && fits(written, whole));
    }
    match candidates[..] {
        [] => Err(Cause::Illegal(written, refusal)),
        [only] => game.play(only).map(|()| only).map_err(|refusal| Cause::Illegal(only, refusal)),
        _ => {
            let count = candidates.len();
            let candidates = candidates[..count.min(CANDIDATES_LISTED)].to_vec();
            Err(Cause::Ambiguous { written, count, candidates })
        }
    }
}

/// The ends are the same, and `whole` passes the points that `short` names between, in order.
fn fits(short: Move, whole: Move) -> bool {
    let ([_, named @ .., _], [_, passed @ .., _]) = (short.path(), whole.path()) else {
        return false;
    };
    let mut passed = passed.iter();
    (short.from(), short.to()) == (whole.from(), whole.to())
        && named.iter().all(|point| passed.any(|landing| landing == point))
}
