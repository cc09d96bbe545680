//! How Zen Master leans when it plays for a win, since careful play by both sides draws.

use crate::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// From 0 to 100: how far the network's outlook leans from an equal opponent to one who errs.
    pub daring: i32,
    /// Hundredths of a piece for each piece that Zen keeps. A full board has more ways to go wrong.
    pub keeping: i32,
    /// A draw is as unwelcome as so many even exchanges.
    pub exchanges_a_draw: u32,
    /// What it costs a move to offer an exchange, in hundredths of a piece.
    pub holding: i32,
}

/// So few pieces need no keeping, and every score from the tables stays free of the bonus.
const FEW_PIECES: u32 = 3;

impl Style {
    /// For analysis: it expects the best of both sides, and has no taste of its own.
    pub const NEUTRAL: Style = Style { daring: 0, keeping: 0, exchanges_a_draw: 0, holding: 0 };

    pub const PLAYING: Style = Style { daring: 30, keeping: 4, exchanges_a_draw: 6, holding: 30 };

    /// What Zen adds to its estimates while it has so many pieces.
    #[inline]
    pub(crate) fn bonus(self, pieces: u32) -> i32 {
        self.keeping * pieces.saturating_sub(FEW_PIECES) as i32
    }

    /// A draw's score for Zen. It follows the bonus, or Zen would give a piece away to avoid one.
    pub(crate) fn draw(self, pieces: u32) -> Score {
        Score::estimate(self.bonus(pieces.saturating_sub(self.exchanges_a_draw)))
    }
}
