//! Material and mobility, in hundredths of a piece for the side to move.

#![allow(unsafe_code)]

use sholo_guti_rules::Board;

const PIECE: i32 = 100;
const STEP: i32 = 2;

/// It is all counting bits, and plain x86-64 lacks the instruction for that. Zen picks its
/// instructions at run time, so an honest opponent does too.
pub fn evaluate(board: Board) -> i32 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("popcnt") {
        // SAFETY: the processor has just been found to have the one feature that this needs.
        return unsafe { balance_with_popcnt(board) };
    }
    balance(board)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "popcnt")]
fn balance_with_popcnt(board: Board) -> i32 {
    balance(board)
}

#[inline(always)]
fn balance(board: Board) -> i32 {
    worth(board) - worth(board.passed())
}

#[inline(always)]
fn worth(board: Board) -> i32 {
    PIECE * board.mover().len().cast_signed() + STEP * board.step_count().cast_signed()
}
