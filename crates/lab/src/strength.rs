//! Quick matches that hold Zen's strength. They are seeded and count nodes, so they never vary.

use sholo_guti_engine::{Level, Master, Settings, endings::Endings};
use sholo_guti_rules::Side;

use crate::{
    ladder::{Duellist, Model, Results, duel},
    level_endings::{drawn_positions, play_out},
    openings::{Openings, Set},
};

/// Zen's wins and losses against the baseline at a depth, from both sides of each opening.
fn wins_and_losses(level: Level, depth: u32, openings: usize) -> (usize, usize) {
    let openings = Vec::from_iter(Openings::new(Set::LevelTuning, 1).take(openings));
    let baseline = Duellist::Model(Model::Flawless { depth });
    let Results { wins, losses, .. } = duel(Duellist::level(level, 10_000), baseline, &openings);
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
