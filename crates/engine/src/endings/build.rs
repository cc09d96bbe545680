//! Retrograde analysis: from the captures and blockades, backwards a step at a time.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use rayon::prelude::*;
use sholo_guti_rules::{Board, QUIET_TURNS_TO_DRAW};

use super::{Class, Ending, Endings, Index, Table};

/// A table being solved. A position counts as drawn until it is shown not to be.
struct Builder {
    index: Index,
    bytes: Vec<AtomicU8>,
}

impl Builder {
    /// Decides the positions with a capture or no move, which need only the smaller tables.
    fn new(class: Class, smaller: &Endings) -> Builder {
        let index = Index::new(class);
        let decide =
            |slot: usize| index.board(slot).map_or(Ending::Draw, |b| immediate_result(b, smaller));
        let bytes = (0..index.slots()).into_par_iter().map(|slot| decide(slot).to_byte().into());
        Builder { bytes: bytes.collect(), index }
    }

    fn ending(&self, board: Board) -> Ending {
        Ending::from_byte(self.bytes[self.index.slot(board)].load(Relaxed))
    }

    /// Propagates each result at distance `turns` to the positions of `earlier` one step before it.
    fn propagate(&self, turns: u8, earlier: &Builder) {
        self.bytes.par_iter().enumerate().with_min_len(1 << 12).for_each(|(slot, byte)| {
            let before = match Ending::from_byte(byte.load(Relaxed)) {
                Ending::Loss(distance) if distance == turns => Ending::Win(turns + 1),
                Ending::Win(distance) if distance == turns => Ending::Loss(turns + 1),
                _ => return,
            };
            let Some(board) = self.index.board(slot) else { return };
            // A step can be retraced, so the steps that lead here are those that lead away.
            board.passed().for_each_step(|back| {
                let previous = board.passed().after(back).passed();
                if !previous.jumpers().is_empty() {
                    return;
                }
                let byte = &earlier.bytes[earlier.index.slot(previous)];
                let open = Ending::from_byte(byte.load(Relaxed)) == Ending::Draw;
                if open && (matches!(before, Ending::Win(_)) || self.wins_all(previous, turns)) {
                    byte.store(before.to_byte(), Relaxed);
                }
            });
        });
    }

    /// Whether every step from `previous` leads to a win of this table within `turns`.
    fn wins_all(&self, previous: Board, turns: u8) -> bool {
        let mut all = true;
        previous.for_each_step(|step| {
            all = all && matches!(self.ending(previous.after(step)), Ending::Win(t) if t <= turns);
        });
        all
    }

    fn finish(self) -> Table {
        Table {
            index: self.index,
            bytes: self.bytes.into_iter().map(AtomicU8::into_inner).collect(),
        }
    }
}

/// The result of a position with a capture or with no move. Any other counts as a draw.
fn immediate_result(board: Board, smaller: &Endings) -> Ending {
    if board.jumpers().is_empty() {
        return if board.can_move() { Ending::Draw } else { Ending::Loss(0) };
    }
    let mut best = Ending::Loss(1);
    board.for_each_effect(|capture| {
        match smaller.probe(board.after(capture)).expect("smaller classes are solved first") {
            Ending::Loss(_) => best = Ending::Win(1),
            Ending::Draw if best == Ending::Loss(1) => best = Ending::Draw,
            _ => {}
        }
    });
    best
}

/// Solves a class and its reverse, on all cores. `smaller` holds every class with fewer pieces.
///
/// `progress` is called once for each of the forty turns.
pub fn solve(class: Class, smaller: &Endings, mut progress: impl FnMut()) -> Vec<Table> {
    let mut builders = vec![Builder::new(class, smaller)];
    if class != class.reversed() {
        builders.push(Builder::new(class.reversed(), smaller));
    }
    for turns in 0..QUIET_TURNS_TO_DRAW {
        for (builder, earlier) in builders.iter().zip(builders.iter().rev()) {
            builder.propagate(turns, earlier);
        }
        progress();
    }
    builders.into_iter().map(Builder::finish).collect()
}
