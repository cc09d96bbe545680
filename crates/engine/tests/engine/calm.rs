use sholo_guti_engine::calm;
use sholo_guti_rules::{Game, Position, Side};

use crate::{THICKET, game, play_out};

fn times_in_200(game: &Game, mv: &str) -> usize {
    (0..200).filter(|&seed| calm::search(game, seed).unwrap().best_move().to_string() == mv).count()
}

#[test]
fn it_never_loses_by_a_repetition_that_it_can_avoid() {
    let game = game(&Position::START.to_string(), "b4-a5 d6-e5 a5-b4 e5-d6 b4-a5 d6-e5 a5-b4");
    assert_eq!(times_in_200(&game, "e5-d6"), 0);
}

#[test]
fn it_seldom_hangs_a_piece_and_now_and_then_misses_a_two_for_one() {
    let hanging = times_in_200(&game("TTT/3/5/2T2/5/2S2/5/3/SSS s 0", ""), "c4-c5");
    assert!(hanging < 20, "{hanging}");
    let shots = times_in_200(&game("TTT/3/5/2TT1/5/SSS2/2S2/1S1/3 s 0", ""), "c4-c5");
    assert!((80..180).contains(&shots), "{shots}");
}

#[test]
fn it_takes_the_longer_chain_and_answers_in_a_thicket() {
    assert_eq!(times_in_200(&game("TTT/3/5/3T1/2T2/1TS2/5/3/SSS s 0", ""), "c4xc6xe6"), 200);
    let mut thicket = game(THICKET, "");
    thicket.play(calm::search(&thicket, 1).unwrap().best_move()).unwrap();
}

#[test]
fn it_beats_random_moves() {
    let mut chance = fastrand::Rng::with_seed(3);
    let mut wins = 0;
    for calm in Side::BOTH.repeat(50) {
        let end = play_out(Game::new(), usize::MAX, |game| match game.position() {
            position if position.turn() == calm => {
                calm::search(game, chance.u64(..)).unwrap().best_move()
            }
            position => chance.choice(position.legal_moves()).unwrap(),
        });
        wins += usize::from(end.outcome().unwrap().winner() == Some(calm));
    }
    assert!(wins >= 90, "{wins}");
}
