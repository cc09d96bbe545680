//! The standings, and the podium.

use std::cmp::Reverse;

use super::{Phase, Status, Tournament, tie_breaks::Crosstable};

/// One participant's line in the standings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub number: usize,
    /// Those whom nothing separates share a rank.
    pub rank: usize,
    pub half_points: i64,
    /// The sum of their opponents' points, in halves.
    pub buchholz: i64,
    /// The same, with each opponent weighted by what was scored against them, in quarters.
    pub sonneborn_berger: i64,
    /// What they scored against those who are level on all of that, in halves, if all those met.
    pub head_to_head: Option<i64>,
    /// The games that they really played.
    pub played: usize,
    /// False if they left a round robin early, so that their results count for nobody.
    pub is_counted: bool,
    /// Whether they end among the first three, with a game played and something scored.
    pub is_on_podium: bool,
}

impl Tournament {
    /// Once it is over, each participant's place on the podium, or 0 for none.
    pub fn podium(&self) -> Option<Vec<usize>> {
        (self.phase == Phase::Finished).then(|| {
            let mut places = vec![0; self.participants.len()];
            for standing in self.standings().into_iter().filter(|standing| standing.is_on_podium) {
                places[standing.number] = standing.rank;
            }
            places
        })
    }

    /// The standings, best first. Whoever is not counted comes after the others, and the removed last.
    pub fn standings(&self) -> Vec<Standing> {
        let (table, boards) =
            (self.crosstable(), self.rounds.iter().flat_map(|round| &round.boards));
        let mut played = vec![0; self.participants.len()];
        let games = boards.filter(|board| board.result().is_some_and(|result| result.was_played()));
        games.flat_map(|board| board.players).for_each(|number| played[number] += 1);
        let standing = |number: usize| Standing {
            number,
            half_points: table.points[number],
            buchholz: table.buchholz(number),
            sonneborn_berger: table.sonneborn_berger(number),
            played: played[number],
            is_counted: table.is_counted[number],
            ..Standing::default()
        };
        let is_removed = |it: &Standing| self.participants[it.number].status == Status::Removed;
        let key = |it: &Standing| {
            let merit = (it.half_points, it.buchholz, it.sonneborn_berger, it.head_to_head);
            (is_removed(it), !it.is_counted, Reverse(merit))
        };
        let mut standings: Vec<_> = self.shown().into_iter().map(standing).collect();
        standings.sort_by_key(key);
        for tied in standings.chunk_by_mut(|one, other| key(one) == key(other)) {
            score_head_to_head(tied, &table);
            tied.sort_by_key(key);
        }
        let has_podium = self.phase == Phase::Finished && played.iter().any(|&games| games > 0);
        let has_earned_it = |it: &Standing| match self.has_old_tie_breaks {
            true => it.half_points > 0 || it.played > 0,
            false => it.half_points > 0 && it.played > 0 && it.is_counted,
        };
        let mut rank = 1;
        for tied in standings.chunk_by_mut(|one, other| key(one) == key(other)) {
            for it in tied.iter_mut() {
                it.is_on_podium = has_podium && rank <= 3 && has_earned_it(it) && !is_removed(it);
                it.rank = rank;
            }
            rank += tied.len();
        }
        standings
    }
}

fn score_head_to_head(tied: &mut [Standing], table: &Crosstable) {
    let numbers: Vec<_> = tied.iter().map(|it| it.number).collect();
    let among = |number: usize| {
        let meetings = table.rows[number].iter().filter(|outing| table.is_meeting(outing));
        meetings.filter(|outing| outing.opponent.is_some_and(|other| numbers.contains(&other)))
    };
    if numbers.len() > 1 && numbers.iter().all(|&it| among(it).count() == numbers.len() - 1) {
        for standing in tied {
            standing.head_to_head = Some(among(standing.number).map(|outing| outing.scored).sum());
        }
    }
}
