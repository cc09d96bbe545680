//! Every level behind one call, on a real clock.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use sholo_guti_rules::{Game, Move};

use crate::{Aim, Budget, Level, Limits, Master, Report, Settings};

/// An engine that plays at any level. Keep one for each thread that searches.
pub struct Zen {
    master: Master,
}

impl Zen {
    pub fn new(settings: &Settings) -> Zen {
        Zen { master: Master::new(settings) }
    }

    /// Clears what earlier searches left behind.
    pub fn clear(&mut self) {
        self.master.clear();
    }

    /// Chooses a move within `think`, varied by `seed`. Returns `None` if the game is over.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        think: Duration,
    ) -> Option<Move> {
        let limits = Limits { movetime: Some(think), ..Limits::default() };
        let report = self.search(game, level, seed, limits, &AtomicBool::new(false), &mut |_| {});
        report.map(|report| report.best_move())
    }

    /// Searches until a limit is reached or `stop` is set, and calls `on_depth` after each depth.
    /// The report that it returns may be later than the last of those. Returns `None` if the game
    /// is over.
    pub fn search(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        limits: Limits,
        stop: &AtomicBool,
        on_depth: &mut dyn FnMut(&Report),
    ) -> Option<Report> {
        if let Some(handicap) = level.handicap() {
            return handicap.search(game, seed);
        }
        let (start, time) = (Instant::now(), limits.time(game));
        let time_spent = &|| match time {
            _ if stop.load(Relaxed) => 1.0,
            Some(time) => start.elapsed().div_duration_f32(time.max(Duration::from_nanos(1))),
            None => 0.0,
        };
        let Limits { depth, nodes, clock, .. } = limits;
        let budget = Budget { depth, nodes, time_spent, saves_time: clock.is_some() };
        self.master.search(game, Aim::Play { seed }, budget, on_depth)
    }
}
