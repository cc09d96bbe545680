//! Judges one move of a game, by searches that depend on nothing before them.

use sholo_guti_rules::{Game, Move};

use super::{
    Cause, Mark, Prospect, ReviewedMove,
    analyst::{Analyst, Scale, after, first_turns, line_through, move_count},
    mark, praise,
};
use crate::{Line, Score};

/// Most moves are cleared by a quick search, with this fraction of the nodes.
const QUICK_DIVISOR: u64 = 4;
/// A game that is lost within so many turns, whatever is played, was not thrown away.
const HOPELESS_TURNS: usize = 14;
/// Finding that out takes so many times the nodes.
const HOPELESS_FACTOR: u64 = 4;

pub struct Judge {
    pub game: Game,
    pub nodes: u64,
    pub analyst: Analyst,
    /// The best lines found in each position, each with its search's scale and nodes.
    lines: Vec<Vec<((Scale, u64), Line)>>,
}

impl Judge {
    pub fn new(game: Game, analyst: Analyst, nodes: u64) -> Judge {
        Judge { lines: vec![Vec::new(); game.moves().len() + 1], game, nodes, analyst }
    }

    /// The score of the game's last position, for the side to move.
    pub fn final_score(&mut self) -> Score {
        self.line_from(self.game.moves().len(), Scale::Chances, self.nodes / QUICK_DIVISOR).score
    }

    pub fn review(&mut self, turn: usize) -> ReviewedMove {
        let before = first_turns(&self.game, turn);
        let (mut actual, mut best) = self.rivals(turn, Scale::Chances, self.nodes / QUICK_DIVISOR);
        if mark::is_doubtful(&before, &actual, &best) {
            (actual, best) = self.compare(&before, Scale::Chances);
        } else if !is_worse(&before, &actual, &best) {
            best = actual.clone();
        }
        let reviewed = ReviewedMove::new(&before, actual, best);
        let slip = match reviewed.mark {
            Some(Mark::Mistake) => return reviewed,
            Some(_) if !mark::needs_count(&before, &reviewed) => Some(reviewed.clone()),
            _ => self.lost_piece(&before, &reviewed),
        };
        slip.filter(|slip| !self.was_hopeless(&before, slip)).unwrap_or_else(|| {
            let is_good = praise::is_due(&mut self.analyst, &before, &reviewed, self.nodes);
            ReviewedMove { mark: is_good.then_some(Mark::Good), reason: None, ..reviewed }
        })
    }

    /// The move as a slip, if the game is far from level and a count of pieces finds one lost.
    fn lost_piece(&mut self, before: &Game, reviewed: &ReviewedMove) -> Option<ReviewedMove> {
        let score = reviewed.actual.score;
        // A piece is well spent if the win is then certain.
        if Prospect::of(score) == Prospect::Level || mark::is_won(score) {
            return None;
        }
        let (actual, best) = self.compare(before, Scale::Pieces);
        let reason = mark::lost_piece(before, &actual, &best)?;
        // Keeping the piece must not cost something that a count cannot see, unless all is lost.
        let given = -self.line_from(reviewed.turn + 1, Scale::Chances, self.nodes).score;
        if !mark::is_won(-given) {
            let kept = self.line_of(before, best.moves[0], Scale::Chances, self.nodes).score;
            if mark::is_won(given) || mark::is_suspect(kept, given) {
                return None;
            }
        }
        Some(ReviewedMove {
            actual: Line { score, ..actual },
            best: Line { score: reviewed.best.score, ..best },
            mark: Some(Mark::Slip),
            reason: Some(reason),
            ..*reviewed
        })
    }

    /// Whether all that the slip loses is the game, which the better move soon loses too.
    fn was_hopeless(&mut self, before: &Game, slip: &ReviewedMove) -> bool {
        let only_ends = before.position().board().mover().len() == 1
            || slip.reason.as_ref().is_some_and(|reason| reason.cause == Cause::AllowedWin);
        if !only_ends || !mark::is_won(-slip.actual.score) {
            return false;
        }
        let (better, nodes) = (slip.best.moves[0], HOPELESS_FACTOR * self.nodes);
        slip.best.score.mate().is_some_and(i32::is_negative)
            || self.line_of(before, better, Scale::Ends, nodes).score
                <= -Score::win_in(HOPELESS_TURNS)
    }

    /// The line of the move that was played after `before`, and the best line, which may be the same.
    fn compare(&mut self, before: &Game, scale: Scale) -> (Line, Line) {
        let (actual, mut best) = self.rivals(before.moves().len(), scale, self.nodes);
        // The played move has had a search to itself, so its rival gets one before it is believed.
        if is_worse(before, &actual, &best) && mark::is_suspect(actual.score, best.score) {
            best = self.line_of(before, best.moves[0], scale, self.nodes);
        }
        if is_worse(before, &actual, &best) { (actual, best) } else { (actual.clone(), actual) }
    }

    /// The line of the move that was played at `turn`, and the one that a search prefers there.
    fn rivals(&mut self, turn: usize, scale: Scale, nodes: u64) -> (Line, Line) {
        let reply = self.line_from(turn + 1, scale, nodes);
        (line_through(self.game.moves()[turn], &reply), self.line_from(turn, scale, nodes))
    }

    fn line_from(&mut self, turn: usize, scale: Scale, nodes: u64) -> Line {
        if let Some((_, line)) = self.lines[turn].iter().find(|(by, _)| *by == (scale, nodes)) {
            return line.clone();
        }
        let game = first_turns(&self.game, turn);
        let line = match self.game.moves().get(turn) {
            Some(&forced) if move_count(&game) == 1 => {
                line_through(forced, &self.line_from(turn + 1, scale, nodes))
            }
            _ => self.analyst.search_afresh(&game, scale, nodes),
        };
        self.lines[turn].push(((scale, nodes), line.clone()));
        line
    }

    fn line_of(&mut self, before: &Game, mv: Move, scale: Scale, nodes: u64) -> Line {
        line_through(mv, &self.analyst.search_afresh(&after(before, mv), scale, nodes))
    }
}

/// Whether `best` starts with another move, and scores more.
fn is_worse(before: &Game, actual: &Line, best: &Line) -> bool {
    let board = before.position().board();
    actual.score < best.score && board.check(actual.moves[0]) != board.check(best.moves[0])
}
