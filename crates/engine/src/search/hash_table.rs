//! The transposition table, which threads share without locks: an entry is one atomic word.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use sholo_guti_rules::{Effect, QUIET_TURNS_TO_DRAW};

use super::node::{Depth, Node, Window};
use crate::Score;

/// A move packed as its start and end points. It only orders moves, so chains with the same ends
/// may share one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct HashMove(u16);

impl HashMove {
    pub const COUNT: usize = 1 << 12;

    #[inline]
    pub fn of(effect: Effect) -> HashMove {
        HashMove((effect.from().bit() << 6 | effect.to().bit()) as u16)
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % HashMove::COUNT
    }
}

/// What a stored score says about the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    /// The score is unusable: it held only for the line on which it was found.
    None,
    Lower,
    Upper,
    Exact,
}

/// One stored result. From the low bits up: score 16, move 12, depth 7, bound 2, quiet turns 6,
/// generation 2 and key check 19.
#[derive(Clone, Copy)]
pub struct Entry(u64);

/// The quiet turns stored for a search that never came near the forty-turn limit.
const ANY_QUIET_TURNS: u64 = 63;
const GENERATION_SHIFT: u32 = 43;
const CHECK_SHIFT: u32 = 45;

/// Whether a search of this depth can reach the forty-turn limit. Only steps add quiet turns, and
/// every step costs depth.
fn reaches_limit(node: Node, depth: Depth) -> bool {
    Depth::from(node.quiet_turns) + depth >= Depth::from(QUIET_TURNS_TO_DRAW)
}

impl Entry {
    pub fn new(node: Node, depth: Depth, score: Score, bound: Bound, hash_move: HashMove) -> Entry {
        let count =
            if reaches_limit(node, depth) { node.quiet_turns.into() } else { ANY_QUIET_TURNS };
        Entry(
            u64::from(score.delayed(-i32::from(node.ply)).to_bits())
                | u64::from(hash_move.0) << 16
                | (depth.clamp(0, 127) as u64) << 28
                | (bound as u64) << 35
                | count << 37,
        )
    }

    /// Makes the entry valid only at the node's quiet turns, on which endgame table scores depend.
    pub fn only_at_quiet_turns(self, node: Node) -> Entry {
        Entry(self.0 & !(ANY_QUIET_TURNS << 37) | u64::from(node.quiet_turns) << 37)
    }

    pub fn hash_move(self) -> HashMove {
        HashMove((self.0 >> 16) as u16 & 0xfff)
    }

    pub fn depth(self) -> Depth {
        (self.0 >> 28) as Depth & 127
    }

    /// The stored score, if it makes this search of `node` unnecessary.
    #[inline]
    pub fn cutoff(self, node: Node, depth: Depth, window: Window) -> Option<Score> {
        let stored = Score::from_bits(self.0 as u16);
        let score = stored.delayed(node.ply.into());
        let bound = self.0 >> 35 & 3;
        let side = if score >= window.beta { Bound::Lower } else { Bound::Upper };
        let quiet_turns_fit = match self.0 >> 37 & 63 {
            ANY_QUIET_TURNS => {
                // A forced end can lie deeper than the search that found it in this table.
                let horizon = self.depth().max(stored.turns_to_end().unwrap_or(0) as Depth);
                !reaches_limit(node, horizon)
            }
            count => count == u64::from(node.quiet_turns),
        };
        (self.depth() >= depth && bound & side as u64 != 0 && quiet_turns_fit).then_some(score)
    }
}

#[derive(Default)]
#[repr(align(16))]
struct Bucket([AtomicU64; 2]);

pub struct HashTable {
    buckets: Vec<Bucket>,
    generation: u64,
}

impl HashTable {
    pub fn new(bytes: usize) -> HashTable {
        let count = (bytes / size_of::<Bucket>()).max(1);
        HashTable {
            buckets: std::iter::repeat_with(Bucket::default).take(count).collect(),
            generation: 0,
        }
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.generation = 0;
    }

    /// Marks every entry as old, and so as the first to be replaced.
    pub fn next_generation(&mut self) {
        self.generation = (self.generation + 1) % 4;
    }

    #[inline]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }

    /// Starts to fetch the key's bucket from memory, to hide the cache miss.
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

    /// Stores an entry. A bucket's first slot keeps the deepest entry of this search, and its
    /// second the latest.
    #[inline]
    pub fn store(&self, key: u64, entry: Entry) {
        let [deepest, latest] = &self.bucket(key).0;
        let held = Entry(deepest.load(Relaxed));
        let replaceable = held.0 >> CHECK_SHIFT == check(key)
            || held.0 >> GENERATION_SHIFT & 3 != self.generation
            || held.depth() <= entry.depth();
        let word = entry.0 | self.generation << GENERATION_SHIFT | check(key) << CHECK_SHIFT;
        if replaceable { deepest } else { latest }.store(word, Relaxed);
    }
}

/// The bits of the key that an entry stores. They play no part in choosing the bucket.
fn check(key: u64) -> u64 {
    key >> 8 & (u64::MAX >> CHECK_SHIFT)
}
