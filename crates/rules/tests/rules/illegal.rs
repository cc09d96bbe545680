//! A refused move names the rule that it breaks, and changes nothing.

use sholo_guti_rules::Game;

use crate::{RING, START, game, mv};

#[track_caller]
fn refusal(before: &Game, text: &str) -> String {
    let mut after = before.clone();
    let why = after.play(mv(text)).unwrap_err();
    assert_eq!(&after, before);
    format!("{}: {why}", why.code())
}

#[test]
fn each_broken_rule_is_named() {
    let (start, must_take) = (game(START, ""), game(START, "c4-c5"));
    let over = game("3/3/5/5/2T2/2S2/5/3/3 s 0", "c4xc6");
    let guarded = game("3/3/5/2T2/2T2/2S2/5/3/3 s 0", "");
    for (played, text, expected) in [
        (&over, "c6-c5", "game-over: the game is over"),
        (&start, "c5-c6", "no-piece: there is no piece on c5"),
        (&start, "c6-c5", "wrong-side: the piece on c6 belongs to the other side"),
        (&must_take, "a6-a5", "must-capture: a capture is open, and capturing is compulsory"),
        (&start, "c4-b5", "no-line: no line joins c4 and b5 as neighbours"),
        (&start, "c3-c5", "no-line: no line joins c3 and c5 as neighbours"),
        (&start, "c4xc5", "no-jump: no line allows a jump from c4 to c5"),
        (&start, "c3-c4", "occupied: c4 is not empty"),
        (&guarded, "c4xc6", "occupied: c6 is not empty"),
        (&start, "c3xc5", "no-enemy: there is no enemy on c4 to jump over"),
    ] {
        assert_eq!(refusal(played, text), expected);
    }
}

#[test]
fn a_chain_cut_short_is_refused() {
    for (text, end) in [("c3xa5", "a5"), ("c3xa5xc7", "c7"), ("c3xa5xc7xe5", "e5")] {
        let expected = format!("must-continue: the chain must go on from {end}");
        assert_eq!(refusal(&game(RING, ""), text), expected);
    }
}

#[test]
fn another_piece_cannot_move_in_the_middle_of_a_chain() {
    // Both Soldiers can jump, and the one from a3 has two jumps to make.
    let two = game("T2/3/5/T4/5/T3T/S3S/3/3 s 0", "");
    assert_eq!(refusal(&two, "a3xa5xe3xe5"), "no-jump: no line allows a jump from a5 to e3");
    assert_eq!(refusal(&two, "a3xa5xe5"), "no-jump: no line allows a jump from a5 to e5");
    let after = game("T2/3/5/T4/5/T3T/S3S/3/3 s 0", "a3xa5xa7");
    assert_eq!(refusal(&after, "e3xe5"), "wrong-side: the piece on e3 belongs to the other side");
}

#[test]
fn a_piece_is_not_jumped_twice() {
    let expected = "no-enemy: there is no enemy on b4 to jump over";
    assert_eq!(refusal(&game(RING, ""), "c3xa5xc7xe5xc3xa5"), expected);
}

#[test]
fn a_move_is_not_shortened_outside_a_record() {
    assert!(refusal(&game("T2/3/5/T4/5/T4/S4/3/3 s 0", ""), "a3xa7").starts_with("no-jump"));
}
