//! The engine's module. It runs in a worker, and `web/src/engine` is the other end.

mod clock;
mod desk;
mod findings;
mod unpack;

use std::cell::{Cell, RefCell};

use sholo_guti_engine::{
    Aim, Budget, Style, bench, calm,
    endings::{Class, Table},
    review::Review,
};

use crate::{
    exchange::{answer, answer_lines},
    json::{list, object, quoted},
    question,
};
use desk::Desk;

thread_local! {
    static DESK: RefCell<Desk> = RefCell::default();
    static REVIEW: Cell<Option<Review>> = const { Cell::new(None) };
}

const GAME_OVER: &str = "the game is over";

/// Zen Calm's move in a game.
#[unsafe(no_mangle)]
pub extern "C" fn calm_move(seed: u32) -> isize {
    answer_lines(|[start, moves]| {
        let report = calm::search(&question::game(start, moves)?, seed.into());
        Ok(quoted(report.ok_or(GAME_OVER)?.best_move()))
    })
}

/// Zen Master's move in a game, within so many milliseconds.
#[unsafe(no_mangle)]
pub extern "C" fn master_move(seed: u32, think_ms: f64) -> isize {
    answer_lines(|[start, moves]| {
        let (game, began) = (question::game(start, moves)?, clock::now());
        let time_spent = &|| ((clock::now() - began) / think_ms) as f32;
        let (aim, budget) =
            (Aim::Play { seed: seed.into() }, Budget { time_spent, ..Budget::UNLIMITED });
        let report = DESK.with_borrow_mut(|desk| {
            desk.master(Style::PLAYING).search(&game, aim, budget, &mut |_| {})
        });
        Ok(quoted(report.ok_or(GAME_OVER)?.best_move()))
    })
}

/// The best lines from a game's position, and what the tables say of it.
#[unsafe(no_mangle)]
pub extern "C" fn analyse(lines: usize, nodes: u32) -> isize {
    answer_lines(|[start, moves]| {
        let game = question::game(start, moves)?;
        DESK.with_borrow_mut(|desk| {
            let (master, position) = (desk.master(Style::NEUTRAL), game.position());
            let report =
                master.search(&game, Aim::Lines(lines), Budget::nodes(nodes.into()), &mut |_| {});
            let report = report.ok_or(GAME_OVER)?;
            let lines = report.lines.iter().map(|line| findings::line(position.turn(), line));
            Ok(object(&[
                ("depth", report.depth.to_string()),
                ("lines", list(lines)),
                ("ending", findings::ending(master.endings(), position)),
            ]))
        })
    })
}

/// Begins a game's review, and answers for its final position.
#[unsafe(no_mangle)]
pub extern "C" fn begin_review(nodes: u32) -> isize {
    answer_lines(|[start, moves]| {
        let game = question::game(start, moves)?;
        DESK.with_borrow_mut(|desk| {
            let master = desk.master(Style::NEUTRAL);
            master.clear();
            let review = Review::begin(master, game, Budget::nodes(nodes.into()));
            let answer = findings::reviewed(master.endings(), &review, None);
            REVIEW.set(Some(review));
            Ok(answer)
        })
    })
}

/// Answers for the position before the one that was reviewed last.
#[unsafe(no_mangle)]
pub extern "C" fn review_earlier(nodes: u32) -> isize {
    answer(|_| {
        let mut review = REVIEW.take().ok_or("no review is under way")?;
        DESK.with_borrow_mut(|desk| {
            let master = desk.master(Style::NEUTRAL);
            let judged = review.step_back(master, Budget::nodes(nodes.into()));
            let judged = judged.ok_or("the review is done")?;
            let answer = findings::reviewed(master.endings(), &review, Some(&judged));
            REVIEW.set(Some(review));
            Ok(answer)
        })
    })
}

/// Takes in a table's file. A fault drops every table, since a search that has one ending and not
/// those that it leads to would shun the winning capture.
#[unsafe(no_mangle)]
pub extern "C" fn add_table(mover: u32, other: u32) -> isize {
    answer(|file| {
        match Table::read(Class { mover, other }, file, unpack::decompress) {
            Ok(table) => DESK.with_borrow_mut(|desk| desk.add(table)),
            Err(fault) => {
                DESK.take();
                return Err(fault.into());
            }
        }
        Ok(true.to_string())
    })
}

/// The search of `sholo-guti bench`, with the tables at hand.
#[unsafe(no_mangle)]
pub extern "C" fn bench(depth: u32) -> isize {
    answer(|_| {
        DESK.with_borrow_mut(|desk| {
            let (master, began) = (desk.master(Style::PLAYING), clock::now());
            let nodes = bench::run(master, depth);
            Ok(object(&[("nodes", nodes.to_string()), ("ms", (clock::now() - began).to_string())]))
        })
    })
}
