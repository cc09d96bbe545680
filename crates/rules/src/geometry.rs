//! The board's lines, and every table and mask derived from them at compile time.
//!
//! A point's bit is `5 * rank + file`. Neighbours on one line are then always the same number of
//! bits apart, the line's stride, so one shift moves every piece along an axis at once.

/// The straight lines of the board, each as its points in order, with a space between them.
pub const LINES: &[&str] = &[
    "a1 c1 e1",
    "b2 c2 d2",
    "a3 b3 c3 d3 e3",
    "a4 b4 c4 d4 e4",
    "a5 b5 c5 d5 e5",
    "a6 b6 c6 d6 e6",
    "a7 b7 c7 d7 e7",
    "b8 c8 d8",
    "a9 c9 e9",
    "a3 a4 a5 a6 a7",
    "b3 b4 b5 b6 b7",
    "c1 c2 c3 c4 c5 c6 c7 c8 c9",
    "d3 d4 d5 d6 d7",
    "e3 e4 e5 e6 e7",
    "a3 b4 c5 d6 e7",
    "e3 d4 c5 b6 a7",
    "a1 b2 c3 d4 e5",
    "e1 d2 c3 b4 a5",
    "e5 d6 c7 b8 a9",
    "a5 b6 c7 d8 e9",
];

pub const FILES: u8 = 5;
pub const RANKS: u8 = 9;

/// All the lines that share a stride.
#[derive(Clone, Copy)]
pub struct Axis {
    pub stride: u32,
    /// The lower end of each pair of neighbours.
    pub steps: u64,
    /// The lower end of each three in a row.
    pub jumps: u64,
}

pub const RANK: Axis = axis(1);
pub const END_RANK: Axis = axis(2);
pub const LEFT_DIAGONAL: Axis = axis(4);
pub const FILE: Axis = axis(5);
pub const RIGHT_DIAGONAL: Axis = axis(6);
pub const AXES: [Axis; 5] = [RANK, END_RANK, LEFT_DIAGONAL, FILE, RIGHT_DIAGONAL];

pub const ON_BOARD: u64 = {
    let (mut points, mut bit) = (0, 0);
    while bit < 64 {
        points |= NEIGHBOURS[bit];
        bit += 1;
    }
    points
};

/// By bit: the point's neighbours.
pub const NEIGHBOURS: [u64; 64] = adjacent(1);

/// By bit: the neighbours that have a further point behind them.
pub const JUMPABLE: [u64; 64] = adjacent(2);

/// By bit: how many points come before it.
pub const INDEX: [u8; 64] = {
    let (mut index, mut bit) = ([0; 64], 0);
    while bit < 64 {
        index[bit] = (ON_BOARD & ((1 << bit) - 1)).count_ones() as u8;
        bit += 1;
    }
    index
};

const fn line_length(line: &str) -> usize {
    line.len().div_ceil(3)
}

const fn bit_on(line: &str, place: usize) -> u32 {
    let (file, rank) = (line.as_bytes()[3 * place], line.as_bytes()[3 * place + 1]);
    ((rank - b'1') * FILES + (file - b'a')) as u32
}

const fn axis(stride: u32) -> Axis {
    let (mut steps, mut number) = (0, 0);
    while number < LINES.len() {
        let (line, mut place) = (LINES[number], 0);
        while place + 1 < line_length(line) {
            if bit_on(line, place + 1) - bit_on(line, place) == stride {
                steps |= 1 << bit_on(line, place);
            }
            place += 1;
        }
        number += 1;
    }
    Axis { stride, steps, jumps: steps & steps >> stride }
}

/// For each point, its neighbours in the directions where the line runs on for `reach` points.
const fn adjacent(reach: u32) -> [u64; 64] {
    let (mut table, mut number) = ([0; 64], 0);
    while number < AXES.len() {
        let Axis { stride, steps, jumps } = AXES[number];
        let mut lower_ends = if reach == 1 { steps } else { jumps };
        while lower_ends != 0 {
            let low = lower_ends.trailing_zeros();
            let high = low + reach * stride;
            table[low as usize] |= 1 << (low + stride);
            table[high as usize] |= 1 << (high - stride);
            lower_ends &= lower_ends - 1;
        }
        number += 1;
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_board_has_37_points_76_pairs_of_neighbours_and_112_jumps() {
        let count = |table: [u64; 64]| table.iter().map(|mask| mask.count_ones()).sum::<u32>();
        assert_eq!((ON_BOARD.count_ones(), count(NEIGHBOURS) / 2, count(JUMPABLE)), (37, 76, 112));
    }
}
