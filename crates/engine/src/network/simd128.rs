//! The network's arithmetic with WebAssembly SIMD.

use std::arch::wasm32::*;

use super::{NEURON_SCALE, NEURONS, Row, kernel::Change};

const VECTORS: usize = NEURONS / 8;
/// The number of sums that stay in registers while a change is applied.
const BLOCK: usize = 8;

#[inline(always)]
fn vectors(row: &Row) -> &[v128; VECTORS] {
    bytemuck::cast_ref(row)
}

pub fn update(before: &Row, change: &Change, after: &mut Row, head: &Row) -> i32 {
    let after: &mut [v128; VECTORS] = bytemuck::cast_mut(after);
    let (floor, ceiling) = (i16x8_splat(0), i16x8_splat(NEURON_SCALE));
    let mut total = i32x4_splat(0);
    for start in (0..VECTORS).step_by(BLOCK) {
        let mut sums: [v128; BLOCK] = std::array::from_fn(|at| vectors(before)[start + at]);
        change.for_each_row(change.added, |row| {
            for (sum, &weights) in sums.iter_mut().zip(&vectors(row)[start..]) {
                *sum = i16x8_add(*sum, weights);
            }
        });
        change.for_each_row(change.removed, |row| {
            for (sum, &weights) in sums.iter_mut().zip(&vectors(row)[start..]) {
                *sum = i16x8_sub(*sum, weights);
            }
        });
        for (at, sum) in (start..).zip(sums) {
            after[at] = sum;
            let clipped = i16x8_min(i16x8_max(sum, floor), ceiling);
            let squared = i16x8_mul(clipped, clipped);
            total = i32x4_add(total, i32x4_dot_i16x8(squared, vectors(head)[at]));
        }
    }
    bytemuck::cast::<v128, [i32; 4]>(total).into_iter().fold(0, i32::wrapping_add)
}
