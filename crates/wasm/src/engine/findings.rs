//! What the engine found, as `web/src/engine/findings.ts` describes it.

use sholo_guti_engine::{
    Line, Score,
    endings::{Ending, Endings},
    review::{Prospect, Review, ReviewedMove},
};
use sholo_guti_rules::{Position, Side};

use crate::json::{self, list, object, or_null, quoted};

/// `score` is for `side`, and the answer is for the Soldiers.
fn evaluation(side: Side, score: Score) -> String {
    let leader = match Prospect::of(score) {
        Prospect::Winning => Some(side),
        Prospect::Level => None,
        Prospect::Losing => Some(!side),
    };
    let lead = if side == Side::Soldiers { score } else { -score };
    object(&[
        ("lead", lead.hundredths().to_string()),
        ("leader", json::side(leader)),
        ("certain", score.is_decisive().to_string()),
        ("turnsToEnd", or_null(score.turns_to_end().map(|turns| turns.to_string()))),
    ])
}

pub fn line(side: Side, line: &Line) -> String {
    let moves = list(line.moves.iter().map(quoted));
    object(&[("evaluation", evaluation(side, line.score)), ("moves", moves)])
}

pub fn ending(endings: &Endings, position: Position) -> String {
    or_null(endings.probe(position.board()).map(|ending| {
        let (winner, turns) = match ending.after(position.quiet_turns()) {
            Ending::Win(turns) => (Some(position.turn()), turns),
            Ending::Draw => (None, 0),
            Ending::Loss(turns) => (Some(!position.turn()), turns),
        };
        object(&[("winner", json::side(winner)), ("turns", turns.to_string())])
    }))
}

/// The position that a review has reached, and the move that was played from it.
pub fn reviewed(endings: &Endings, review: &Review, judged: Option<&ReviewedMove>) -> String {
    let (position, score) = review.reached();
    object(&[
        ("evaluation", evaluation(position.turn(), score)),
        ("ending", ending(endings, position)),
        ("best", or_null(judged.map(|judged| quoted(judged.best.moves[0])))),
        ("mistake", or_null(judged.and_then(mistake).map(quoted))),
    ])
}

fn mistake(judged: &ReviewedMove) -> Option<String> {
    match judged.changed_result() {
        Some((before, after)) => Some(format!("{}-to-{}", before.code(), after.code())),
        None => judged.is_slip().then(|| "slip".to_owned()),
    }
}
