//! Counts sequences of moves, to prove the generator right and to measure it.

use crate::{Board, Effect, Position, chain::Chain};

/// How many sequences of `depth` legal moves start from a position.
///
/// Each path of a chain counts. Repetition and the forty-turn rule are ignored.
///
/// ```
/// use sholo_guti_rules::{Position, perft};
///
/// assert_eq!(perft(&Position::START, 5), 1804);
/// ```
pub fn perft(position: &Position, depth: u32) -> u64 {
    count(position.board(), depth)
}

fn count(board: Board, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    let jumpers = board.jumpers();
    if jumpers.is_empty() && depth == 1 {
        return board.step_count().into();
    }
    let mut total = 0;
    if jumpers.is_empty() {
        board.for_each_step(|step| total += count(board.after(step), depth - 1));
    }
    for from in jumpers {
        total += chains(board, from, Chain::start(board, from), depth);
    }
    total
}

fn chains(board: Board, from: crate::Point, chain: Chain, depth: u32) -> u64 {
    let victims = chain.victims();
    if victims.is_empty() {
        let effect = Effect::new(from, chain.at, board.other() ^ chain.enemies);
        return count(board.after(effect), depth - 1);
    }
    victims.into_iter().map(|victim| chains(board, from, chain.jump(victim), depth)).sum()
}
