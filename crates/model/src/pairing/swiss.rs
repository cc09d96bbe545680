//! The Swiss system, as the cheapest perfect matching of the players.
//!
//! Three things are forbidden: meeting twice, a second bye, and playing one side three times more
//! than the other. Among the pairings that remain, each of these outweighs all that follow it:
//!
//! 1. The bye goes to the lowest score.
//! 2. The squares of the differences in score add up to the least.
//! 3. Sides are balanced, and then alternate.
//! 4. The upper half of each score meets its lower half, in order.

use std::cmp::Reverse;

use integer_blossom::min_weight_perfect_matching;
use rand::{Rng, RngExt};
use sholo_guti_rules::Side;

use super::Pairing;

/// How many more games a player may have with one side than with the other.
const MOST_IMBALANCE: i64 = 2;

// Each weight is above what all the boards of 1,000 players in 31 rounds can add up to below it.
const SIDES_WEIGHT: i64 = 1 << 19;
const SCORE_WEIGHT: i64 = SIDES_WEIGHT << 14;
const BYE_WEIGHT: i64 = SCORE_WEIGHT << 21;
const FORBIDDEN: i64 = BYE_WEIGHT << 6;

/// A player who is to be paired, and their tournament so far.
#[derive(Clone, Debug, Default)]
pub struct Candidate {
    pub number: usize,
    pub half_points: i64,
    /// The numbers of those whom they have met.
    pub opponents: Vec<usize>,
    /// The side that they had in each game, in order.
    pub sides: Vec<Side>,
    pub has_had_bye: bool,
}

/// Pairs every candidate, or returns `None` if no pairing is allowed. Those with the same score
/// rank as they are listed.
pub fn pair(candidates: &[Candidate], chance: &mut impl Rng) -> Option<Pairing> {
    pair_within(MOST_IMBALANCE, candidates, chance)
}

/// The same, but rather than have no round it lets somebody play one side too often.
pub fn pair_anyhow(candidates: &[Candidate], rng: &mut impl Rng) -> Option<Pairing> {
    pair(candidates, rng).or_else(|| pair_within(i64::MAX, candidates, rng))
}

/// The rounds that so many players can be given whatever their results. With the bye as one more
/// player, each has as many left to meet as any other, and a regular graph of n vertices has a
/// perfect matching while its degree is at least 2⌈n/4⌉ − 1.
pub fn sure_rounds(players: usize) -> usize {
    let even = players.max(2).next_multiple_of(2);
    even + 1 - 2 * even.div_ceil(4)
}

fn pair_within(
    most_imbalance: i64,
    candidates: &[Candidate],
    chance: &mut impl Rng,
) -> Option<Pairing> {
    if candidates.len() < 2 {
        return None;
    }
    let ranking = Ranking::of(candidates, most_imbalance);
    // With an odd number, the last vertex stands for the bye.
    let size = candidates.len().next_multiple_of(2);
    let mut costs = vec![0; size * size];
    for upper in 0..size {
        for lower in upper + 1..size {
            costs[upper * size + lower] = ranking.cost(upper, lower).unwrap_or(FORBIDDEN);
        }
    }
    let mut pairing = Pairing::default();
    let mates = min_weight_perfect_matching(&costs, size).into_iter().enumerate();
    for (upper, lower) in mates.filter(|(upper, lower)| upper < lower) {
        ranking.cost(upper, lower)?;
        match (ranking.0[upper], ranking.0.get(lower)) {
            (upper, Some(&lower)) => pairing.boards.push(give_sides(upper, lower, chance)),
            (alone, None) => pairing.bye = Some(alone.candidate.number),
        }
    }
    Some(pairing)
}

/// A candidate, with what the costs need to know of them.
#[derive(Clone, Copy)]
struct Ranked<'a> {
    candidate: &'a Candidate,
    /// Their games as the Soldiers, less those as the T3rminators.
    imbalance: i64,
    most_imbalance: i64,
    /// How many have the same score.
    group: usize,
}

/// The candidates, the highest score first.
struct Ranking<'a>(Vec<Ranked<'a>>);

