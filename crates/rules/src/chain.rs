//! Chains of jumps: walking them by path, and by effect with equal chains merged.

use std::collections::BTreeSet;

use crate::{Board, Effect, Move, Point, Points, geometry::JUMPABLE};

/// A piece in the middle of a capture. It has left its starting point.
#[derive(Clone, Copy)]
pub struct Chain {
    pub at: Point,
    pub enemies: Points,
    /// Includes `at`, which the piece leaves with its next jump.
    pub empty: Points,
}

impl Chain {
    #[inline(always)]
    pub fn start(board: Board, from: Point) -> Chain {
        Chain { at: from, enemies: board.other(), empty: board.empty() | from }
    }

    /// The enemies that the piece can jump next.
    #[inline(always)]
    pub fn victims(self) -> Points {
        // A victim is half as many bits away as its landing point. So take the 25 bits around
        // the piece and pack every second one: each empty point falls onto its victim.
        let at = self.at.bit();
        let mut window = (self.empty.bits() << 12 >> at) & 0x0155_5555;
        window = (window | window >> 1) & 0x3333_3333;
        window = (window | window >> 2) & 0x0f0f_0f0f;
        window = (window | window >> 4) & 0x00ff_00ff;
        window = (window | window >> 8) & 0x0000_ffff;
        Points::from_valid_bits(window << at >> 6 & JUMPABLE[at] & self.enemies.bits())
    }

    #[inline(always)]
    pub fn jump(self, victim: Point) -> Chain {
        let at = self.at.behind(victim);
        Chain { at, enemies: self.enemies ^ victim, empty: self.empty | victim }
    }

    /// Visits every way to finish the chain, as `path` grown to its end.
    pub fn for_each_path(self, path: Move, visit: &mut impl FnMut(Move)) {
        let victims = self.victims();
        if victims.is_empty() {
            visit(path);
        }
        for victim in victims {
            let next = self.jump(victim);
            next.for_each_path(path.then(next.at), visit);
        }
    }

    /// A path that takes every enemy but `survivors` and ends on `to`.
    pub fn path_to(self, to: Point, survivors: Points) -> Option<Move> {
        fn extend(chain: Chain, path: Move, goal: (Point, Points)) -> Option<Move> {
            if (chain.at, chain.enemies) == goal {
                return Some(path);
            }
            (chain.victims() - goal.1).into_iter().find_map(|victim| {
                let next = chain.jump(victim);
                extend(next, path.then(next.at), goal)
            })
        }
        let too_long = (self.enemies - survivors).len() > crate::PIECES_A_SIDE;
        if too_long { None } else { extend(self, Move::lifted(self.at), (to, survivors)) }
    }
}

/// Walks one piece's chains and reports each effect once.
pub struct Merger<Visit> {
    from: Point,
    enemies: Points,
    /// Two paths take the same pieces only by going round a loop in opposite ways. So a chain is
    /// remembered only once it has crossed itself, which few do, and the set seldom allocates.
    looped: Option<BTreeSet<Effect>>,
    visit: Visit,
}

impl<Visit: FnMut(Effect)> Merger<Visit> {
    #[inline(always)]
    pub fn walk(board: Board, from: Point, visit: Visit) {
        let mut merger = Merger { from, enemies: board.other(), looped: None, visit };
        let start = Chain::start(board, from);
        for victim in start.victims() {
            let chain = start.jump(victim);
            // Most captures are a single jump, and need no call.
            if chain.victims().is_empty() {
                (merger.visit)(Effect::new(from, chain.at, victim.into()));
            } else {
                merger.go_on(chain, from.into(), false);
            }
        }
    }

    fn go_on(&mut self, chain: Chain, visited: Points, crossed: bool) {
        let effect = Effect::new(self.from, chain.at, self.enemies ^ chain.enemies);
        let crossed = crossed || visited.contains(chain.at);
        if crossed && !self.looped.get_or_insert_default().insert(effect) {
            return;
        }
        let victims = chain.victims();
        if victims.is_empty() {
            (self.visit)(effect);
        }
        for victim in victims {
            self.go_on(chain.jump(victim), visited | chain.at, crossed);
        }
    }
}
