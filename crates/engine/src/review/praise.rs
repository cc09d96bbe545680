//! Which moves are praised.

use sholo_guti_rules::Game;

use super::{
    Prospect, ReviewedMove,
    analyst::{Analyst, Scale, move_count},
    sequel::Sequel,
};
use crate::{Budget, Score};

/// With fewer moves to choose from, a guess would often do.
const LEAST_CHOICE: usize = 4;
/// How far every other move must fall short: most of a piece.
const MARGIN: i32 = 70;
/// With another move that keeps such a lead, nothing had to be found.
const EASY_LEAD: i32 = 2 * Score::PIECE;

/// Whether the move was the only good one, and not the obvious one: it gives a piece to win more, or
/// a look at the captures alone prefers another.
pub fn is_due(analyst: &mut Analyst, before: &Game, reviewed: &ReviewedMove, nodes: u64) -> bool {
    let (played, best) = (reviewed.played(), &reviewed.best);
    let hopeless = Prospect::of(best.score) == Prospect::Losing;
    if played != best.moves[0]
        || hopeless
        || played.is_capture()
        || move_count(before) < LEAST_CHOICE
    {
        return false;
    }
    analyst.clear();
    let sacrifices = Sequel::new(before, &best.moves).gain(1) > 0;
    if !sacrifices
        && analyst.lines(before, Scale::Chances, 1, Budget::depth(1))[0].moves[0] == played
    {
        return false;
    }
    let lines = analyst.lines(before, Scale::Chances, 2, Budget::nodes(nodes / 2));
    let (first, second) = (&lines[0], lines[1].score);
    first.moves[0] == played
        && second + MARGIN <= first.score.min(best.score)
        && second.hundredths() < EASY_LEAD
}
