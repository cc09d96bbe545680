//! The player behind the lower levels. It errs as a person does.
//!
//! It never picks a move at random. It plays the best move on the board as it sees it, and it goes
//! wrong by overlooking a jump, by not looking far enough, or by weighing too few moves.

mod judgement;
mod lookahead;
mod perception;

use std::cmp::{Ordering, Reverse};

use fastrand::Rng;
use sholo_guti_rules::{Board, Effect, Game};

use crate::{Line, Report, Score};
pub(crate) use judgement::is_far_ahead;
use lookahead::Lookahead;
use perception::Perception;

/// The most random noise in a score, in hundredths of a piece. It varies the games.
const NOISE: i32 = 16;

/// How well a fallible player sees. These are all counts, so it is the same on any machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skill {
    /// The turns that it looks ahead. It follows captures beyond them.
    pub depth: u32,
    /// How many moves it looks ahead from: those that seem best at a glance.
    pub candidates: usize,
    /// Of a thousand jumps that could answer its move, how many it overlooks.
    pub misses_threats: u32,
    /// Of a thousand jumps further on in a chain or a line, how many it overlooks.
    pub misses_later: u32,
    /// How many more threats in a thousand it overlooks for each turn without a capture, in a level
    /// game. It tires much faster when it is lost, and so does not run about.
    pub tires: u32,
}

impl Skill {
    /// Looks four turns ahead from every move, and overlooks nothing.
    pub(crate) const FLAWLESS: Skill =
        Skill { depth: 4, candidates: usize::MAX, misses_threats: 0, misses_later: 0, tires: 0 };

    /// The skill in one position. A player that is far ahead takes care, and looks further.
    fn at(self, board: Board, quiet_turns: u8) -> Skill {
        if is_far_ahead(board) {
            let depth = self.depth.max(3);
            let (misses_threats, misses_later) = (self.misses_threats / 6, self.misses_later / 8);
            return Skill { depth, candidates: usize::MAX, misses_threats, misses_later, ..self };
        }
        let pace = match board.mover().len().cmp(&board.other().len()) {
            Ordering::Greater => 0,
            Ordering::Equal => 1,
            Ordering::Less if is_far_ahead(board.passed()) => 40,
            Ordering::Less => 2,
        };
        let lapses = self.tires * pace * u32::from(quiet_turns);
        Skill { misses_threats: self.misses_threats + lapses, ..self }
    }
}

/// A legal move, with its score as the player sees it.
struct Candidate {
    effect: Effect,
    score: Score,
    /// What the player's taste adds to the score, in hundredths of a piece.
    bias: i32,
}

/// Chooses a move, with the score as the player sees it. Returns `None` if the game is over.
pub fn search(game: &Game, skill: Skill, seed: u64) -> Option<Report> {
    if game.outcome().is_some() {
        return None;
    }
    let (board, quiet_turns) = (game.position().board(), game.position().quiet_turns());
    let (skill, mut rng) = (skill.at(board, quiet_turns), Rng::with_seed(seed));
    let perception = Perception::new(skill.misses_threats, skill.misses_later, &mut rng);
    let mut lookahead = Lookahead::new(perception, is_far_ahead(board));

    let mut candidates = Vec::new();
    board.for_each_effect(|effect| {
        let next = board.after(effect);
        let bias = judgement::approach(effect, next.mover()) + rng.i32(0..NOISE);
        let score = lookahead.score(next, 0, -Score::INFINITE);
        candidates.push(Candidate { effect, score, bias });
    });
    let repeats = |it: &Candidate| {
        !it.effect.is_capture()
            && board.path(it.effect).is_some_and(|mv| game.loses_by_repetition(mv))
    };
    if !candidates.iter().all(repeats) {
        candidates.retain(|it| !repeats(it));
    }
    candidates.sort_by_key(|it| Reverse(it.score.biased(it.bias)));
    candidates.truncate(skill.candidates);

    let mut best = &candidates[0];
    let mut best_score = -Score::INFINITE;
    for candidate in &candidates {
        let Candidate { effect, bias, .. } = *candidate;
        let to_beat = best_score.biased(-bias);
        let score = lookahead.score(board.after(effect), skill.depth - 1, to_beat);
        if score > to_beat {
            (best, best_score) = (candidate, score.biased(bias));
        }
    }
    let line = Line { score: best_score.biased(-best.bias), moves: vec![board.path(best.effect)?] };
    Some(Report { depth: skill.depth, nodes: lookahead.nodes, lines: vec![line] })
}
