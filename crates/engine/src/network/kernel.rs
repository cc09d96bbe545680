//! The network's arithmetic in plain Rust, and the choice of vector code that does the same.

use sholo_guti_rules::Points;

use super::{INPUTS, NEURON_SCALE, Row};

/// The pieces added and removed between two positions: Zen's, then its opponent's.
pub struct Change<'a> {
    pub added: [Points; 2],
    pub removed: [Points; 2],
    /// For each side, the input of each point's bit.
    pub input_of: &'a [[u8; 64]; 2],
    pub rows: &'a [Row; INPUTS],
}

impl Change<'_> {
    #[inline(always)]
    pub fn for_each_row(&self, pieces: [Points; 2], mut visit: impl FnMut(&Row)) {
        for (pieces, input_of) in pieces.into_iter().zip(self.input_of) {
            for point in pieces {
                visit(&self.rows[usize::from(input_of[point.bit()])]);
            }
        }
    }
}

/// An implementation of the arithmetic. All give the same result, to the bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kernel {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(super::avx2::Avx2),
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
}

impl Kernel {
    /// The fastest kernel that this processor can run.
    pub fn fastest() -> Kernel {
        #[cfg(target_arch = "x86_64")]
        let vector = super::avx2::Avx2::detect().map(Kernel::Avx2);
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        let vector = Some(Kernel::Simd128);
        #[cfg(not(any(target_arch = "x86_64", target_feature = "simd128")))]
        let vector = None;
        vector.unwrap_or(Kernel::Portable)
    }

    /// Sets `after` to the sums `before` with the change applied. Returns their weighted sum under
    /// `head`.
    #[inline]
    pub(super) fn update(self, before: &Row, change: &Change, after: &mut Row, head: &Row) -> i32 {
        match self {
            Kernel::Portable => portable(before, change, after, head),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(avx2) => avx2.update(before, change, after, head),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Kernel::Simd128 => super::simd128::update(before, change, after, head),
        }
    }
}

fn portable(before: &Row, change: &Change, after: &mut Row, head: &Row) -> i32 {
    *after = *before;
    change.for_each_row(change.added, |row| {
        after.0.iter_mut().zip(&row.0).for_each(|(sum, &weight)| *sum = sum.wrapping_add(weight));
    });
    change.for_each_row(change.removed, |row| {
        after.0.iter_mut().zip(&row.0).for_each(|(sum, &weight)| *sum = sum.wrapping_sub(weight));
    });
    // Partial sums may wrap, as they do in the vector code. The whole sum fits.
    after.0.iter().zip(&head.0).fold(0, |total: i32, (&sum, &weight)| {
        let clipped = sum.clamp(0, NEURON_SCALE);
        total.wrapping_add(i32::from(clipped * clipped) * i32::from(weight))
    })
}
