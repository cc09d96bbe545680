//! Playing for the win: what Zen likes among moves that are about equally sound.
//!
//! A liking counts at the root alone. Inside the tree it would have Zen expect the opposite taste
//! of its opponent, and hide from every contact.

use super::{
    Search,
    node::{Depth, Node, Window},
    root::RootMove,
    tune,
};
use crate::Score;

const OPENING_TURNS: usize = 12;
/// The most that chance adds to a move in the opening, in hundredths of a piece.
const OPENING_CHANCE: i32 = 8;
/// From this count on, an exchange is what keeps the game alive.
const EXCHANGE_IS_DUE: u8 = 34;

impl Search<'_> {
    /// Varies the opening, and makes Zen slow to offer exchanges until it is ahead.
    pub(super) fn first_likings(&self, root: Node, moves: &mut [RootMove]) {
        let Some(seed) = self.task.seed else { return };
        let mut chance = fastrand::Rng::with_seed(seed);
        chance.shuffle(moves);
        let opening = self.task.game.moves().len() < OPENING_TURNS;
        let ahead = root.board.mover().len() > root.board.other().len();
        let holding = !ahead && root.quiet_turns < EXCHANGE_IS_DUE;
        for RootMove { effect, liking, .. } in moves {
            if opening {
                *liking += chance.i32(0..=OPENING_CHANCE);
            }
            if holding && !effect.is_capture() && !root.board.after(*effect).jumpers().is_empty() {
                *liking -= self.task.style.holding;
            }
        }
    }

    pub(super) fn is_time_for_traps(&self, depth: u32) -> bool {
        self.task.style.trapping > 0 && depth >= 3 && self.spent * 100.0 >= tune(22, 4) as f32
    }

    /// Adds to the liking of each move that is close enough to the best for its traps to count.
    pub(super) fn weigh_traps(&mut self, root: Node, moves: &mut [RootMove], depth: Depth) {
        let (best, most) = (moves[0].score, self.task.style.trapping);
        let sound = Window::above(best - tune(25, 10));
        for candidate in moves {
            if best.is_decisive() || self.spent > 0.7 {
                break;
            }
            let child = root.after(candidate.effect);
            if -self.search(child, depth - 1, sound.reversed()) > sound.alpha {
                candidate.liking += self.share_of_mistakes(child, depth - tune(24, 1), best, most);
            }
        }
    }

    /// Of the replies that look safe, the share that a deeper search punishes, as a part of `whole`.
    fn share_of_mistakes(&mut self, node: Node, depth: Depth, par: Score, whole: i32) -> i32 {
        let mut replies = Vec::new();
        node.board.for_each_effect(|reply| replies.push(node.after(reply)));
        let punished = Window::above(par + tune(23, 50));
        let (mut tempting, mut mistaken) = (0, 0);
        self.path.push(node.board, node.key());
        for reply in replies {
            if self.search(reply, tune(27, 1), punished) <= punished.alpha {
                tempting += 1;
                mistaken += i32::from(self.search(reply, depth, punished) > punished.alpha);
            }
        }
        self.path.pop(node.key());
        whole * mistaken / (tempting + 2)
    }
}
