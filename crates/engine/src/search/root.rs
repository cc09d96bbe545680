//! The root: iterative deepening, and the lines that come out.

use std::cmp::Reverse;

use sholo_guti_rules::{Effect, Move};

use super::{
    MAX_PLY, Search,
    node::{Depth, Node, Window},
};
use crate::Score;

/// A move, the best play after it as far as the search saw, and its score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub score: Score,
    /// The moves, of which there is at least one.
    pub moves: Vec<Move>,
}

/// What a search has found so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub depth: u32,
    pub nodes: u64,
    /// The lines, best first. There is at least one.
    pub lines: Vec<Line>,
}

impl Report {
    pub fn best_move(&self) -> Move {
        self.lines[0].moves[0]
    }

    pub fn score(&self) -> Score {
        self.lines[0].score
    }
}

/// A legal move at the root, with its latest result.
pub struct RootMove {
    pub effect: Effect,
    /// The score: exact for the best moves, and an upper bound for the others.
    score: Score,
    /// What is added to the score when root moves are compared, in hundredths of a piece.
    pub bias: i32,
    line: Vec<Effect>,
}

impl Search<'_> {
    /// Deepens until the budget is spent. The game must not be over.
    pub fn run(mut self, on_depth: &mut dyn FnMut(&Report)) -> Report {
        let mut root = Node::root(self.task.game.position());
        self.evaluate(&mut root);
        self.history.push(root.board, root.key());
        let mut moves = self.root_moves(root);
        let wanted = self.task.lines.clamp(1, moves.len());
        let deepest = self.task.budget.depth.unwrap_or(u32::MAX).clamp(1, MAX_PLY as u32 / 2);
        let mut stable_depths = 0;
        let mut completed = self.report(root, &moves[..wanted], 0);
        for depth in 1..=deepest {
            let previous = moves[0].effect;
            for rank in 0..wanted {
                self.search_root(root, &mut moves[rank..], depth as Depth);
            }
            if self.stopped {
                break;
            }
            moves[..wanted].sort_by_key(|best| Reverse(best.score));
            completed = self.report(root, &moves[..wanted], depth);
            stable_depths = if moves[0].effect == previous { stable_depths + 1 } else { 0 };
            on_depth(&completed);
            if self.should_stop(&moves, depth, stable_depths) {
                break;
            }
        }
        // An unfinished depth may have found a better move, but cannot rank several.
        if wanted == 1 {
            return self.report(root, &moves[..1], completed.depth);
        }
        Report { nodes: self.check_budget(), ..completed }
    }

    /// Lists the legal moves, sorted by quiescence score so that a search stopped at once still
    /// plays sensibly.
    fn root_moves(&mut self, root: Node) -> Vec<RootMove> {
        let mut moves = Vec::new();
        root.board.for_each_effect(|effect| {
            moves.push(RootMove { effect, score: Score::DRAW, bias: 0, line: vec![effect] });
        });
        for candidate in &mut moves {
            candidate.score = -self.search(root.after(candidate.effect), 0, Window::FULL);
        }
        self.set_biases(root, &mut moves);
        moves.sort_by_key(|candidate| Reverse(candidate.score));
        moves
    }

    /// Searches `moves`, and brings the best, bias included, to the front.
    fn search_root(&mut self, root: Node, moves: &mut [RootMove], depth: Depth) {
        let mut best = Window::FULL.alpha;
        for at in 0..moves.len() {
            let RootMove { effect, bias, .. } = moves[at];
            let window = Window { alpha: best.biased(-bias), ..Window::FULL };
            let score = self.search_child(root.after(effect), depth - 1, 0, window, at == 0);
            if self.stopped {
                break;
            }
            moves[at].score = score;
            if score > window.alpha {
                best = score.biased(bias);
                self.update_pv(0, effect);
                moves[at].line.clone_from(&self.data.pv[0]);
                moves[..=at].rotate_right(1);
            }
        }
    }

    /// Whether another depth would be wasted.
    fn should_stop(&self, moves: &[RootMove], depth: u32, stable_depths: u32) -> bool {
        // Reductions can hide a shorter win, so an end is believed only well inside the depth.
        let solved = moves[0].score.turns_to_end().is_some_and(|turns| turns + 4 <= depth);
        // A move that has stayed best for several depths is unlikely to change with one more.
        let enough = if stable_depths >= 4 { 0.25 } else { 0.55 };
        // A forced move needs no thought, unless it is the score or a certain depth that is wanted.
        let forced =
            moves.len() == 1 && self.task.seed.is_some() && self.task.budget.depth.is_none();
        let easy = self.task.budget.saves_time && self.spent > enough;
        (solved && self.task.lines == 1) || (forced && depth >= 4) || easy
    }

    fn report(&mut self, root: Node, best: &[RootMove], depth: u32) -> Report {
        let mut lines: Vec<Line> = best.iter().map(|best| self.line(root, best)).collect();
        lines.sort_by_key(|line| Reverse(line.score));
        Report { depth, nodes: self.check_budget(), lines }
    }

    fn line(&mut self, mut node: Node, best: &RootMove) -> Line {
        let mut moves = Vec::new();
        for &effect in &best.line {
            moves.extend(node.board.path(effect));
            node = node.after(effect);
        }
        Line { score: self.without_style(best.score, node), moves }
    }
}
