//! What the engine says of positions and moves.

use serde::Serialize;
use sholo_guti_engine::{
    Line, Score,
    endings::{self, Endings},
    review::{Prospect, Review, ReviewedMove},
};
use sholo_guti_rules::{Move, Position, Side};
use tsify::Tsify;

use crate::text::{Text, texts};

/// How good a position is.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Evaluation {
    /// For the Soldiers, in hundredths of a piece. If it is `certain`, only its sign counts.
    lead: i32,
    /// The side that best play should make the winner.
    leader: Option<Text<Side>>,
    /// Whether the leader wins by force, or by the endgame tables.
    certain: bool,
    turns_to_end: Option<u32>,
}

/// The endgame tables' verdict.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Ending {
    winner: Option<Text<Side>>,
    /// How many turns best play takes to the next capture or blockade.
    turns: u32,
}

/// A line of play, and where it leads.
#[derive(Serialize, Tsify)]
pub struct BestLine {
    evaluation: Evaluation,
    moves: Vec<Text<Move>>,
}

/// What a search found in one position.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Analysis {
    pub depth: u32,
    /// Best first.
    pub lines: Vec<BestLine>,
    pub ending: Option<Ending>,
}

/// One position of a game, and the move that was played from it, if any was.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Reviewed {
    evaluation: Evaluation,
    ending: Option<Ending>,
    best: Option<Text<Move>>,
    mistake: Option<Mistake>,
}

/// The size of the bench's search, and its time.
#[derive(Serialize, Tsify)]
pub struct Benchmark {
    pub nodes: u32,
    pub ms: u32,
}

/// What a move threw away. A slip costs about a piece, and leaves the likely result as it was.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    WinningToLevel,
    WinningToLosing,
    LevelToLosing,
    Slip,
}

/// The evaluation for the Soldiers of a score that is for `side`.
fn evaluation(side: Side, score: Score) -> Evaluation {
    let leader = match Prospect::of(score) {
        Prospect::Winning => Some(side),
        Prospect::Level => None,
        Prospect::Losing => Some(!side),
    };
    let lead = if side == Side::Soldiers { score } else { -score };
    Evaluation {
        lead: lead.hundredths(),
        leader: leader.map(Text),
        certain: score.is_decisive(),
        turns_to_end: score.turns_to_end(),
    }
}

pub fn line(side: Side, line: &Line) -> BestLine {
    BestLine { evaluation: evaluation(side, line.score), moves: texts(&line.moves) }
}

/// The tables' verdict. They ignore repetition, so their draw yields to a `score` that is a win.
pub fn ending(endings: &Endings, position: Position, score: Score) -> Option<Ending> {
    let (winner, turns) = match endings.probe(position.board())?.after(position.quiet_turns()) {
        endings::Ending::Win(turns) => (Some(position.turn()), turns),
        endings::Ending::Draw if score.is_decisive() => return None,
        endings::Ending::Draw => (None, 0),
        endings::Ending::Loss(turns) => (Some(!position.turn()), turns),
    };
    Some(Ending { winner: winner.map(Text), turns: turns.into() })
}

/// The position that a review has reached, and the move that was played from it.
pub fn reviewed(endings: &Endings, review: &Review, judged: Option<&ReviewedMove>) -> Reviewed {
    let (position, score) = review.reached();
    Reviewed {
        evaluation: evaluation(position.turn(), score),
        ending: ending(endings, position, score),
        best: judged.map(|judged| Text(judged.best.moves[0])),
        mistake: judged.and_then(|judged| match judged.changed_result() {
            Some((Prospect::Winning, Prospect::Level)) => Some(Mistake::WinningToLevel),
            Some((Prospect::Winning, _)) => Some(Mistake::WinningToLosing),
            Some(_) => Some(Mistake::LevelToLosing),
            None => judged.is_slip().then_some(Mistake::Slip),
        }),
    }
}
