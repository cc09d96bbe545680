//! The network's arithmetic with AVX2.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::{NEURON_SCALE, NEURONS, Row, kernel::Change};

const VECTORS: usize = NEURONS / 16;
/// The number of sums that stay in registers while a change is applied.
const BLOCK: usize = 8;

/// Proof that this processor has AVX2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Avx2> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1")).then_some(Avx2(()))
    }

    #[inline]
    pub(super) fn update(self, before: &Row, change: &Change, after: &mut Row, head: &Row) -> i32 {
        // SAFETY: an `Avx2` exists only where `detect` found these instructions.
        unsafe { update(before, change, after, head) }
    }
}

#[inline(always)]
fn vectors(row: &Row) -> &[__m256i; VECTORS] {
    bytemuck::cast_ref(row)
}

#[target_feature(enable = "avx2,bmi1")]
fn update(before: &Row, change: &Change, after: &mut Row, head: &Row) -> i32 {
    let after: &mut [__m256i; VECTORS] = bytemuck::cast_mut(after);
    let (floor, ceiling) = (_mm256_setzero_si256(), _mm256_set1_epi16(NEURON_SCALE));
    let mut total = _mm256_setzero_si256();
    for start in (0..VECTORS).step_by(BLOCK) {
        let mut sums: [__m256i; BLOCK] = std::array::from_fn(|at| vectors(before)[start + at]);
        change.for_each_row(change.added, |row| {
            for (sum, &weights) in sums.iter_mut().zip(&vectors(row)[start..]) {
                *sum = _mm256_add_epi16(*sum, weights);
            }
        });
        change.for_each_row(change.removed, |row| {
            for (sum, &weights) in sums.iter_mut().zip(&vectors(row)[start..]) {
                *sum = _mm256_sub_epi16(*sum, weights);
            }
        });
        for (at, sum) in (start..).zip(sums) {
            after[at] = sum;
            let clipped = _mm256_min_epi16(_mm256_max_epi16(sum, floor), ceiling);
            let squared = _mm256_mullo_epi16(clipped, clipped);
            total = _mm256_add_epi32(total, _mm256_madd_epi16(squared, vectors(head)[at]));
        }
    }
    bytemuck::cast::<__m256i, [i32; 8]>(total).into_iter().fold(0, i32::wrapping_add)
}
