//! Playing for the win: of moves that are about equally sound, Zen likes those that leave its
//! opponent the most ways to go wrong, and chance varies its openings.

use super::{
    Search,
    node::{Depth, Node, Window},
    root::RootMove,
    tune,
};

/// The opening lasts so many turns.
const OPENING_TURNS: usize = 12;
/// The most that chance adds to a move in the opening, in hundredths of a piece.
const OPENING_CHANCE: i32 = 8;

impl Search<'_> {
    pub(super) fn vary(&self, moves: &mut [RootMove]) {
        let Some(seed) = self.task.seed else { return };
        let mut chance = fastrand::Rng::with_seed(seed);
        chance.shuffle(moves);
        if self.task.game.moves().len() < OPENING_TURNS {
            moves
                .iter_mut()
                .for_each(|candidate| candidate.liking = chance.i32(0..=OPENING_CHANCE));
        }
    }

    pub(super) fn is_time_for_traps(&self, depth: u32) -> bool {
        self.task.style.trapping > 0 && depth >= 3 && self.spent * 100.0 >= tune(22, 4) as f32
    }

    pub(super) fn weigh_traps(&mut self, root: Node, moves: &mut [RootMove], depth: Depth) {
        let best = moves[0].score;
        if best.is_decisive() {
            return;
        }
        let most = self.task.style.trapping;
        for candidate in moves {
            if self.spent > 0.6 {
                break;
            }
            let child = root.after(candidate.effect);
            let sound = Window::above(best - most);
            if -self.search(child, depth - 1, sound.reversed()) <= sound.alpha {
                continue;
            }
            let (mut tempting, mut losing) = (0, 0);
            let mut replies = Vec::new();
            child.board.for_each_effect(|reply| replies.push(child.after(reply)));
            self.path.push(child.board, child.key());
            let punished = Window::above(best + tune(23, 40));
            for reply in replies {
                if self.search(reply, 0, punished) > punished.alpha {
                    continue;
                }
                tempting += 1;
                losing +=
                    i32::from(self.search(reply, depth - tune(24, 2), punished) > punished.alpha);
            }
            self.path.pop(child.key());
            candidate.liking += most * losing / tempting.max(1);
        }
    }
}
