use sholo_guti_engine::review::{Cause, Reason};

use super::*;

#[test]
fn a_short_review_marks_the_pieces_that_are_lost_and_gives_true_reasons() {
    let tally = measure(4, 3, Budgets { review: 20_000, judge: 20_000, deeper: 200_000 });
    assert!(tally.pieces_lost >= 15, "{tally}");
    assert!(10 * tally.pieces_lost_and_marked >= 9 * tally.pieces_lost, "{tally}");
    assert!(10 * tally.unfounded_marks <= tally.marks, "{tally}");
    assert!(100 * tally.true_reasons >= 85 * tally.marks && tally.false_reasons == 0, "{tally}");
    assert!(20 * tally.praised <= tally.moves, "{tally}");
}

#[test]
fn a_reason_that_the_board_does_not_bear_out_is_caught() {
    let line = "a4-a5 a6xa4 a3xa5 b6-c5 d4xb6 c6xa6xa4".split(' ').map(|mv| mv.parse().unwrap());
    let (cause, point) = (Cause::AllowedSacrifice, "c5".parse().ok());
    let sound = Reason { cause, point, taken: 1, lost: 2, line: line.collect() };
    let holds =
        |reason| claims::holds(&reason, &Game::new(), sound.line[0], "c4-c5".parse().unwrap());
    assert!(holds(sound.clone()));
    assert!(!holds(Reason { lost: 3, ..sound.clone() }));
    assert!(!holds(Reason { point: "a5".parse().ok(), ..sound.clone() }));
    assert!(!holds(Reason { cause: Cause::MissedSacrifice, ..sound.clone() }));
    let (point, line) = ("a5".parse().ok(), sound.line[..2].to_vec());
    assert!(!holds(Reason { cause: Cause::Exposed, point, taken: 0, lost: 1, line }));
}

#[test]
fn a_piece_is_left_under_attack_though_the_move_cuts_the_threatened_chain_short() {
    let before = Game::from_position("1T1/3/2T2/5/5/3T1/2T2/S2/1S1 s 2".parse().unwrap());
    let [played, reply, better] = ["c1-e1", "c3xa1", "b2-a1"].map(|mv| mv.parse().unwrap());
    let (cause, point) = (Cause::LeftOpen, "b2".parse().ok());
    let reason = Reason { cause, point, taken: 0, lost: 1, line: vec![played, reply] };
    assert!(claims::holds(&reason, &before, played, better));
}
