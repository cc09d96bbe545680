//! How games end on the board, by resignation, and in the ratings.

use std::collections::HashMap;

use proptest::prelude::*;
use sholo_guti_rules::{
    Game, Outcome, Reason,
    Side::{self, Soldiers, T3rminators},
};

use crate::{START, chance, game, mv, plain};

fn win(winner: Side, reason: Reason) -> Outcome {
    Outcome::Decisive { winner, reason }
}

#[test]
fn the_draw_comes_after_forty_turns_which_is_twenty_each() {
    // Two lone pieces walk loops of different lengths, so that no position comes three times.
    let loops = [&["a1", "c1", "e1", "d2", "c2", "b2"][..], &["a9", "c9", "c8", "c7", "b8"]];
    let mut walk = game("T2/3/5/5/5/5/5/3/S2 s 0", "");
    for turn in 0..40 {
        assert_eq!(walk.outcome(), None, "after {turn} turns");
        let (points, step) = (loops[turn % 2], turn / 2);
        let [from, to] = [step, step + 1].map(|step| points[step % points.len()]);
        walk.play(mv(&format!("{from}-{to}"))).unwrap();
    }
    assert_eq!(walk.outcome(), Some(Outcome::Draw));
}

#[test]
fn the_start_is_an_occurrence_and_the_side_that_repeats_loses() {
    let mut played = game(START, "b4-a5 d6-e5 a5-b4");
    assert!(!played.loses_by_repetition(mv("e5-d6")));
    for text in ["e5-d6", "b4-a5", "d6-e5", "a5-b4"] {
        played.play(mv(text)).unwrap();
    }
    assert!(played.loses_by_repetition(mv("e5-d6")));
    assert!(!played.loses_by_repetition(mv("e5-d5")));
    played.play(mv("e5-d6")).unwrap();
    assert_eq!(played.outcome(), Some(win(Soldiers, Reason::Repetition)));
}

#[test]
fn a_game_set_up_at_its_end_is_over() {
    for (start, outcome) in [
        ("3/3/5/5/2S2/5/5/3/3 t 0", win(Soldiers, Reason::CapturedAll)),
        ("3/3/5/5/2S2/5/5/3/3 s 0", win(Soldiers, Reason::CapturedAll)),
        ("3/3/5/5/5/5/2S2/S2/TSS t 40", win(Soldiers, Reason::Blocked)),
        ("T2/3/5/5/5/5/5/3/S2 s 40", Outcome::Draw),
    ] {
        assert_eq!(game(start, "").outcome(), Some(outcome), "{start}");
    }
}

#[test]
fn resigning_before_ones_own_first_move_abandons_the_game() {
    let resignations = |moves| Side::BOTH.map(|side| game(START, moves).resignation(side));
    let [soldiers_lose, t3rminators_lose] = Side::BOTH.map(|side| win(!side, Reason::Resigned));
    assert_eq!(resignations(""), [Outcome::Abandoned; 2]);
    assert_eq!(resignations("b4-a5"), [soldiers_lose, Outcome::Abandoned]);
    assert_eq!(resignations("b4-a5 d6-e5"), [soldiers_lose, t3rminators_lose]);
}

#[test]
fn a_win_gains_six_and_a_loss_costs_three() {
    let changes = |outcome: Outcome| Side::BOTH.map(|side| outcome.rating_change(side));
    assert_eq!(changes(win(T3rminators, Reason::Time)), [-3, 6]);
    assert_eq!(changes(Outcome::Draw), [0, 0]);
    assert_eq!(changes(Outcome::Abandoned), [0, 0]);
}

/// The four ends, worked out from the whole history with the plain generator.
fn plain_outcome(game: &Game) -> Option<Outcome> {
    let mut occurrences = HashMap::new();
    for position in game.positions() {
        *occurrences.entry((plain::pieces(position), position.turn())).or_insert(0) += 1;
    }
    let (last, mover) = (game.position(), !game.position().turn());
    let quiet = game.moves().iter().rev().take_while(|mv| !mv.is_capture()).count();
    let before = if quiet == game.moves().len() { game.start().quiet_turns().into() } else { 0 };
    if last.pieces(!mover).is_empty() {
        Some(win(mover, Reason::CapturedAll))
    } else if plain::moves(&last).is_empty() {
        Some(win(mover, Reason::Blocked))
    } else if occurrences.values().any(|&count| count == 3) {
        Some(win(!mover, Reason::Repetition))
    } else {
        (before + quiet == 40).then_some(Outcome::Draw)
    }
}

proptest! {
    #![proptest_config(chance::seeded(500))]

    #[test]
    fn random_games_end_as_the_rules_say(game in chance::games()) {
        prop_assume!(!game.moves().is_empty());
        prop_assert_eq!(game.outcome(), plain_outcome(&game));
    }
}
