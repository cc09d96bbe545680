//! What the engine says of positions and moves.

use serde::Serialize;
use sholo_guti_engine::{
    Line, Score,
    endings::{self, Endings},
    review::Prospect,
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

/// The size of the bench's search, and its time.
#[derive(Serialize, Tsify)]
pub struct Benchmark {
    pub nodes: u32,
    pub ms: u32,
}

/// The evaluation for the Soldiers of a score that is for `side`.
pub fn evaluation(side: Side, score: Score) -> Evaluation {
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
