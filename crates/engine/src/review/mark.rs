//! Which moves are marked as mistakes and as slips.

use sholo_guti_rules::{Game, Move, Side};

use super::Reason;
use crate::{Line, Score};

/// The least score that counts as winning. A lead of one piece seldom scores below it.
const WINNING_LEAD: i32 = 60;
/// The least drop in score that counts as changing the result. A smaller one is noise.
const RESULT_CHANGE_DROP: i32 = 40;
/// The least drop that is a slip, where the lines show a reason. A piece scores about 90.
const SLIP_DROP: i32 = 60;
/// The least drop that is a slip with no reason to show.
const UNEXPLAINED_SLIP_DROP: i32 = 120;
/// The least that a piece scores in a count, which takes in mobility too.
const COUNTED_PIECE: i32 = 75;
/// Where the best line already decides the game, a slip must show within so many turns.
const PLAIN_TURNS: usize = 5;

/// The expected result of a position for one side, with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prospect {
    Losing,
    Level,
    Winning,
}

impl Prospect {
    pub fn of(score: Score) -> Prospect {
        match score.hundredths() {
            WINNING_LEAD.. => Prospect::Winning,
            lead if lead <= -WINNING_LEAD => Prospect::Losing,
            _ => Prospect::Level,
        }
    }

    pub const fn code(self) -> &'static str {
        match self {
            Prospect::Losing => "losing",
            Prospect::Level => "level",
            Prospect::Winning => "winning",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// It changed the likely result.
    Mistake,
    /// It gave a piece away or missed one, and left the likely result as it was.
    Slip,
    /// It was much the best move, and hard to find.
    Good,
}

impl Mark {
    pub const fn code(self) -> &'static str {
        match self {
            Mark::Mistake => "mistake",
            Mark::Slip => "slip",
            Mark::Good => "good",
        }
    }
}

/// One move of a game, beside the best one. Scores are for the side that moved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewedMove {
    /// How many moves came before it.
    pub turn: usize,
    pub side: Side,
    /// The move that was played, and the best play after it.
    pub actual: Line,
    pub best: Line,
    pub mark: Option<Mark>,
    /// Only a mistake or a slip has one, and only if the board can show it.
    pub reason: Option<Reason>,
}

impl ReviewedMove {
    /// Compares the line that starts with the played move with the best one.
    pub(super) fn new(before: &Game, actual: Line, best: Line) -> ReviewedMove {
        let score = actual.score;
        let reason =
            is_suspect(score, best.score).then(|| Reason::find(before, &actual, &best)).flatten();
        let mark = match changed_result(score, best.score) {
            Some(_) => Some(Mark::Mistake),
            None => is_slip(score, best.score, reason.as_ref()).then_some(Mark::Slip),
        };
        let reason = mark.and(reason);
        let (turn, side) = (before.moves().len(), before.position().turn());
        ReviewedMove { turn, side, actual, best, mark, reason }
    }

    pub fn played(&self) -> Move {
        self.actual.moves[0]
    }

    /// The prospects before and after, if the move made them worse.
    pub fn changed_result(&self) -> Option<(Prospect, Prospect)> {
        changed_result(self.actual.score, self.best.score)
    }

    /// Whether it is a mistake or a slip.
    pub fn is_flawed(&self) -> bool {
        matches!(self.mark, Some(Mark::Mistake | Mark::Slip))
    }
}

/// Whether a move with this score is far enough below the best to be marked.
pub fn is_suspect(score: Score, best: Score) -> bool {
    score + RESULT_CHANGE_DROP <= best
}

pub fn is_won(score: Score) -> bool {
    score.is_decisive() && score > Score::DRAW
}

fn is_slip(score: Score, best: Score, reason: Option<&Reason>) -> bool {
    match reason {
        Some(reason) if best.is_decisive() => reason.line.len() <= PLAIN_TURNS,
        Some(_) => score + SLIP_DROP <= best,
        None => {
            !best.is_decisive() && !score.is_decisive() && score + UNEXPLAINED_SLIP_DROP <= best
        }
    }
}

/// How `actual` loses a piece that `best` keeps or wins. Their scores are counts of pieces.
pub fn lost_piece(before: &Game, actual: &Line, best: &Line) -> Option<Reason> {
    let counted = !actual.score.is_decisive() && !best.score.is_decisive();
    let loses = counted && actual.score + COUNTED_PIECE <= best.score;
    loses.then(|| Reason::find(before, actual, best))?
}

pub fn changed_result(score: Score, best: Score) -> Option<(Prospect, Prospect)> {
    let (before, after) = (Prospect::of(best), Prospect::of(score));
    (after < before && score + RESULT_CHANGE_DROP <= best).then_some((before, after))
}
