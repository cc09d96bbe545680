//! Zen as a UGI player.

use std::{
    hash::{BuildHasher, RandomState},
    sync::atomic::AtomicBool,
    time::Instant,
};

use fastrand::Rng;
use sholo_guti_rules::{Game, Move};

use super::{Go, Info, OptionSpec, OptionValue, Player, Score, memory::has_room_for};
use crate::{GameClock, Level, Limits, Report, Settings, Zen};

const DEFAULT_LEVEL: Level = Level::Master;
const MAX_THREADS: i64 = 256;
const MAX_HASH_MIB: i64 = 4096;

pub struct ZenPlayer {
    settings: Settings,
    /// Absent only while it is rebuilt, so that two hash tables are never held at once.
    zen: Option<Zen>,
    level: Level,
    /// The `Seed` option, where 0 asks for fresh randomness.
    seed: u64,
}

impl ZenPlayer {
    pub fn new(settings: Settings) -> ZenPlayer {
        let zen = Some(Zen::new(&settings));
        ZenPlayer { settings, zen, level: DEFAULT_LEVEL, seed: 0 }
    }

    fn rebuild(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.zen = None;
        self.zen = Some(Zen::new(&self.settings));
    }

    /// The seed for this turn. With one seed for all, a level would overlook the same pieces all
    /// game.
    fn seed_for(&self, game: &Game) -> u64 {
        match self.seed {
            0 => RandomState::new().hash_one(()),
            seed => Rng::with_seed(seed << 32 | game.moves().len() as u64).u64(..),
        }
    }
}

impl Player for ZenPlayer {
    fn name(&self) -> String {
        format!("Zen {}", env!("CARGO_PKG_VERSION"))
    }

    fn options(&self) -> Vec<OptionSpec> {
        let levels = Vec::from_iter(Level::all().map(Level::code));
        vec![
            OptionSpec::combo("Level", DEFAULT_LEVEL.code(), &levels),
            OptionSpec::spin("Threads", self.settings.threads as i64, 1, MAX_THREADS),
            OptionSpec::spin("Hash", (self.settings.hash_bytes >> 20) as i64, 1, MAX_HASH_MIB),
            OptionSpec::seed(),
        ]
    }

    fn set_option(&mut self, name: &str, value: OptionValue) -> Result<(), String> {
        let Settings { hash_bytes, threads, .. } = self.settings;
        match (name, value) {
            ("Level", OptionValue::Text(code)) => {
                self.level = Level::from_code(&code).ok_or(format!("there is no level {code}"))?;
            }
            ("Threads", OptionValue::Number(count)) => {
                if count as usize > threads && !has_room_for(0, count as usize) {
                    return Err(format!(
                        "no memory for {count} threads, so Threads stays {threads}"
                    ));
                }
                self.rebuild(|to| to.threads = count as usize);
            }
            ("Hash", OptionValue::Number(mib)) => {
                let bytes = (mib as usize).saturating_mul(1 << 20);
                if bytes > hash_bytes && !has_room_for(bytes, threads) {
                    let kept = hash_bytes >> 20;
                    return Err(format!("no memory for {mib} MiB, so Hash stays {kept}"));
                }
                self.rebuild(|to| to.hash_bytes = bytes);
            }
            (OptionSpec::SEED, OptionValue::Number(seed)) => self.seed = seed.unsigned_abs(),
            (name, _) => unreachable!("{name} is offered but not handled"),
        }
        Ok(())
    }

    fn new_game(&mut self) {
        self.zen.iter_mut().for_each(Zen::clear);
    }

    fn search(
        &mut self,
        game: &Game,
        go: &Go,
        stop: &AtomicBool,
        report: &mut dyn FnMut(Info),
    ) -> Option<Move> {
        let (started, seed) = (Instant::now(), self.seed_for(game));
        let clock = go.clock(game.position().turn());
        let clock = clock.map(|(remaining, increment)| GameClock { remaining, increment });
        let limits = Limits { depth: go.depth, nodes: go.nodes, movetime: go.movetime, clock };
        let mut last_sent = None;
        let mut send_if_new = |found: &Report| {
            if last_sent.as_ref() != Some(found) {
                report(info(found, started));
                last_sent = Some(found.clone());
            }
        };
        let found =
            self.zen.as_mut()?.search(game, self.level, seed, limits, stop, &mut send_if_new)?;
        send_if_new(&found);
        Some(found.best_move())
    }
}

fn info(report: &Report, started: Instant) -> Info {
    let score = report.score();
    Info {
        depth: report.depth,
        score: score.mate().map_or(Score::Cp(score.hundredths()), Score::Mate),
        nodes: report.nodes,
        time: started.elapsed(),
        pv: report.lines[0].moves.clone(),
    }
}
