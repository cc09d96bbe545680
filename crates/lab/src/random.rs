//! An engine that plays random legal moves: the floor of every scale.

use std::{sync::atomic::AtomicBool, time::Instant};

use fastrand::Rng;
use sholo_guti_engine::ugi::{Go, Info, OptionSpec, OptionValue, Player};
use sholo_guti_rules::{Game, Move};

#[derive(Default)]
pub struct Random {
    seed: u64,
    rng: Rng,
}

impl Player for Random {
    fn name(&self) -> String {
        "Random".to_owned()
    }

    fn options(&self) -> Vec<OptionSpec> {
        vec![OptionSpec::seed()]
    }

    fn set_option(&mut self, _seed: &str, value: OptionValue) -> Result<(), String> {
        if let OptionValue::Number(seed) = value {
            self.seed = seed.unsigned_abs();
            self.new_game();
        }
        Ok(())
    }

    fn new_game(&mut self) {
        self.rng = if self.seed == 0 { Rng::new() } else { Rng::with_seed(self.seed) };
    }

    fn search(
        &mut self,
        game: &Game,
        _go: &Go,
        _stop: &AtomicBool,
        report: &mut dyn FnMut(Info),
    ) -> Option<Move> {
        let started = Instant::now();
        let chosen = self.rng.choice(game.position().legal_moves())?;
        report(Info { nodes: 1, time: started.elapsed(), pv: vec![chosen], ..Info::default() });
        Some(chosen)
    }
}
