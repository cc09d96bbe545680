//! Points, moves and positions as text.

use proptest::prelude::*;
use sholo_guti_rules::{Move, Point, Position, Reason, Side};

use crate::{START, chance};

proptest! {
    #![proptest_config(chance::seeded(2000))]

    #[test]
    fn a_position_and_its_moves_read_back(position in chance::positions()) {
        prop_assert_eq!(position.to_string().parse(), Ok(position));
        for mv in position.legal_moves() {
            prop_assert_eq!(mv.to_string().parse(), Ok(mv));
        }
    }

    #[test]
    fn whatever_reads_as_a_move_is_written_the_same(text in "([a-e][1-9]|[fé0])([-x][a-e][1-9]){0,3}[-x ]?") {
        if let Ok(mv) = text.parse::<Move>() {
            prop_assert_eq!(mv.to_string(), text);
        }
    }
}

#[test]
fn points_sides_and_reasons_read_back() {
    assert!(Point::ALL.iter().all(|&point| point.to_string().parse() == Ok(point)));
    assert!(Point::ALL.iter().enumerate().all(|(index, point)| point.index() == index));
    assert!(Side::BOTH.iter().all(|&side| side.code().parse() == Ok(side)));
    assert!(Reason::ALL.iter().all(|&reason| reason.to_string().parse() == Ok(reason)));
    assert_eq!(Position::START.to_string(), START);
}

#[test]
fn text_that_is_no_move_says_why() {
    let endless = ["c3"; 18].join("x");
    for (text, cause) in [
        ("", "a step is written like"),
        ("c4", "a step is written like"),
        ("c4-", "a step is written like"),
        ("c3-c4-c5", "a step is written like"),
        ("c3xc5-c6", "a step is written like"),
        ("a2-a3", "`a2` is not a point"),
        ("c4-f5", "`f5` is not a point"),
        ("c4-é", "`é` is not a point"),
        (&endless, "at most 16 jumps"),
    ] {
        let message = text.parse::<Move>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn text_that_is_no_position_says_why() {
    for (text, cause) in [
        ("", "three parts"),
        ("3/3/5/5/5/5/5/3/3 s", "three parts"),
        ("3/3/5/5/5/5/5/3/3 s 0 1", "three parts"),
        ("3/3/5/5/5/5/5/3 s 0", "9 ranks split by `/`, not 8"),
        ("5/3/5/5/5/5/5/3/3 s 0", "rank 9 must add up to 3"),
        ("3/3/5/5/5/5/S3/3/3 s 0", "rank 3 must add up to 5"),
        ("3/3/5/5/4X/5/5/3/3 s 0", "`X` is not S, T"),
        ("3/3/5/5/05/5/5/3/3 s 0", "`0` is not S, T"),
        ("3/3/5/5/5/5/5/3/3 w 0", "`s` or `t`"),
        ("3/3/5/5/5/5/5/3/3 s -1", "whole number"),
        ("3/3/5/5/5/5/5/3/3 s 41", "at most 40"),
        ("3/3/5/5/5/5/5/3/3 s 99999999999999999999999", "at most 40"),
        ("TTT/TTT/TTTTT/TTTTT/T4/5/5/3/3 s 0", "the T3rminators have 17 pieces"),
    ] {
        let message = text.parse::<Position>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}
