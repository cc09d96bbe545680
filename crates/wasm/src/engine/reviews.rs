//! What a review says of a game's moves.

use serde::Serialize;
use sholo_guti_engine::{
    Score,
    endings::Endings,
    review::{self, Mark, Prospect, Review, ReviewedMove},
};
use sholo_guti_rules::{Move, Point, Position};
use tsify::Tsify;

use super::findings::{Ending, Evaluation, ending, evaluation};
use crate::text::{Text, texts};

/// One position of a game, and the move that was played from it, if any was.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Reviewed {
    evaluation: Evaluation,
    ending: Option<Ending>,
    best: Option<Text<Move>>,
    #[tsify(type = r#""mistake" | "slip" | "good" | null"#)]
    mark: Option<&'static str>,
    /// What a mistake threw away.
    #[tsify(type = r#""winning-to-level" | "winning-to-losing" | "level-to-losing" | null"#)]
    change: Option<&'static str>,
    reason: Option<Explanation>,
}

/// Why a move was bad. The engine's `Reason` says what each field is.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Explanation {
    #[tsify(type = r#""repetition" | "fortieth-turn" | "missed-win" | "missed-chain"
      | "missed-sacrifice" | "missed-gain" | "exposed" | "unguarded" | "left-open" | "allowed-chain"
      | "poor-exchange" | "allowed-sacrifice" | "later-loss" | "allowed-win" | "allowed-draw""#)]
    cause: &'static str,
    point: Option<Text<Point>>,
    taken: u32,
    lost: u32,
    line: Vec<Text<Move>>,
}

/// One more move that a review has judged.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Step {
    turn: u32,
    reviewed: Reviewed,
    /// What could have been played, if this is one of the moments that mattered.
    choices: Option<Choices>,
    /// Whether another moment may follow.
    seeks_moments: bool,
}

/// Every move of a position, best first.
#[derive(Serialize, Tsify)]
pub struct Choices(Vec<Choice>);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Choice {
    /// The move, and its punishment or its reward.
    line: Vec<Text<Move>>,
    /// Whether it is about as good as the best.
    good: bool,
    /// Whether it keeps the best move's likely result.
    keeps_result: bool,
    #[tsify(type = r#""losing" | "level" | "winning""#)]
    prospect: &'static str,
}

impl Choices {
    pub fn of(choices: &[review::Choice]) -> Choices {
        let choice = |choice: &review::Choice| Choice {
            line: texts(&choice.line),
            good: choice.good,
            keeps_result: choice.keeps_result,
            prospect: choice.prospect.code(),
        };
        Choices(choices.iter().map(choice).collect())
    }
}

/// The game's final position.
pub fn last(endings: &Endings, review: &mut Review) -> Reviewed {
    unmarked(endings, review.game().position(), review.final_score())
}

/// Judges one more move, if one is left.
pub fn step(endings: &Endings, review: &mut Review) -> Option<Step> {
    let judged = review.next()?;
    let is_moment = review.moments().last().is_some_and(|moment| moment.turn == judged.turn);
    Some(Step {
        turn: judged.turn as u32,
        reviewed: marked(endings, review.game().positions()[judged.turn], &judged),
        choices: is_moment.then(|| Choices::of(&review.choices(&judged))),
        seeks_moments: review.seeks_moments(),
    })
}

fn unmarked(endings: &Endings, position: Position, score: Score) -> Reviewed {
    let (evaluation, ending) =
        (evaluation(position.turn(), score), ending(endings, position, score));
    Reviewed { evaluation, ending, best: None, mark: None, change: None, reason: None }
}

fn marked(endings: &Endings, position: Position, judged: &ReviewedMove) -> Reviewed {
    Reviewed {
        best: Some(Text(judged.best.moves[0])),
        mark: judged.mark.map(Mark::code),
        change: judged.changed_result().map(|change| match change {
            (Prospect::Winning, Prospect::Level) => "winning-to-level",
            (Prospect::Winning, _) => "winning-to-losing",
            _ => "level-to-losing",
        }),
        reason: judged.reason.as_ref().map(|reason| Explanation {
            cause: reason.cause.code(),
            point: reason.point.map(Text),
            taken: reason.taken,
            lost: reason.lost,
            line: texts(&reason.line),
        }),
        ..unmarked(endings, position, judged.best.score)
    }
}
