//! Playing for the win: what Zen likes among moves that are about equally sound.
//!
//! A liking counts at the root alone. Inside the tree it would have Zen expect the opposite taste
//! of its opponent, and hide from every contact.

use super::{Search, node::Node, root::RootMove};

const OPENING_TURNS: usize = 12;
/// The most that chance adds to a move in the opening, in hundredths of a piece.
const OPENING_CHANCE: i32 = 8;
/// From this count on, an exchange is what keeps the game alive.
const EXCHANGE_IS_DUE: u8 = 34;

impl Search<'_> {
    /// Varies the opening, holds back exchanges until Zen is ahead, and keeps room in drawn endings.
    pub(super) fn set_likings(&self, root: Node, moves: &mut [RootMove]) {
        let Some(seed) = self.task.seed else { return };
        let mut chance = fastrand::Rng::with_seed(seed);
        chance.shuffle(moves);
        let opening = self.task.game.moves().len() < OPENING_TURNS;
        let ahead = root.board.mover().len() > root.board.other().len();
        let holding = !ahead && root.quiet_turns < EXCHANGE_IS_DUE;
        for RootMove { effect, liking, .. } in moves {
            if self.root_in_tables {
                // All draws score alike, and a side that huddles in a corner runs out of moves
                // that do not repeat, too far ahead for the search to see.
                *liking = root.board.after(*effect).passed().step_count() as i32;
                continue;
            }
            if opening {
                *liking += chance.i32(0..=OPENING_CHANCE);
            }
            if holding && !effect.is_capture() && !root.board.after(*effect).jumpers().is_empty() {
                *liking -= self.task.style.holding;
            }
        }
    }
}
