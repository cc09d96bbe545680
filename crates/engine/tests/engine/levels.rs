use std::{collections::HashSet, sync::atomic::AtomicBool, time::Duration};

use sholo_guti_engine::{Level, Limits, Settings, Zen, endings::Endings};
use sholo_guti_rules::{Game, Move, Position, Side};

use crate::{THICKET, game, play_out};

fn below_master() -> impl Iterator<Item = Level> {
    Level::all().filter(|&level| level != Level::Master)
}

fn choice(level: Level, game: &Game, seed: u64) -> Move {
    level.handicap().unwrap().search(game, seed).unwrap().best_move()
}

fn times_in_200(level: Level, game: &Game, mv: &str) -> usize {
    (0..200).filter(|&seed| choice(level, game, seed).to_string() == mv).count()
}

#[test]
fn a_level_plays_the_same_whatever_the_limit_and_whatever_was_searched_before() {
    let game = game(&Position::START.to_string(), "b4-a5 d6-e5");
    let (mut zen, stop) =
        (Zen::new(&Settings::playing(Endings::built_in())), AtomicBool::new(true));
    let none = Limits { nodes: Some(1), movetime: Some(Duration::ZERO), ..Limits::default() };
    for level in below_master() {
        zen.choose(&game, Level::Master, 1, Duration::from_millis(1));
        let report = zen.search(&game, level, 7, none, &stop, &mut |_| {});
        assert_eq!(report, level.handicap().unwrap().search(&game, 7));
    }
}

#[test]
fn every_level_varies_its_opening() {
    for level in below_master() {
        let moves = (0..40).map(|seed| choice(level, &Game::new(), seed).to_string());
        assert!(moves.collect::<HashSet<_>>().len() > 1, "{level:?}");
    }
}

#[test]
fn no_level_loses_by_a_repetition_that_it_can_avoid() {
    let game = game(&Position::START.to_string(), "b4-a5 d6-e5 a5-b4 e5-d6 b4-a5 d6-e5 a5-b4");
    for level in below_master() {
        assert_eq!(times_in_200(level, &game, "e5-d6"), 0, "{level:?}");
    }
}

#[test]
fn calm_seldom_hangs_a_piece_and_now_and_then_misses_a_two_for_one() {
    let hanging = times_in_200(Level::Calm, &game("TTT/3/5/2T2/5/2S2/5/3/SSS s 0", ""), "c4-c5");
    assert!(hanging < 20, "{hanging}");
    let shots = times_in_200(Level::Calm, &game("TTT/3/5/2TT1/5/SSS2/2S2/1S1/3 s 0", ""), "c4-c5");
    assert!((80..180).contains(&shots), "{shots}");
}

#[test]
fn calm_takes_the_longer_chain() {
    assert_eq!(
        times_in_200(Level::Calm, &game("TTT/3/5/3T1/2T2/1TS2/5/3/SSS s 0", ""), "c4xc6xe6"),
        200
    );
}

#[test]
fn every_level_answers_in_a_thicket() {
    for level in below_master() {
        let mut thicket = game(THICKET, "");
        thicket.play(choice(level, &thicket, 1)).unwrap();
    }
}

#[test]
fn calm_beats_random_moves() {
    let mut chance = fastrand::Rng::with_seed(3);
    let mut wins = 0;
    for calm in Side::BOTH.repeat(50) {
        let end = play_out(Game::new(), usize::MAX, |game| match game.position() {
            position if position.turn() == calm => choice(Level::Calm, game, chance.u64(..)),
            position => chance.choice(position.legal_moves()).unwrap(),
        });
        wins += usize::from(end.outcome().unwrap().winner() == Some(calm));
    }
    assert!(wins >= 90, "{wins}");
}
