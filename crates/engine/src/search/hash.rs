//! The hash table, which threads share without locks: an entry is one atomic word.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use sholo_guti_rules::{Effect, QUIET_TURNS_TO_DRAW};

use super::node::{Depth, Node, Window};
use crate::Score;

/// A move's two ends. It only orders moves, so chains with the same ends may share one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Hint(u16);

impl Hint {
    pub const COUNT: usize = 1 << 12;

    #[inline]
    pub fn of(effect: Effect) -> Hint {
        Hint((effect.from().bit() << 6 | effect.to().bit()) as u16)
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % Hint::COUNT
    }
}

/// What a stored score says about the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    /// Nothing: it held only for the path that it was found on.
    None,
    AtLeast,
    AtMost,
    Exact,
}

/// From the low bits up: score 16, hint 12, depth 7, bound 2, count 6, age 2 and check 19.
#[derive(Clone, Copy)]
pub struct Entry(u64);

/// The stored count of a search that never came near the forty-turn limit.
const ANY_COUNT: u64 = 63;
const AGE_SHIFT: u32 = 43;
const CHECK_SHIFT: u32 = 45;

/// Only steps cost depth for certain, and only steps raise the count. So a search sees the limit
/// only if its depth reaches it.
fn reaches_limit(node: Node, depth: Depth) -> bool {
    Depth::from(node.quiet_turns) + depth >= Depth::from(QUIET_TURNS_TO_DRAW)
}

impl Entry {
    pub fn new(node: Node, depth: Depth, score: Score, bound: Bound, hint: Hint) -> Entry {
        let count = if reaches_limit(node, depth) { node.quiet_turns.into() } else { ANY_COUNT };
        Entry(
            u64::from(score.delayed(-i32::from(node.ply)).to_bits())
                | u64::from(hint.0) << 16
                | (depth.clamp(0, 127) as u64) << 28
                | (bound as u64) << 35
                | count << 37,
        )
    }

    /// Ties the entry to the node's count, on which every score from the tables depends.
    pub fn at_count(self, node: Node) -> Entry {
        Entry(self.0 & !(ANY_COUNT << 37) | u64::from(node.quiet_turns) << 37)
    }

    pub fn hint(self) -> Hint {
        Hint((self.0 >> 16) as u16 & 0xfff)
    }

    pub fn depth(self) -> Depth {
        (self.0 >> 28) as Depth & 127
    }

    /// The stored score, if it answers this search of `node`.
    #[inline]
    pub fn answer(self, node: Node, depth: Depth, window: Window) -> Option<Score> {
        let stored = Score::from_bits(self.0 as u16);
        let score = stored.delayed(node.ply.into());
        let bound = self.0 >> 35 & 3;
        let side = if score >= window.beta { Bound::AtLeast } else { Bound::AtMost };
        let count_fits = match self.0 >> 37 & 63 {
            ANY_COUNT => {
                // A forced end can lie deeper than the search that found it in this table.
                let horizon = self.depth().max(stored.turns_to_end().unwrap_or(0) as Depth);
                !reaches_limit(node, horizon)
            }
            count => count == u64::from(node.quiet_turns),
        };
        (self.depth() >= depth && bound & side as u64 != 0 && count_fits).then_some(score)
    }
}

#[derive(Default)]
#[repr(align(16))]
struct Bucket([AtomicU64; 2]);

pub struct HashTable {
    buckets: Vec<Bucket>,
    age: u64,
}

impl HashTable {
    pub fn new(bytes: usize) -> HashTable {
        let count = (bytes / size_of::<Bucket>()).max(1);
        HashTable { buckets: std::iter::repeat_with(Bucket::default).take(count).collect(), age: 0 }
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    /// Marks what is stored as old, and so first to be replaced.
    pub fn begin_search(&mut self) {
        self.age = (self.age + 1) % 4;
    }

    #[inline]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }

    /// Starts to fetch the key's bucket from memory. Waiting for it was a quarter of all the time.
    #[inline]
    #[allow(unsafe_code)]
    pub fn prefetch(&self, key: u64) {
        let _bucket = std::ptr::from_ref(self.bucket(key));
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has this instruction, and it reads and writes nothing.
        unsafe {
            std::arch::x86_64::_mm_prefetch(_bucket.cast(), std::arch::x86_64::_MM_HINT_T0);
        }
    }

    #[inline]
    pub fn probe(&self, key: u64) -> Option<Entry> {
        let words = self.bucket(key).0.iter().map(|slot| slot.load(Relaxed));
        words.map(Entry).find(|entry| entry.0 >> CHECK_SHIFT == check(key))
    }

    /// The first slot keeps the deepest entry of this search, and the second the latest.
    #[inline]
    pub fn store(&self, key: u64, entry: Entry) {
        let [deepest, latest] = &self.bucket(key).0;
        let held = Entry(deepest.load(Relaxed));
        let yields = held.0 >> CHECK_SHIFT == check(key)
            || held.0 >> AGE_SHIFT & 3 != self.age
            || held.depth() <= entry.depth();
        let word = entry.0 | self.age << AGE_SHIFT | check(key) << CHECK_SHIFT;
        if yields { deepest } else { latest }.store(word, Relaxed);
    }
}

/// Bits of the key that play no part in choosing the bucket.
fn check(key: u64) -> u64 {
    key >> 8 & (u64::MAX >> CHECK_SHIFT)
}
