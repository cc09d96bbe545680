//! The biases with which Zen Master plays for a win, since careful play by both sides draws.

use crate::Score;

/// A set of biases on Zen Master's scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// The weight, in percent, of the network's heads for a weaker opponent. The rest goes to those
    /// for an equal one.
    pub optimism: i32,
    /// The bonus for each of Zen's pieces, in hundredths of a piece. A fuller board gives the
    /// opponent more ways to go wrong.
    pub piece_bonus: i32,
    /// The cost of a draw, as a number of even exchanges.
    pub contempt: u32,
    /// The penalty on a root move that offers an exchange, in hundredths of a piece.
    pub exchange_penalty: i32,
    /// The worth of a point of space in an ending, in hundredths of a piece. The tables and the
    /// network ignore repetition, by which a side that is shut in loses.
    pub space: i32,
    /// Whether Zen keeps to the moves that hold by the opening book.
    pub book: bool,
}

/// The number of pieces that earn no bonus, so that scores from the endgame tables need none.
const PIECES_WITHOUT_BONUS: u32 = 3;

impl Style {
    /// The style for analysis: no bias at all.
    pub const NEUTRAL: Style = Style {
        optimism: 0,
        piece_bonus: 0,
        contempt: 0,
        exchange_penalty: 0,
        space: 0,
        book: false,
    };

    /// The style for playing a game.
    pub const PLAYING: Style = Style {
        optimism: 30,
        piece_bonus: 4,
        contempt: 6,
        exchange_penalty: 30,
        space: 1,
        book: true,
    };

    /// The bonus that Zen adds to its estimates while it has this many pieces.
    #[inline]
    pub(crate) fn bonus(self, pieces: u32) -> i32 {
        self.piece_bonus * pieces.saturating_sub(PIECES_WITHOUT_BONUS) as i32
    }

    /// A draw's score for Zen. It follows the bonus, or Zen would give a piece away to avoid one.
    pub(crate) fn draw(self, pieces: u32) -> Score {
        Score::estimate(self.bonus(pieces.saturating_sub(self.contempt)))
    }
}
