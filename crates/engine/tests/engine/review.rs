use sholo_guti_engine::{
    endings::Endings,
    review::{Prospect::*, review},
    *,
};
use sholo_guti_rules::{Game, Position};

use crate::game;

fn changes(game: &Game) -> Vec<(usize, review::Prospect, review::Prospect)> {
    let mut master = Master::new(&Settings::neutral(Endings::built_in()));
    let reviewed = review(&mut master, game, Budget::nodes(30_000), || {});
    assert_eq!(reviewed.iter().map(|turn| turn.played).collect::<Vec<_>>(), game.moves());
    let changed =
        reviewed.iter().enumerate().filter_map(|(turn, j)| Some((turn, j.changed_result()?)));
    changed.map(|(turn, (before, after))| (turn, before, after)).collect()
}

#[test]
fn the_move_that_hangs_a_piece_is_marked_and_no_other() {
    let hung = game("TTT/3/5/2T2/5/5/2S2/3/SSS s 0", "c3-c4 c9-c8 c4-c5 c6xc4 c1-c2");
    assert_eq!(changes(&hung), [(2, Level, Losing)]);
}

#[test]
fn the_losing_repetition_is_marked() {
    let moves = "b4-a5 d6-e5 a5-b4 e5-d6 b4-a5 d6-e5 a5-b4 e5-d6";
    assert_eq!(changes(&game(&Position::START.to_string(), moves)), [(7, Level, Losing)]);
}

#[test]
fn a_win_let_slip_at_the_fortieth_turn_is_marked() {
    let slipped = game("3/3/5/2T2/5/2S2/2S2/1S1/3 s 38", "c4-b4 c6-c7");
    assert_eq!(changes(&slipped), [(0, Winning, Level)]);
}
