//! Counts sequences of moves, to prove the generator right and to measure it.

#![allow(unsafe_code)]

use crate::{Board, Effect, Point, Position, chain::Chain};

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
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("popcnt")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
    {
        // SAFETY: the processor has just been found to have these three features.
        return unsafe { with_bit_instructions(position.board(), depth) };
    }
    portable(position.board(), depth)
}

fn portable(board: Board, depth: u32) -> u64 {
    count(board, depth, portable)
}

/// Plain x86-64 cannot count bits in one instruction.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "popcnt,bmi1,bmi2")]
fn with_bit_instructions(board: Board, depth: u32) -> u64 {
    count(board, depth, |board, depth| with_bit_instructions(board, depth))
}

#[inline(always)]
#[expect(clippy::redundant_closure, reason = "only inlined code gets the caller's instructions")]
fn count(board: Board, depth: u32, deeper: impl Fn(Board, u32) -> u64) -> u64 {
    match depth {
        0 => 1,
        1 => moves(board),
        2 => sum_after_each(
            board,
            #[inline(always)]
            |next| moves(next),
        ),
        _ => sum_after_each(board, |next| deeper(next, depth - 1)),
    }
}

/// The last turn is counted without being played.
#[inline(always)]
fn moves(board: Board) -> u64 {
    let jumpers = board.jumpers();
    if jumpers.is_empty() {
        return board.step_count().into();
    }
    let mut total = 0;
    for from in jumpers {
        total += sum_over_chains(Chain::start(board, from), &|_| 1);
    }
    total
}

#[inline(always)]
fn sum_after_each(board: Board, count: impl Fn(Board) -> u64) -> u64 {
    let jumpers = board.jumpers();
    let mut total = 0;
    if jumpers.is_empty() {
        board.for_each_step(
            #[inline(always)]
            |step| total += count(board.after(step)),
        );
    }
    let after = |from: Point, end: Chain| {
        board.after(Effect::new(from, end.at, board.other() ^ end.enemies))
    };
    for from in jumpers {
        total += sum_over_chains(Chain::start(board, from), &|end| count(after(from, end)));
    }
    total
}

/// Sums over every way to finish a chain that can still jump. Most take one jump and no call.
#[inline(always)]
fn sum_over_chains(chain: Chain, count: &impl Fn(Chain) -> u64) -> u64 {
    #[inline(never)]
    fn longer(chain: Chain, count: &impl Fn(Chain) -> u64) -> u64 {
        sum_over_chains(chain, count)
    }
    let mut total = 0;
    for victim in chain.victims() {
        let next = chain.jump(victim);
        total += if next.victims().is_empty() { count(next) } else { longer(next, count) };
    }
    total
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_portable_count_is_right_too() {
        assert_eq!(portable(Position::START.board(), 8), 359_122);
    }
}
