//! What a position is worth without searching it: by the rules, the tables or the evaluation.

use sholo_guti_rules::{Board, QUIET_TURNS_TO_DRAW};

use super::{LONGEST_LINE, Search, node::Node};
use crate::{
    Score, Settings,
    endings::{Class, Ending, MOST_PIECES},
    network::Evaluator,
};

/// How quiet positions are judged.
pub enum Judge {
    Learned(Box<Evaluator>),
    /// By pieces and open steps alone.
    Counting,
}

impl Judge {
    pub fn new(settings: &Settings) -> Judge {
        let Settings { style, kernel, .. } = *settings;
        settings.network.clone().map_or(Judge::Counting, |network| {
            Judge::Learned(Box::new(Evaluator::new(network, style, kernel, LONGEST_LINE + 2)))
        })
    }

    pub fn face(&mut self, root: Board) {
        if let Judge::Learned(evaluator) = self {
            evaluator.face(root);
        }
    }
}

fn count(board: Board) -> Score {
    let worth =
        |side: Board| Score::PIECE * side.mover().len() as i32 + 2 * side.step_count() as i32;
    Score::estimate(worth(board) - worth(board.passed()))
}

impl Search<'_> {
    /// The score of a node with no capture open, which becomes the base for the nodes below it.
    #[inline]
    pub(super) fn evaluate(&mut self, node: &mut Node) -> Score {
        if let Some(score) = self.look_up(*node) {
            return score;
        }
        match &mut self.workspace.judge {
            Judge::Learned(evaluator) => {
                node.frame += 1;
                evaluator.evaluate(node.board, node.zen_to_move(), usize::from(node.frame) - 1)
            }
            Judge::Counting => count(node.board),
        }
    }

    /// The score of a node at which the game is over, or at which the tables take over.
    #[inline]
    pub(super) fn ended(&self, node: Node, can_capture: bool, occurred: usize) -> Option<Score> {
        if !can_capture && node.board.steppers().is_empty() {
            Some(-Score::win_in(node.ply()))
        } else if occurred >= 2 {
            Some(Score::win_in(node.ply()))
        } else if node.quiet_turns >= QUIET_TURNS_TO_DRAW || node.ply() >= LONGEST_LINE {
            Some(self.draw(node))
        } else if self.root_in_tables {
            None
        } else {
            self.look_up(node)
        }
    }

    /// Zen's score for a line that ends at `leaf`, with what its style added taken out again.
    pub(super) fn unstyled(&mut self, score: Score, leaf: Node) -> Score {
        let seen = if leaf.zen_to_move() { leaf.board } else { leaf.board.passed() };
        if score.is_decisive() || self.look_up(leaf).is_some() {
            score
        } else if leaf.quiet_turns >= QUIET_TURNS_TO_DRAW {
            score - self.task.style.draw(seen.mover().len()).hundredths()
        } else if let Judge::Learned(evaluator) = &mut self.workspace.judge {
            score - evaluator.lean(seen, leaf.zen_to_move())
        } else {
            score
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
    pub(super) fn look_up(&self, node: Node) -> Option<Score> {
        if u32::from(node.pieces) > MOST_PIECES { None } else { self.table_score(node) }
    }

    /// The tables count the turns to the next capture, which a sacrifice often brings soonest. To
    /// finish the game soonest, taking a piece and keeping one both outweigh that distance.
    fn table_score(&self, node: Node) -> Option<Score> {
        let win = |Class { mover: winner, other: loser }: Class, turns: u8| {
            let pieces = 45 * winner as i32 - 100 * loser as i32;
            Score::table_win(pieces - i32::from(turns) - i32::from(node.ply))
        };
        let class = Class::of(node.board);
        Some(match self.task.endings.probe(node.board)?.after(node.quiet_turns) {
            Ending::Win(turns) => win(class, turns),
            Ending::Draw => Score::DRAW,
            Ending::Loss(turns) => -win(class.reversed(), turns),
        })
    }
}
