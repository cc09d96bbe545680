//! A line of play, counted in pieces.

use sholo_guti_rules::{Board, Effect, Game, Move, Outcome};

/// The most turns of a search's line that are believed, and that anybody would watch.
pub const HORIZON: usize = 12;
/// The most captures tried to finish an exchange. A set-up position can have 100,000 chains.
const MOST_CAPTURES: u32 = 2000;

/// A line that ends with no capture open. Counts are for the side that moves first.
pub struct Sequel {
    pub moves: Vec<Move>,
    /// The numbers of moves after which no capture is open, in order. The last is the whole line.
    rests: Vec<usize>,
    /// How the game ends with it, if it does.
    pub outcome: Option<Outcome>,
}

impl Sequel {
    /// Follows a search's line, and then the captures that are still compulsory.
    pub fn new(before: &Game, line: &[Move]) -> Sequel {
        let (mut game, mut moves, mut rests) = (before.clone(), Vec::new(), Vec::new());
        let mut line = line.iter().copied();
        while let Some(mv) = line.next().or_else(|| best_capture(game.position().board())) {
            if game.play(mv).is_err() {
                break;
            }
            moves.push(mv);
            if game.outcome().is_some() || game.position().board().jumpers().is_empty() {
                rests.push(moves.len());
                if moves.len() >= HORIZON {
                    break;
                }
            }
        }
        Sequel { moves, rests, outcome: game.outcome() }
    }

    /// The first rest at or after `turns`, or else the end.
    pub fn rest_from(&self, turns: usize) -> usize {
        self.rests.iter().copied().find(|&rest| rest >= turns).unwrap_or(self.moves.len())
    }

    /// The last rest before `turns`, or else 0.
    pub fn rest_before(&self, turns: usize) -> usize {
        self.rests.iter().copied().rfind(|&rest| rest < turns).unwrap_or(0)
    }

    /// The pieces taken and lost by the moves from `start` up to `end`.
    pub fn count(&self, start: usize, end: usize) -> (u32, u32) {
        let mut captured = [0, 0];
        (start..end).for_each(|at| captured[at % 2] += jumps(self.moves[at]));
        captured.into()
    }

    /// The pieces gained by the first rest at or after `turns`.
    pub fn gain(&self, turns: usize) -> i32 {
        let (taken, lost) = self.count(0, self.rest_from(turns));
        taken as i32 - lost as i32
    }

    /// The pieces gained by then, besides those that the first move takes.
    pub fn later_gain(&self, turns: usize) -> i32 {
        self.gain(turns) - jumps(self.moves[0]) as i32
    }

    /// The first rest by which as much has been gained, or lost, as at `turns`.
    pub fn settled(&self, turns: usize) -> usize {
        let same = |&from: &usize| (from..turns).all(|at| self.gain(at) == self.gain(turns));
        self.rest_from((1..turns).find(same).unwrap_or(turns))
    }
}

pub fn jumps(mv: Move) -> u32 {
    if mv.is_capture() { mv.path().len() as u32 - 1 } else { 0 }
}

/// The capture that leaves the most pieces when the exchange is over, if one is open.
fn best_capture(board: Board) -> Option<Move> {
    let mut captures_left = MOST_CAPTURES;
    board.path(exchange(board, &mut captures_left)?.1)
}

fn exchange(board: Board, captures_left: &mut u32) -> Option<(i32, Effect)> {
    let mut captures = Vec::new();
    for from in board.jumpers() {
        board.for_each_capture_from(from, |capture| captures.push(capture));
    }
    let mut best = None;
    for capture in captures {
        *captures_left = captures_left.saturating_sub(1);
        let reply = (*captures_left > 0).then(|| exchange(board.after(capture), captures_left));
        let gain = capture.captured().len() as i32 - reply.flatten().map_or(0, |(gain, _)| gain);
        best = best.max(Some((gain, capture)));
    }
    best
}
