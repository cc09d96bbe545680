//! Which moves are marked as mistakes and as slips.

use sholo_guti_rules::{Game, Move, Side};

use super::{
    Cause, Reason,
    sequel::{HORIZON, Sequel},
};
use crate::{Line, Score};

/// The least score that counts as winning. A lead of one piece seldom scores below it.
const WINNING_LEAD: i32 = 60;
/// The least drop in score that counts as changing the result. A smaller one is noise.
const RESULT_CHANGE_DROP: i32 = 40;
/// The least drop that is a slip, where the lines show a reason. A piece scores about 90.
const SLIP_DROP: i32 = 60;
/// The least that a piece scores in a count, which takes in mobility too.
const COUNTED_PIECE: i32 = 75;
/// Where the best line already decides the game, a slip must show within so many turns.
const PLAIN_TURNS: usize = 5;
/// A side with at most so many pieces is being hunted, and its score says little about them.
const FEW_PIECES: u32 = 3;
/// The turns in which a move is answered by a gift, its capture and the capture that repays it.
const SHOT_TURNS: usize = 4;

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
    /// Every slip has one, and so has a mistake if the board can show it.
    pub reason: Option<Reason>,
}

impl ReviewedMove {
    /// Compares the line that starts with the played move with the best one.
    pub(super) fn new(before: &Game, actual: Line, best: Line) -> ReviewedMove {
        let score = actual.score;
        // A losing side's score hardly minds a piece that would be lost in the end.
        let gives =
            Prospect::of(best.score) == Prospect::Losing && gives_piece(before, &actual, &best);
        let suspect = gives || is_suspect(score, best.score);
        let reason = suspect.then(|| Reason::find(before, &actual, &best)).flatten();
        let slips = |reason| gives || is_slip(score, best.score, reason);
        let mark = match changed_result(score, best.score) {
            Some(_) => Some(Mark::Mistake),
            None => reason.as_ref().is_some_and(slips).then_some(Mark::Slip),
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

/// Whether a quick search's lines call for a full search.
pub fn is_doubtful(before: &Game, actual: &Line, best: &Line) -> bool {
    is_suspect(actual.score, best.score) || Sequel::new(before, &actual.moves).gain(2) < 0
}

fn is_slip(score: Score, best: Score, reason: &Reason) -> bool {
    if best.is_decisive() { reason.line.len() <= PLAIN_TURNS } else { score + SLIP_DROP <= best }
}

/// Whether the reply to `actual` wins a piece that `best` keeps for as long as anybody would watch.
pub fn gives_piece(before: &Game, actual: &Line, best: &Line) -> bool {
    let (own, rival) = (Sequel::new(before, &actual.moves), Sequel::new(before, &best.moves));
    own.later_gain(2) < 0 && [2, HORIZON].iter().all(|&at| own.gain(at) < rival.gain(at))
}

/// Whether a slip stands only if a count of pieces agrees. In a hunt, a long line's captures are
/// seldom forced.
pub fn needs_count(before: &Game, slip: &ReviewedMove) -> bool {
    let board = before.position().board();
    let is_long =
        |reason: &Reason| reason.line.len() > SHOT_TURNS && reason.cause != Cause::MissedWin;
    board.mover().len().min(board.other().len()) <= FEW_PIECES
        && slip.reason.as_ref().is_some_and(is_long)
}

/// How `actual` loses a piece that `best` keeps or wins. Their scores are counts of pieces.
pub fn lost_piece(before: &Game, actual: &Line, best: &Line) -> Option<Reason> {
    let loses = actual.score + COUNTED_PIECE <= best.score;
    let reason = loses.then(|| Reason::find(before, actual, best))??;
    is_slip(actual.score, best.score, &reason).then_some(reason)
}

pub fn changed_result(score: Score, best: Score) -> Option<(Prospect, Prospect)> {
    let (before, after) = (Prospect::of(best), Prospect::of(score));
    (after < before && score + RESULT_CHANGE_DROP <= best).then_some((before, after))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(hundredths: i32, moves: &str) -> Line {
        let moves = moves.split(' ').map(|mv| mv.parse().unwrap()).collect();
        Line { score: Score::estimate(hundredths), moves }
    }

    /// The Soldiers are far behind, and c3 takes a piece that steps to d2.
    fn mark_of(actual: Line, best: Line) -> Option<Mark> {
        let before = Game::from_position("T1S/3/5/5/5/2T2/2T2/3/TSS s 1".parse().unwrap());
        ReviewedMove::new(&before, actual, best).mark
    }

    #[test]
    fn a_piece_that_a_losing_side_could_keep_is_a_slip_however_little_the_score_minds() {
        let given = line(-450, "e1-d2 c3xe1");
        assert_eq!(mark_of(given.clone(), line(-445, "e9-d8 a9-b8")), Some(Mark::Slip));
        assert_eq!(mark_of(given, line(-445, "e9-d8 a9-b8 e1-d2 c3xe1")), None);
    }

    #[test]
    fn a_drop_in_score_with_nothing_to_show_is_no_slip() {
        assert_eq!(mark_of(line(-500, "e9-c9 a9-b8"), line(-200, "e9-d8 a9-b8")), None);
    }
}
