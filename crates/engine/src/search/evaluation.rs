//! Scores a position without searching it: by the rules, the endgame tables or the evaluation.

use sholo_guti_rules::{Board, QUIET_TURNS_TO_DRAW};

use super::{MAX_PLY, Search, node::Node};
use crate::{
    Score, Settings,
    endings::{Class, Ending, MOST_PIECES},
    network::Evaluator,
    space,
};

/// The most pieces with which a side can be shut in for want of space.
const SPACE_PIECES: u8 = 6;

/// The static evaluation of quiet positions.
pub enum Evaluation {
    Network(Box<Evaluator>),
    /// Material and mobility alone.
    Material,
}

impl Evaluation {
    pub fn new(settings: &Settings) -> Evaluation {
        let Settings { style, kernel, .. } = *settings;
        settings.network.clone().map_or(Evaluation::Material, |network| {
            Evaluation::Network(Box::new(Evaluator::new(network, style, kernel, MAX_PLY + 2)))
        })
    }

    /// Prepares for a search from `root`.
    pub fn set_root(&mut self, root: Board) {
        if let Evaluation::Network(evaluator) = self {
            evaluator.set_root(root);
        }
    }
}

fn material(board: Board) -> Score {
    let value =
        |side: Board| Score::PIECE * side.mover().len() as i32 + 2 * side.step_count() as i32;
    Score::estimate(value(board) - value(board.passed()))
}

impl Search<'_> {
    /// Scores a quiet node. Its accumulator becomes the base for the nodes below it.
    #[inline]
    pub(super) fn evaluate(&mut self, node: &mut Node) -> Score {
        if let Some(score) = self.probe_endings(*node) {
            return score;
        }
        let score = match &mut self.data.evaluation {
            Evaluation::Network(evaluator) => {
                node.accumulator += 1;
                evaluator.evaluate(
                    node.board,
                    node.zen_to_move(),
                    usize::from(node.accumulator) - 1,
                )
            }
            Evaluation::Material => material(node.board),
        };
        score + self.space_bonus(*node)
    }

    /// The style's bonus for the space of the side to move, which counts only in an ending.
    #[inline]
    fn space_bonus(&self, node: Node) -> i32 {
        match self.task.style.space {
            0 => 0,
            _ if node.pieces > SPACE_PIECES => 0,
            weight => weight * space::lead(node.board),
        }
    }

    /// The score of a node at which the game is over, or the endgame tables settle it. `None` for
    /// any other node.
    #[inline]
    pub(super) fn terminal_score(
        &self,
        node: Node,
        can_capture: bool,
        occurrences: usize,
    ) -> Option<Score> {
        if !can_capture && node.board.steppers().is_empty() {
            Some(-Score::win_in(node.ply()))
        } else if occurrences >= 2 {
            Some(Score::win_in(node.ply()))
        } else if node.quiet_turns >= QUIET_TURNS_TO_DRAW || node.ply() >= MAX_PLY {
            Some(self.draw(node))
        } else if self.root_in_tables {
            None
        } else {
            // A draw is searched on where space counts, since its captures may shut a piece in.
            self.probe_endings(node).filter(|end| end.is_decisive() || self.task.style.space == 0)
        }
    }

    /// Takes the style's bias out of Zen's score for a line that ends at `leaf`.
    pub(super) fn without_style(&mut self, score: Score, leaf: Node) -> Score {
        let zen_view = if leaf.zen_to_move() { leaf.board } else { leaf.board.passed() };
        let space =
            if leaf.zen_to_move() { self.space_bonus(leaf) } else { -self.space_bonus(leaf) };
        if score.is_decisive() {
            score
        } else if self.probe_endings(leaf).is_some() {
            Score::DRAW
        } else if leaf.quiet_turns >= QUIET_TURNS_TO_DRAW {
            score - self.task.style.draw(zen_view.mover().len()).hundredths()
        } else if let Evaluation::Network(evaluator) = &mut self.data.evaluation {
            score - space - evaluator.style_bias(zen_view, leaf.zen_to_move())
        } else {
            score - space
        }
    }

    fn draw(&self, node: Node) -> Score {
        let (style, board) = (self.task.style, node.board);
        if node.zen_to_move() {
            style.draw(board.mover().len())
        } else {
            -style.draw(board.other().len())
        }
    }

    #[inline]
    pub(super) fn probe_endings(&self, node: Node) -> Option<Score> {
        if u32::from(node.pieces) > MOST_PIECES { None } else { self.table_score(node) }
    }

    /// Scores a node from the endgame tables.
    ///
    /// They count the turns to the next capture, which a sacrifice often brings soonest. To finish
    /// the game soonest, taking a piece and keeping one both outweigh that distance.
    fn table_score(&self, node: Node) -> Option<Score> {
        let win = |Class { mover: winner, other: loser }: Class, turns: u8| {
            let pieces = 45 * winner as i32 - 100 * loser as i32;
            Score::table_win(pieces - i32::from(turns) - i32::from(node.ply))
        };
        let class = Class::of(node.board);
        Some(match self.task.endings.probe(node.board)?.after(node.quiet_turns) {
            Ending::Win(turns) => win(class, turns),
            Ending::Draw => Score::estimate(self.space_bonus(node)),
            Ending::Loss(turns) => -win(class.reversed(), turns),
        })
    }
}
