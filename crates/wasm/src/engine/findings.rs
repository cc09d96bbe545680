//! What the engine says of positions and moves.

use sholo_guti_engine::{
    Line, Score,
    endings::{self, Endings},
    review::{Prospect, Review, ReviewedMove},
};
use sholo_guti_rules::{Move, Position, Side};

use crate::json::{Json, Text, texts};

objects! {
    /// How good a position is.
    struct Evaluation {
        /// For the Soldiers, in hundredths of a piece. If it is `certain`, only its sign counts.
        lead: i32,
        /// The side that best play should make the winner.
        leader: Option<Text<Side>>,
        /// Whether the leader wins by force, or by the endgame tables.
        certain: bool,
        turns_to_end: Option<u32>,
    }

    /// The endgame tables' verdict.
    struct Ending {
        winner: Option<Text<Side>>,
        /// How many turns best play takes to the next capture or blockade.
        turns: u32,
    }

    /// A line of play, and where it leads.
    struct BestLine {
        evaluation: Evaluation,
        moves: Vec<Text<Move>>,
    }

    /// What a search found in one position.
    struct Analysis {
        depth: u32,
        /// Best first.
        lines: Vec<BestLine>,
        ending: Option<Ending>,
    }

    /// One position of a game, and the move that was played from it, if any was.
    struct Reviewed {
        evaluation: Evaluation,
        ending: Option<Ending>,
        best: Option<Text<Move>>,
        mistake: Option<Mistake>,
    }

    /// The size of the bench's search, and its time.
    struct Benchmark {
        nodes: u32,
        ms: u32,
    }
}

/// What a move threw away. A slip costs about a piece, and leaves the likely result as it was.
#[cfg_attr(test, derive(ts_rs::TS), ts(rename_all = "kebab-case"))]
pub enum Mistake {
    WinningToLevel,
    WinningToLosing,
    LevelToLosing,
    Slip,
}

impl Json for Mistake {
    fn write(&self, json: &mut String) {
        let code = match self {
            Mistake::WinningToLevel => "winning-to-level",
            Mistake::WinningToLosing => "winning-to-losing",
            Mistake::LevelToLosing => "level-to-losing",
            Mistake::Slip => "slip",
        };
        code.write(json);
    }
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
