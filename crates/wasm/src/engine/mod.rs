//! The engine's module. It runs in a worker, and `web/src/platform/engine` is the other end.

mod findings;
mod reviews;
mod zstd;

use sholo_guti_engine::{
    Aim, Budget, Level, Master, Settings, Style,
    endings::{Class, Endings, Table},
    review::{self, Review},
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    answer::{Result, answer},
    game,
};
use findings::{Analysis, Benchmark};
use reviews::{Choices, Reviewed, Step};

#[wasm_bindgen]
extern "C" {
    /// Milliseconds from some fixed moment.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// The engine, with what it keeps between calls.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    endings: Endings,
    /// One at a time, since each has a large hash table and a phone has little memory.
    master: Option<(Style, Master)>,
    review: Option<Review>,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Engine {
        Engine::default()
    }

    /// A level's move in a game. Zen Master alone thinks by the clock, for so many milliseconds.
    #[wasm_bindgen(js_name = zenMove)]
    pub fn zen_move(
        &mut self,
        start: &str,
        #[wasm_bindgen(unchecked_param_type = "readonly Move[]")] moves: Vec<String>,
        level: &str,
        seed: u32,
        think_ms: f64,
    ) -> Result<String> {
        let level =
            Level::from_code(level).ok_or_else(|| JsError::new("there is no such level"))?;
        let (game, seed, began) = (game::play(start, &moves)?, u64::from(seed), now());
        let time_spent = &|| ((now() - began) / think_ms) as f32;
        let report = match level.handicap() {
            Some(handicap) => handicap.search(&game, seed),
            None => {
                let budget = Budget { time_spent, ..Budget::UNLIMITED };
                self.master(Style::PLAYING).search(&game, Aim::Play { seed }, budget, &mut |_| {})
            }
        };
        Ok(report.ok_or_else(game_over)?.best_move().to_string())
    }

    /// The best lines from a game's position, and what the tables say of it.
    pub fn analyse(
        &mut self,
        start: &str,
        #[wasm_bindgen(unchecked_param_type = "readonly Move[]")] moves: Vec<String>,
        lines: usize,
        nodes: u32,
    ) -> Result<Ts<Analysis>> {
        let game = game::play(start, &moves)?;
        let (master, position) = (self.master(Style::NEUTRAL), game.position());
        let (aim, budget) = (Aim::Lines(lines), Budget::nodes(nodes.into()));
        let report = master.search(&game, aim, budget, &mut |_| {}).ok_or_else(game_over)?;
        answer(Analysis {
            depth: report.depth,
            lines: report.lines.iter().map(|line| findings::line(position.turn(), line)).collect(),
            ending: findings::ending(master.endings(), position, report.score()),
        })
    }

    /// Begins a game's review, and answers for its final position. Only tests give `nodes`.
    #[wasm_bindgen(js_name = beginReview)]
    pub fn begin_review(
        &mut self,
        start: &str,
        #[wasm_bindgen(unchecked_param_type = "readonly Move[]")] moves: Vec<String>,
        #[wasm_bindgen(unchecked_param_type = "Side | null")] reader: Option<String>,
        nodes: Option<u32>,
    ) -> Result<Ts<Reviewed>> {
        let (game, reader) = (game::play(start, &moves)?, reader.map(|side| side.parse()));
        let review = Review::new(game, reader.transpose()?, &self.endings, review_nodes(nodes));
        answer(reviews::last(&self.endings, self.review.insert(review)))
    }

    /// Judges one more move of the review.
    #[wasm_bindgen(js_name = reviewNext)]
    pub fn review_next(&mut self) -> Result<Ts<Step>> {
        let step = self.review.as_mut().and_then(|review| reviews::step(&self.endings, review));
        answer(step.ok_or_else(|| JsError::new("no review is under way"))?)
    }

    /// Every move of a game's position, and what comes of it. Only tests give `nodes`.
    pub fn choices(
        &self,
        start: &str,
        #[wasm_bindgen(unchecked_param_type = "readonly Move[]")] moves: Vec<String>,
        nodes: Option<u32>,
    ) -> Result<Ts<Choices>> {
        let game = game::play(start, &moves)?;
        answer(Choices::of(&review::choices(&game, &self.endings, review_nodes(nodes))))
    }

    /// Takes in the table for so many pieces a side. If it is damaged, every table is dropped.
    #[wasm_bindgen(js_name = addTable)]
    pub fn add_table(&mut self, mover: u32, other: u32, file: &[u8]) -> Result<()> {
        self.master = None;
        // A search that has one ending, and not those that it leads to, would shun the winning capture.
        let table = Table::read(Class { mover, other }, file, zstd::decompress)
            .inspect_err(|_| self.endings = Endings::default())?;
        self.endings.insert(table);
        Ok(())
    }

    /// The search of `sholo-guti bench`, with the tables at hand.
    pub fn bench(&mut self, depth: u32) -> Result<Ts<Benchmark>> {
        let (master, began) = (self.master(Style::PLAYING), now());
        let nodes = sholo_guti_engine::bench::run(master, depth).try_into()?;
        answer(Benchmark { nodes, ms: (now() - began).round() as u32 })
    }

    fn master(&mut self, style: Style) -> &mut Master {
        self.master.take_if(|(held, _)| *held != style);
        let settings = || Settings { style, ..Settings::neutral(self.endings.clone()) };
        &mut self.master.get_or_insert_with(|| (style, Master::new(&settings()))).1
    }
}

fn review_nodes(nodes: Option<u32>) -> u64 {
    nodes.map_or(review::NODES, u64::from)
}

fn game_over() -> JsError {
    JsError::new("the game is over")
}
