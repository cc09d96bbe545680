//! Scores: estimates, wins known from the tables, and forced ends.

use std::{
    fmt,
    ops::{Add, Neg, Sub},
};

/// A position's worth to the side to move, in hundredths of a piece.
///
/// Above every estimate lie the wins that the tables promise, and above those the forced ends.
/// Both fall by one for each turn of distance, so that the nearest is preferred.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(i32);

impl Score {
    pub const DRAW: Score = Score(0);
    /// The value of one piece.
    pub const PIECE: i32 = 100;
    pub(crate) const INFINITE: Score = Score(32_000);
    const END: i32 = 30_000;
    const NEAREST_END: i32 = 29_000;
    const TABLE_WIN: i32 = 20_000;
    const LARGEST_ESTIMATE: i32 = 5_000;

    /// A heuristic score, clamped below every known win.
    pub fn estimate(hundredths: i32) -> Score {
        Score(hundredths.clamp(-Score::LARGEST_ESTIMATE, Score::LARGEST_ESTIMATE))
    }

    /// The score of a forced win this many turns from the root.
    pub const fn win_in(turns: usize) -> Score {
        Score(Score::END - turns as i32)
    }

    /// The score of a win in the endgame tables. `progress` ranks it among other such wins.
    pub(crate) const fn table_win(progress: i32) -> Score {
        Score(Score::TABLE_WIN + progress)
    }

    pub const fn hundredths(self) -> i32 {
        self.0
    }

    /// Whether the result is known, by force or from the tables.
    pub const fn is_decisive(self) -> bool {
        self.0.abs() > 2 * Score::LARGEST_ESTIMATE
    }

    /// The turns to a forced end, won or lost.
    pub const fn turns_to_end(self) -> Option<u32> {
        let size = self.0.abs();
        if size >= Score::NEAREST_END { Some(Score::END.abs_diff(size)) } else { None }
    }

    /// The winner's moves to a forced end, as UGI counts them: negative for the loser.
    pub fn mate(self) -> Option<i32> {
        self.turns_to_end().map(|turns| turns.div_ceil(2) as i32 * self.0.signum())
    }

    /// The same result, with its distance longer by `turns`.
    pub(crate) const fn delayed(self, turns: i32) -> Score {
        if self.is_decisive() { Score(self.0 - turns * self.0.signum()) } else { self }
    }

    /// The score with a bias added, which never outweighs a turn of distance to a known result.
    pub(crate) const fn biased(self, hundredths: i32) -> Score {
        if self.is_decisive() { self } else { Score(self.0 + hundredths) }
    }

    pub(crate) const fn to_bits(self) -> u16 {
        self.0 as u16
    }

    pub(crate) const fn from_bits(bits: u16) -> Score {
        Score(bits as i16 as i32)
    }
}

impl Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        Score(-self.0)
    }
}

impl Add<i32> for Score {
    type Output = Score;

    fn add(self, hundredths: i32) -> Score {
        Score(self.0 + hundredths)
    }
}

impl Sub<i32> for Score {
    type Output = Score;

    fn sub(self, hundredths: i32) -> Score {
        Score(self.0 - hundredths)
    }
}

/// Writes a score for people: `+0.35`, `won`, `loses in 4`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = match (self.mate(), self.is_decisive(), self.0 > 0) {
            (Some(moves), _, true) => format!("wins in {moves}"),
            (Some(moves), _, false) => format!("loses in {}", -moves),
            (None, true, true) => "won".to_owned(),
            (None, true, false) => "lost".to_owned(),
            (None, false, _) => format!("{:+.2}", f64::from(self.0) / f64::from(Score::PIECE)),
        };
        f.pad(&text)
    }
}
