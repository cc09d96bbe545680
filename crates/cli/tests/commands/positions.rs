use crate::{THICKET, run};

#[test]
fn moves_lists_the_start_by_default() {
    let listed = run(&["moves"], "").output();
    let mut moves: Vec<&str> = listed.lines().collect();
    moves.sort_unstable();
    assert_eq!(moves.join(" "), "a4-a5 b4-a5 b4-b5 b4-c5 c4-c5 d4-c5 d4-d5 d4-e5 e4-e5");
}

#[test]
fn moves_lists_every_path_and_nothing_for_no_pieces() {
    assert_eq!(run(&["moves", "--position", THICKET], "").output().lines().count(), 122_232);
    assert_eq!(run(&["moves", "--position", "3/3/5/5/5/5/5/3/3 s 0"], "").output(), "");
}

#[test]
fn perft_prints_the_count_alone() {
    assert_eq!(run(&["perft", "0"], "").output(), "1\n");
    assert_eq!(run(&["perft", "7"], "").output(), "56624\n");
    assert_eq!(run(&["perft", "1", "--position", THICKET], "").output(), "122232\n");
}

#[test]
fn a_bad_depth_or_position_is_refused_with_the_cause() {
    run(&["perft", "21"], "").is_refused("0..=20");
    run(&["perft", "-1"], "").is_refused("0..=20");
    run(&["perft", "deep"], "").is_refused("invalid digit");
    run(&["moves", "--position", "3/3 s 0"], "").is_refused("9 ranks");
    let seventeen = "3/3/5/5/S4/SSSSS/SSSSS/SSS/SSS s 0";
    run(&["perft", "1", "--position", seventeen], "").is_refused("at most 16");
}
