//! Which moves are praised.

use sholo_guti_rules::Game;

use super::{
    Prospect, ReviewedMove,
    analyst::{Analyst, Scale, move_count},
    sequel::Sequel,
};
use crate::{Budget, Score};

/// With fewer moves to choose from, a guess would often do.
const LEAST_CHOICE: usize = 6;
/// A move that scores within this of the best is as good.
const AS_GOOD: i32 = 15;
/// The most moves that may be about as good as it, itself included.
const MOST_GOOD: usize = 2;
/// How far every other move must fall short: most of a piece.
const MARGIN: i32 = 70;
/// With another move that keeps such a lead, nothing had to be found.
const EASY_LEAD: i32 = 2 * Score::PIECE;
/// A search with this fraction of the nodes rules out most moves.
const QUICK_DIVISOR: u64 = 8;

/// Whether the move was one of very few good ones, and not obvious: it gives a piece to win more, or
/// a look at the captures alone prefers a bad one.
pub fn is_due(analyst: &mut Analyst, before: &Game, reviewed: &ReviewedMove, nodes: u64) -> bool {
    let (played, best) = (reviewed.played(), &reviewed.best);
    let hopeless = Prospect::of(best.score) == Prospect::Losing;
    if reviewed.actual.score + AS_GOOD < best.score
        || hopeless
        || played.is_capture()
        || move_count(before) < LEAST_CHOICE
    {
        return false;
    }
    analyst.clear();
    let sacrifices = Sequel::new(before, &reviewed.actual.moves).gain(1) > 0;
    let obvious = analyst.lines(before, Scale::Chances, 1, Budget::depth(1))[0].moves[0];
    if obvious == played && !sacrifices {
        return false;
    }
    let mut best_lines =
        |nodes| analyst.lines(before, Scale::Chances, MOST_GOOD + 1, Budget::nodes(nodes));
    if reviewed.actual.score < best_lines(nodes / QUICK_DIVISOR)[MOST_GOOD].score + MARGIN / 2 {
        return false;
    }
    let lines = best_lines(nodes);
    let rest = lines[MOST_GOOD].score;
    let stands_out = |mv| {
        lines.iter().any(|line| line.moves[0] == mv && rest + MARGIN <= line.score.min(best.score))
    };
    rest.hundredths() < EASY_LEAD && stands_out(played) && (sacrifices || !stands_out(obvious))
}
