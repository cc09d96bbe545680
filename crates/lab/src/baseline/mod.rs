//! The baseline: a plain alpha-beta engine that Zen is measured against.
//!
//! It is frozen. Results from different years compare only while it searches the same nodes, and
//! a test pins their number. For the same reason it shares no search code with the engine.

mod evaluation;
mod ordering;
mod search;
mod table;

use std::{sync::atomic::AtomicBool, time::Duration};

use sholo_guti_engine::ugi::{Go, Info, Player};
use sholo_guti_rules::{Clock, Game, Move, Side};

use search::{Budget, Search};
use table::Table;

const TABLE_BYTES: usize = 16 << 20;

pub struct Baseline {
    table: Table,
}

impl Baseline {
    pub fn new() -> Baseline {
        Baseline::with_table(TABLE_BYTES)
    }

    /// A small table is quick to clear, for many short searches that must not affect each other.
    pub fn with_table(bytes: usize) -> Baseline {
        Baseline { table: Table::new(bytes) }
    }

    /// What a search to `depth` finds, whatever was searched before.
    pub fn assess(&mut self, game: &Game, depth: u32) -> Info {
        let (go, mut last) = (Go { depth: Some(depth), ..Go::default() }, Info::default());
        self.new_game();
        self.search(game, &go, &AtomicBool::new(false), &mut |info| last = info);
        last
    }
}

impl Player for Baseline {
    fn name(&self) -> String {
        "Baseline".to_owned()
    }

    fn new_game(&mut self) {
        self.table.clear();
    }

    fn search(
        &mut self,
        game: &Game,
        go: &Go,
        stop: &AtomicBool,
        report: &mut dyn FnMut(Info),
    ) -> Option<Move> {
        let time = go.movetime.into_iter().chain(share_of_clock(go, game.position().turn())).min();
        let budget = Budget { depth: go.depth, nodes: go.nodes, time, stop };
        Search::new(&mut self.table, game, budget).deepen(report)
    }
}

/// Games are long, so a move gets a small share of the clock, and never nears a limit.
fn share_of_clock(go: &Go, side: Side) -> Option<Duration> {
    let (left, increment) = go.clock(side)?;
    Some((left / 40 + increment * 3 / 4).min(left / 2).min(Clock::FIRST_MOVE_LIMIT / 2))
}

#[cfg(test)]
mod tests;
