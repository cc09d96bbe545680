//! Which jumps a fallible player notices while it thinks about one turn.
//!
//! That depends on the piece jumped and on how far ahead, not on the move being weighed. Otherwise
//! the player would always pick the move whose danger it happened to miss.

use fastrand::Rng;
use sholo_guti_rules::{Board, Effect, Point, Points};

/// The turns ahead that have blind spots of their own. Later turns share the last one's.
const TURNS: usize = 12;

/// The points on which a jump goes unnoticed, on one turn of the lookahead.
#[derive(Clone, Copy)]
struct BlindSpots {
    first_jump: Points,
    further_jumps: Points,
}

pub struct Perception([BlindSpots; TURNS]);

impl Perception {
    /// Draws the blind spots. The first jump of the reply is missed `threats` times in a thousand,
    /// and any other jump `later` times.
    pub fn new(threats: u32, later: u32, rng: &mut Rng) -> Perception {
        let mut missed = |per_mille: u32| -> Points {
            Point::ALL.into_iter().filter(|_| rng.u32(0..1000) < per_mille).collect()
        };
        Perception(std::array::from_fn(|turn| BlindSpots {
            first_jump: missed(if turn == 0 { threats } else { later }),
            further_jumps: missed(later),
        }))
    }

    /// The part of a capture that is noticed, `ply` turns from now: its jumps up to the first that
    /// is missed. `None` if that is the very first.
    pub fn noticed(&self, board: Board, capture: Effect, ply: usize) -> Option<Effect> {
        let BlindSpots { first_jump, further_jumps } = self.0[(ply - 1).min(TURNS - 1)];
        if (capture.captured() & (first_jump | further_jumps)).is_empty() {
            return Some(capture);
        }
        let chain = board.path(capture)?;
        let is_seen = |&(jump, victim): &(usize, Point)| {
            !if jump == 0 { first_jump } else { further_jumps }.contains(victim)
        };
        let seen: Points = chain.jumped().enumerate().take_while(is_seen).map(|it| it.1).collect();
        let landing = chain.path()[seen.len() as usize];
        (!seen.is_empty()).then(|| Effect::new(capture.from(), landing, seen))
    }
}
