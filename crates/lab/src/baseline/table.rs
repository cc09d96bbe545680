//! The hash table.

use sholo_guti_rules::Board;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Exact,
    AtLeast,
    AtMost,
    /// The score depended on the way to the position. Only the move is of use elsewhere.
    Unusable,
}

#[derive(Clone, Copy)]
pub struct Entry {
    /// The best move's place in the generator's order.
    pub best: u16,
    pub score: i16,
    pub bound: Bound,
    pub depth: u8,
    pub quiet_turns: u8,
}

#[derive(Clone, Copy)]
struct Slot {
    /// The half of the hash that did not choose the bucket.
    check: u32,
    age: u8,
    entry: Entry,
}

/// One cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Option<Slot>; 4]);

pub struct Table {
    buckets: Vec<Bucket>,
    age: u8,
}

impl Table {
    pub fn new(bytes: usize) -> Table {
        let buckets = (bytes / size_of::<Bucket>()).next_power_of_two();
        Table { buckets: vec![Bucket::default(); buckets], age: 0 }
    }

    pub fn clear(&mut self) {
        self.buckets.fill(Bucket::default());
        self.age = 0;
    }

    pub fn begin_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    pub fn get(&self, board: Board) -> Option<Entry> {
        let (index, check) = self.locate(board);
        self.buckets[index]
            .0
            .iter()
            .flatten()
            .find(|slot| slot.check == check)
            .map(|slot| slot.entry)
    }

    /// Takes the position's own slot, or else an empty one, an earlier search's or the shallowest.
    pub fn put(&mut self, board: Board, entry: Entry) {
        let ((index, check), age) = (self.locate(board), self.age);
        let worth = |slot: &&mut Option<Slot>| match slot {
            Some(held) if held.check == check => (0, 0),
            None => (1, 0),
            Some(held) => (if held.age == age { 3 } else { 2 }, held.entry.depth),
        };
        if let Some(slot) = self.buckets[index].0.iter_mut().min_by_key(worth) {
            *slot = Some(Slot { check, age, entry });
        }
    }

    fn locate(&self, board: Board) -> (usize, u32) {
        let mix = |bits: u64| {
            let product = u128::from(bits) * 0x9e37_79b9_7f4a_7c15;
            (product >> 64) as u64 ^ product as u64
        };
        let hash = mix(mix(board.mover().bits()) ^ board.other().bits());
        (hash as usize & (self.buckets.len() - 1), (hash >> 32) as u32)
    }
}
