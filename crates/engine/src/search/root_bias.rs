//! The biases that choose among root moves of about equal score, to play for a win.
//!
//! They apply only at the root. Inside the tree they would make Zen expect the opposite bias of its
//! opponent, and avoid all contact.

use super::{Search, node::Node, root::RootMove};
use crate::{Score, book};

const OPENING_TURNS: usize = 12;
/// The most random noise in a move's bias in the opening, in hundredths of a piece.
const OPENING_NOISE: i32 = 8;
/// A penalty and no ban, since the book's own moves may lose by repetition.
const BOOK_PENALTY: i32 = 5 * Score::PIECE;
/// The quiet turns from which an exchange has no penalty, since it averts the draw.
const EXCHANGE_AFTER_QUIET_TURNS: u8 = 34;

impl Search<'_> {
    /// Sets each move's bias: noise and the book in the opening, and a penalty on exchanges until Zen is ahead.
    pub(super) fn set_biases(&self, root: Node, moves: &mut [RootMove]) {
        let Some(seed) = self.task.seed else { return };
        let mut rng = fastrand::Rng::with_seed(seed);
        rng.shuffle(moves);
        if self.root_in_tables {
            return;
        }
        let opening = self.task.game.moves().len() < OPENING_TURNS;
        let ahead = root.board.mover().len() > root.board.other().len();
        let avoids_exchanges = !ahead && root.quiet_turns < EXCHANGE_AFTER_QUIET_TURNS;
        let mistakes = if self.task.style.book {
            book::mistakes(self.task.game.position())
        } else {
            Vec::new()
        };
        for RootMove { effect, bias, .. } in moves {
            let after = root.board.after(*effect);
            if mistakes.contains(&after) {
                *bias -= BOOK_PENALTY;
            }
            if opening {
                *bias += rng.i32(0..=OPENING_NOISE);
            }
            if avoids_exchanges && !effect.is_capture() && !after.jumpers().is_empty() {
                *bias -= self.task.style.exchange_penalty;
            }
        }
    }
}
