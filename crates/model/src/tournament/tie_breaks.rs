//! Points and tie-breaks, by FIDE's regulations C.07 of 2026. Articles are named in brackets.

use super::{Phase, Status, System, Tournament};

const WIN: i64 = 2;
const DRAW: i64 = 1;

/// One participant's round. Points are in halves.
#[derive(Clone, Copy, Default)]
pub(super) struct Outing {
    /// A bye has none, and nor has a round that they were left out of.
    pub opponent: Option<usize>,
    pub scored: i64,
    pub was_played: bool,
    /// Whether its game has no result yet.
    pub is_open: bool,
}

/// Every participant's rounds, as they count in the standings.
pub(super) struct Crosstable<'a> {
    tournament: &'a Tournament,
    pub rows: Vec<Vec<Outing>>,
    /// False for whoever left a round robin before half their games.
    pub is_counted: Vec<bool>,
    pub points: Vec<i64>,
    /// The points as they count in the opponents' tie-breaks.
    worth: Vec<i64>,
}

impl Tournament {
    fn outings(&self) -> Vec<Vec<Outing>> {
        let mut rows = vec![vec![Outing::default(); self.rounds.len()]; self.participants.len()];
        for (at, round) in self.rounds.iter().enumerate() {
            for board in &round.boards {
                for (side, number) in board.players.into_iter().enumerate() {
                    rows[number][at] = Outing {
                        opponent: Some(board.players[1 - side]),
                        scored: board.result().map_or(0, |result| result.half_points()[side]),
                        was_played: board.result().is_some_and(|result| result.was_played()),
                        is_open: board.result().is_none(),
                    };
                }
            }
            if let (Some(bye), System::Swiss) = (round.bye, self.settings.system) {
                rows[bye][at].scored = WIN;
            }
        }
        rows
    }

    /// Whether somebody has left a round robin with less than half their games played, which FIDE's
    /// rules for competitions strike out. Whoever is absent may come back until the end.
    fn has_left_early(&self, number: usize, row: &[Outing], table: usize) -> bool {
        let is_over = self.phase == Phase::Finished;
        let has_left = match self.participants[number].status {
            Status::Playing => false,
            Status::Absent => is_over,
            Status::Withdrawn | Status::Removed => true,
        };
        let paired = row.iter().filter(|outing| outing.opponent.is_some()).count();
        let games = if is_over { paired } else { table.saturating_sub(1) };
        has_left && 2 * row.iter().filter(|outing| outing.was_played).count() < games
    }

    pub(super) fn crosstable(&self) -> Crosstable<'_> {
        let (mut rows, table) = (self.outings(), self.table().len());
        let (is_swiss, is_old) = (self.settings.system == System::Swiss, self.has_old_tie_breaks);
        let counts = |at: usize| is_swiss || is_old || !self.has_left_early(at, &rows[at], table);
        let is_counted: Vec<_> = (0..rows.len()).map(counts).collect();
        for (row, _) in rows.iter_mut().zip(&is_counted).filter(|&(_, &is_counted)| is_counted) {
            let struck = row
                .iter_mut()
                .filter(|outing| outing.opponent.is_some_and(|other| !is_counted[other]));
            struck.for_each(|outing| *outing = Outing::default());
        }
        let points: Vec<i64> =
            rows.iter().map(|row| row.iter().map(|outing| outing.scored).sum()).collect();
        let missed =
            |row: &Vec<Outing>| if is_swiss && !is_old { missed_after_leaving(row) } else { 0 };
        let worth = rows.iter().zip(&points).map(|(row, own)| own + DRAW * missed(row)).collect();
        Crosstable { tournament: self, rows, is_counted, points, worth }
    }
}

/// The rounds with no pairing, after the last for which a player was there. They count as draws (16.3).
fn missed_after_leaving(row: &[Outing]) -> i64 {
    let away = row
        .iter()
        .rev()
        .take_while(|outing| !outing.was_played && !outing.is_open && outing.scored == 0);
    away.filter(|outing| outing.opponent.is_none()).count() as i64
}

impl Crosstable<'_> {
    /// Whether a round counts as a game against its opponent. With fixed pairings a forfeit does (15.2).
    pub fn is_meeting(&self, outing: &Outing) -> bool {
        let Tournament { settings, has_old_tie_breaks, .. } = self.tournament;
        let counts_forfeits = settings.system == System::RoundRobin || *has_old_tie_breaks;
        outing.was_played || counts_forfeits && outing.opponent.is_some() && !outing.is_open
    }

    /// What the opponent of one round is worth. An unplayed round of a Swiss counts as a game against
    /// somebody with the player's own points, up to a cap (16.4).
    fn opposition(&self, number: usize, outing: &Outing) -> i64 {
        let Tournament { settings, rounds, has_old_tie_breaks, .. } = self.tournament;
        let cap =
            outing.opponent.map_or(DRAW * rounds.len() as i64, |opponent| self.worth[opponent]);
        if self.is_meeting(outing) {
            cap
        } else if settings.system == System::Swiss && !has_old_tie_breaks && !outing.is_open {
            self.points[number].min(cap)
        } else {
            0
        }
    }

    /// The sum of the opponents' points. In a round robin all meet the same, so it is not used (8).
    pub fn buchholz(&self, number: usize) -> i64 {
        let Tournament { settings, has_old_tie_breaks, .. } = self.tournament;
        let rounds = self.rows[number].iter().map(|outing| self.opposition(number, outing));
        if settings.system == System::Swiss || *has_old_tie_breaks { rounds.sum() } else { 0 }
    }

    /// The same sum, with each opponent weighted by what was scored against them, in quarters.
    pub fn sonneborn_berger(&self, number: usize) -> i64 {
        self.rows[number].iter().map(|outing| outing.scored * self.opposition(number, outing)).sum()
    }
}