impl<'a> Ranking<'a> {
    fn of(candidates: &'a [Candidate], most_imbalance: i64) -> Ranking<'a> {
        let mut sorted: Vec<_> = candidates.iter().collect();
        sorted.sort_by_key(|it| Reverse(it.half_points));
        let groups = sorted.chunk_by(|one, other| one.half_points == other.half_points);
        let ranked = groups.flat_map(|group| {
            group.iter().map(move |&candidate| {
                let imbalance = candidate.sides.iter().copied().map(sign).sum();
                Ranked { candidate, imbalance, most_imbalance, group: group.len() }
            })
        });
        Ranking(ranked.collect())
    }

    /// What it costs to pair two places, or `None` if that is forbidden.
    fn cost(&self, upper: usize, lower: usize) -> Option<i64> {
        let (one, distance) = (self.0[upper], lower - upper);
        let Some(&other) = self.0.get(lower) else {
            let above_lowest = one.candidate.half_points - self.0.last()?.candidate.half_points;
            let cost = above_lowest * BYE_WEIGHT + distance as i64;
            return (!one.candidate.has_had_bye).then_some(cost);
        };
        if one.candidate.opponents.contains(&other.candidate.number) {
            return None;
        }
        let sides = sides_cost(one, other).into_iter().chain(sides_cost(other, one)).min()?;
        let gap = one.candidate.half_points - other.candidate.half_points;
        let wanted_distance = if gap == 0 { one.group / 2 } else { 1 };
        let order = distance.abs_diff(wanted_distance) as i64;
        Some(gap * gap * SCORE_WEIGHT + sides * SIDES_WEIGHT + order)
    }
}

fn sign(side: Side) -> i64 {
    if side == Side::Soldiers { 1 } else { -1 }
}

/// What it costs to give two players these sides, or `None` if that is forbidden.
fn sides_cost(soldiers: Ranked, t3rminators: Ranked) -> Option<i64> {
    let cost = |player: Ranked, side| {
        let imbalance = player.imbalance + sign(side);
        let repeats = player.candidate.sides.last() == Some(&side);
        (imbalance.abs() <= player.most_imbalance)
            .then(|| 2 * imbalance.pow(2) + i64::from(repeats))
    };
    Some(cost(soldiers, Side::Soldiers)? + cost(t3rminators, Side::T3rminators)?)
}

/// Gives out the sides in the cheaper way, and by lot if neither is.
fn give_sides(one: Ranked, other: Ranked, chance: &mut impl Rng) -> [usize; 2] {
    let [kept, swapped] =
        [sides_cost(one, other), sides_cost(other, one)].map(|cost| cost.unwrap_or(FORBIDDEN));
    let (one, other) = (one.candidate.number, other.candidate.number);
    if kept < swapped || kept == swapped && chance.random() { [one, other] } else { [other, one] }
}

/// Notes a round's meetings and bye in the candidates, each of whom stands at their number.
pub fn note_round(
    candidates: &mut [Candidate],
    boards: impl Iterator<Item = [usize; 2]>,
    bye: Option<usize>,
) {
    for (board, side) in boards.flat_map(|board| Side::BOTH.map(|side| (board, side))) {
        let player = &mut candidates[board[side as usize]];
        player.opponents.push(board[!side as usize]);
        player.sides.push(side);
    }
    bye.inspect(|&number| candidates[number].has_had_bye = true);
}

/// Notes a made-up round and its points, for tests and the lab's comparisons. `half_points` gives
/// what the Soldiers of a board scored.
pub fn play_round(
    candidates: &mut [Candidate],
    pairing: &Pairing,
    mut half_points: impl FnMut([usize; 2]) -> i64,
) {
    note_round(candidates, pairing.boards.iter().copied(), pairing.bye);
    for &board in &pairing.boards {
        let scored = half_points(board);
        candidates[board[0]].half_points += scored;
        candidates[board[1]].half_points += 2 - scored;
    }
    pairing.bye.inspect(|&number| candidates[number].half_points += 2);
}
