//! The engine's module. It runs in a worker, and `web/src/engine` is the other end.

mod clock;
pub mod findings;
mod state;
mod zstd;

use std::cell::{Cell, RefCell};

use sholo_guti_engine::{
    Aim, Budget, Level, Style,
    endings::{Class, Table},
    review::Review,
};
use sholo_guti_rules::Move;

use crate::{
    argument::Bytes,
    call::Result,
    game::{self, Moves, Start},
    json::Text,
};
use findings::{Analysis, Benchmark, Reviewed};
use state::State;

exports! { EngineCalls:
    /// A level's move in a game. Zen Master alone thinks by the clock, for so many milliseconds.
    fn zen_move(start: Start, moves: Moves, level: String, seed: u32, think_ms: u32) -> Text<Move>;
    /// The best lines from a game's position, and what the tables say of it.
    fn analyse(start: Start, moves: Moves, lines: u32, nodes: u32) -> Analysis;
    /// Begins a game's review, and answers for its final position.
    fn begin_review(start: Start, moves: Moves, nodes: u32) -> Reviewed;
    /// Answers for the position before the one that was reviewed last.
    fn review_earlier(nodes: u32) -> Reviewed;
    /// Takes in the table for so many pieces a side. If it is damaged, every table is dropped.
    fn add_table(mover: u32, other: u32, file: Bytes) -> ();
    /// The search of `sholo-guti bench`, with the tables at hand.
    fn bench(depth: u32) -> Benchmark;
}

thread_local! {
    static STATE: RefCell<State> = RefCell::default();
    static REVIEW: Cell<Option<Review>> = const { Cell::new(None) };
}

const GAME_OVER: &str = "the game is over";

fn zen_move(
    start: Start,
    moves: Moves,
    level: String,
    seed: u32,
    think_ms: u32,
) -> Result<Text<Move>> {
    let level = Level::from_code(&level).ok_or("there is no such level")?;
    let (game, seed, began) = (game::play(start, moves)?, u64::from(seed), clock::now());
    let time_spent = &|| ((clock::now() - began) / f64::from(think_ms)) as f32;
    let report = match level.handicap() {
        Some(handicap) => handicap.search(&game, seed),
        None => STATE.with_borrow_mut(|state| {
            let budget = Budget { time_spent, ..Budget::UNLIMITED };
            state.master(Style::PLAYING).search(&game, Aim::Play { seed }, budget, &mut |_| {})
        }),
    };
    Ok(Text(report.ok_or(GAME_OVER)?.best_move()))
}

fn analyse(start: Start, moves: Moves, lines: u32, nodes: u32) -> Result<Analysis> {
    let game = game::play(start, moves)?;
    STATE.with_borrow_mut(|state| {
        let (master, position) = (state.master(Style::NEUTRAL), game.position());
        let (aim, budget) = (Aim::Lines(lines as usize), Budget::nodes(nodes.into()));
        let report = master.search(&game, aim, budget, &mut |_| {}).ok_or(GAME_OVER)?;
        Ok(Analysis {
            depth: report.depth,
            lines: report.lines.iter().map(|line| findings::line(position.turn(), line)).collect(),
            ending: findings::ending(master.endings(), position, report.score()),
        })
    })
}

fn begin_review(start: Start, moves: Moves, nodes: u32) -> Result<Reviewed> {
    let game = game::play(start, moves)?;
    STATE.with_borrow_mut(|state| {
        let master = state.master(Style::NEUTRAL);
        master.clear();
        let review = Review::begin(master, game, Budget::nodes(nodes.into()));
        let answer = findings::reviewed(master.endings(), &review, None);
        REVIEW.set(Some(review));
        Ok(answer)
    })
}

fn review_earlier(nodes: u32) -> Result<Reviewed> {
    let mut review = REVIEW.take().ok_or("no review is under way")?;
    STATE.with_borrow_mut(|state| {
        let master = state.master(Style::NEUTRAL);
        let judged = review.step_back(master, Budget::nodes(nodes.into()));
        let judged = judged.ok_or("the review is done")?;
        let answer = findings::reviewed(master.endings(), &review, Some(&judged));
        REVIEW.set(Some(review));
        Ok(answer)
    })
}

fn add_table(mover: u32, other: u32, Bytes(file): Bytes) -> Result<()> {
    // A search that has one ending, and not those that it leads to, would shun the winning capture.
    let table = Table::read(Class { mover, other }, &file, zstd::decompress)
        .inspect_err(|_| STATE.set(State::default()))?;
    STATE.with_borrow_mut(|state| state.add(table));
    Ok(())
}

fn bench(depth: u32) -> Result<Benchmark> {
    STATE.with_borrow_mut(|state| {
        let (master, began) = (state.master(Style::PLAYING), clock::now());
        let nodes = sholo_guti_engine::bench::run(master, depth).try_into()?;
        Ok(Benchmark { nodes, ms: (clock::now() - began).round() as u32 })
    })
}
