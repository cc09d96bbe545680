use std::io::{BufRead, BufReader, Write};

use crate::{REPETITION, finish, run, spawn};

const C4_C5: &str = r#"{"moves":["c4-c5"],"position":"TTT/TTT/TTTTT/TTTTT/2S2/SS1SS/SSSSS/SSS/SSS t 1","outcome":null}"#;

#[test]
fn json_has_a_line_a_game_with_the_outcome_as_the_board_decides_it() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let games = r#"[Termination "resigned"] 1. c4-c5 1-0
        [FEN "3/3/5/5/2T2/2S2/5/3/3 s 0"] 1. c4xc6 *
        [FEN "2T/3/5/5/5/5/S4/3/3 s 39"] 1. a3-b3 1/2-1/2"#;
    std::fs::write(&file, games).unwrap();
    let out = run(&["replay", file.path().to_str().unwrap(), "--json"], "").output();
    let expected = [
        C4_C5,
        r#"{"moves":["c4xc6"],"position":"3/3/5/2S2/5/5/5/3/3 t 0","outcome":{"winner":"soldiers","reason":"captured-all"}}"#,
        r#"{"moves":["a3-b3"],"position":"2T/3/5/5/5/5/1S3/3/3 t 40","outcome":{"winner":null,"reason":"forty-turns"}}"#,
    ];
    assert_eq!(out.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn a_record_that_names_the_repeater_as_the_winner_is_contradicted() {
    let ran = run(&["replay", "-"], format!("{REPETITION} 0-1"));
    assert!(ran.succeeded);
    assert!(ran.out.starts_with("game 1: 8 turns, the Soldiers win (repetition), at TTT/"));
    assert!(ran.log.contains("game 1: the record says 0-1, but the board decides 1-0"));
}

#[test]
fn a_fault_names_its_game_line_and_cause_and_the_other_games_are_still_read() {
    let ran = run(&["replay", "-", "--json"], "1. c4-c5 *\n\n1. c4-c5\na6-a5 *\n1. c4-c5 *\n");
    ran.is_refused("standard input, game 2: line 4: a6-a5 is not legal: a capture is open");
    ran.is_refused("1 of 3 could not be read");
    assert_eq!(ran.out.lines().collect::<Vec<_>>(), [C4_C5, C4_C5]);
}

#[test]
fn a_record_is_written_back_with_its_notes() {
    let ran = run(&["replay", "-", "--pdn"], "C4–C5 $2 {why} (b4-a5) (c4-c6)");
    assert_eq!(ran.out, "1. c4-c5? {why} (1. b4-a5) {(c4-c6)} *\n\n");
    assert!(ran.succeeded && ran.log.contains("game 1: line 1: c4-c6 is not legal"));
}

#[test]
fn input_with_no_game_is_refused() {
    run(&["replay", "-"], " \n").is_refused("standard input holds no game");
    run(&["replay", "-"], b"\x89PNG\r\n").is_refused("not UTF-8 or UTF-16");
    run(&["replay", "absent.pdn"], "").is_refused("cannot open absent.pdn");
    run(&["replay", "."], "").is_refused("directory");
}

#[test]
fn a_game_is_printed_before_the_input_ends() {
    let mut child = spawn(&["replay", "-", "--json"]);
    child.stdin.as_mut().unwrap().write_all(b"1. c4-c5 *\n").unwrap();
    let mut line = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    assert_eq!(line.trim_end(), C4_C5);
    assert_eq!(finish(child, "").output(), "");
}
