//! The order in which moves are tried: the table's, then long captures, killers and history.

use std::ops::Range;

use sholo_guti_rules::{Board, Effect};

const KILLER_RANK: u32 = u32::MAX - 2;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub effect: Effect,
    /// Its place in the generator's order.
    pub place: u16,
    rank: u32,
}

/// The moves of every node on the current line, on one stack.
pub struct Ordering {
    stack: Vec<Candidate>,
    /// The two latest steps to cause a cut-off at each ply.
    killers: Vec<[Option<Effect>; 2]>,
    /// By the side, and a step's two points.
    history: Box<[[[u32; 64]; 64]; 2]>,
}

impl Ordering {
    pub fn new(plies: usize) -> Ordering {
        let history = Box::new([[[0; 64]; 64]; 2]);
        Ordering { stack: Vec::with_capacity(1024), killers: vec![[None; 2]; plies], history }
    }

    /// Pushes a node's moves, and says where they are.
    pub fn open(&mut self, board: Board, ply: usize, first: Option<u16>) -> Range<usize> {
        let (start, killers, history) =
            (self.stack.len(), self.killers[ply], &self.history[ply % 2]);
        board.for_each_effect(|effect| {
            let place = (self.stack.len() - start) as u16;
            let rank = if first == Some(place) {
                u32::MAX
            } else if effect.is_capture() {
                effect.captured().len()
            } else if killers[0] == Some(effect) {
                KILLER_RANK + 1
            } else if killers[1] == Some(effect) {
                KILLER_RANK
            } else {
                history[effect.from().bit()][effect.to().bit()]
            };
            self.stack.push(Candidate { effect, place, rank });
        });
        start..self.stack.len()
    }

    /// Takes the best of the moves that are left. Most nodes cut off early, so nothing is sorted.
    pub fn pick(&mut self, left: &mut Range<usize>) -> Option<Candidate> {
        let next = left.next()?;
        let rank = |index: usize| self.stack[index].rank;
        let best = left
            .clone()
            .fold(next, |best, other| if rank(other) > rank(best) { other } else { best });
        self.stack.swap(next, best);
        Some(self.stack[next])
    }

    pub fn close(&mut self, moves: Range<usize>) {
        self.stack.truncate(moves.start);
    }

    pub fn reward_cut_off(&mut self, effect: Effect, ply: usize, depth: u8) {
        if effect.is_capture() {
            return;
        }
        let killers = &mut self.killers[ply];
        if killers[0] != Some(effect) {
            *killers = [Some(effect), killers[0]];
        }
        let count = &mut self.history[ply % 2][effect.from().bit()][effect.to().bit()];
        *count = count.saturating_add(u32::from(depth).pow(2)).min(KILLER_RANK - 1);
    }
}
