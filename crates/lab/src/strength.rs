//! Quick matches that hold Zen's strength. They are seeded and count nodes, so they never vary.

use std::sync::atomic::AtomicBool;

use sholo_guti_engine::{
    Level, Limits, Master, Settings, Zen,
    endings::Endings,
    ugi::{Go, Player},
};
use sholo_guti_rules::Side;

use crate::{
    baseline::Baseline,
    level_endings::{drawn_positions, play_out},
    openings::{Openings, Set},
};

/// Zen's wins and losses against the baseline at a depth, from both sides of each opening.
fn wins_and_losses(level: Level, depth: u32, openings: usize) -> (usize, usize) {
    let mut zen = Zen::new(&Settings::playing(Endings::built_in()));
    let (mut baseline, stop) = (Baseline::with_table(1 << 20), AtomicBool::new(false));
    let limits = Limits { nodes: Some(10_000), ..Limits::default() };
    let go = Go { depth: Some(depth), ..Go::default() };
    let mut seeds = fastrand::Rng::with_seed(1);
    let (mut wins, mut losses) = (0, 0);
    for opening in Openings::new(Set::LevelTuning, 1).take(openings) {
        for side in Side::BOTH {
            let mut game = opening.clone();
            while game.outcome().is_none() {
                let mv = if game.position().turn() == side {
                    zen.search(&game, level, seeds.u64(..), limits, &stop, &mut |_| {})
                        .map(|found| found.best_move())
                } else {
                    baseline.search(&game, &go, &stop, &mut |_| {})
                };
                game.play(mv.unwrap()).unwrap();
            }
            let winner = game.outcome().unwrap().winner();
            wins += usize::from(winner == Some(side));
            losses += usize::from(winner == Some(!side));
        }
    }
    (wins, losses)
}

#[test]
fn zen_master_beats_a_two_turn_search_every_time() {
    assert_eq!(wins_and_losses(Level::Master, 2, 10), (20, 0));
}

#[test]
fn zen_master_beats_a_four_turn_search_most_times_and_never_loses() {
    let (wins, losses) = wins_and_losses(Level::Master, 4, 10);
    assert!(wins >= 14 && losses == 0, "+{wins} -{losses}");
}

#[test]
fn zen_calm_scores_between_a_quarter_and_a_half_against_a_one_turn_search() {
    let (wins, losses) = wins_and_losses(Level::Calm, 1, 50);
    assert!((50..=100).contains(&(100 + wins - losses)), "+{wins} -{losses}");
}

#[test]
fn zen_master_is_not_shut_in_with_one_piece_each() {
    let mut master = Master::new(&Settings::playing(Endings::built_in()));
    let in_a_triangle = "1T1/3/5/5/1S3/5/5/3/3 t 0".parse().unwrap();
    for start in drawn_positions(1, 1).take(10).chain([in_a_triangle]) {
        let game = play_out(&mut master, start, Side::T3rminators, 20_000);
        assert_ne!(game.outcome().unwrap().winner(), Some(Side::Soldiers), "{start}");
    }
}
