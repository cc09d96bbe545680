//! The committed puzzles, and the checks that stand between a position and the set.

use sholo_guti_rules::Move;

use super::*;

const COMMITTED: &str = include_str!("../../../../web/src/features/puzzles/puzzles.tsv");

/// Three pieces for one, on the edge.
const START: &str = "T2/3/1T3/3TT/5/4S/1S2S/3/3 t 0";
const LINE: &str = "a9-c9 e4-e5 e6xe4 e3xe5xc7xa7";

fn puzzle(start: &str, moves: &str) -> Puzzle {
    let moves: Vec<Move> = moves.split(' ').map(|mv| mv.parse().unwrap()).collect();
    Puzzle::new(start.parse().unwrap(), &moves).unwrap()
}

fn refusal(set: &Set, start: &str, moves: &str) -> String {
    set.admits(&puzzle(start, moves)).unwrap_err().to_string()
}

#[test]
fn every_committed_puzzle_is_legal_and_distinct() {
    let set: Set = COMMITTED.parse().unwrap();
    assert!(set.puzzles().len() >= 600 && set.has_each(100));
    assert!(COMMITTED.ends_with(&set.to_string()), "the file is in order of difficulty");
}

#[test]
fn every_other_line_that_meets_a_goal_is_committed() {
    let committed = include_str!("../../../../web/src/features/puzzles/puzzles.alternatives.tsv");
    let fresh = goal::alternatives_file(&COMMITTED.parse().unwrap());
    assert_eq!(fresh, committed, "run `lab puzzles --alternatives`");
}

#[test]
fn a_lead_meets_the_goal_only_if_it_outlasts_the_captures() {
    let others = |start| format!("{:?}", goal::alternatives(&puzzle(start, "a9-c9 c4xa4")));
    assert_eq!(others("T2/3/5/5/5/1TST1/5/3/S1S t 0"), "[[c4xe4]]");
    // Here e5 takes back on e4.
    assert_eq!(others("T2/3/5/4T/4T/1TST1/5/S2/SSS t 0"), "[]");
}

#[test]
fn a_sample_is_confirmed_by_a_deeper_search() {
    let set: Set = COMMITTED.parse().unwrap();
    let mut solver = Solver::new(1_000_000);
    for Graded { puzzle, .. } in set.puzzles().iter().step_by(40) {
        solver.confirm(puzzle).unwrap_or_else(|why| panic!("{}: {why}", puzzle.id()));
    }
}

/// Runs `lab puzzles` on a file. So few nodes stand for an engine that judges otherwise.
fn mined(text: &str, each_level: usize) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("puzzles.tsv");
    fs::write(&file, text).unwrap();
    run(Args { check: false, alternatives: false, each_level, nodes: 12_000, file: file.clone() })
        .unwrap();
    fs::read_to_string(file).unwrap()
}

#[test]
fn mining_again_leaves_a_full_file_as_it_is() {
    assert_eq!(mined(COMMITTED, 125), COMMITTED);
    assert_eq!(mined(COMMITTED, 1), COMMITTED);
}

#[test]
fn mining_adds_to_a_level_that_is_short_and_keeps_every_row() {
    let is_row = |line: &&str| !line.starts_with('#');
    // One of each level but the second.
    let mut kept: Vec<&str> = COMMITTED.lines().filter(is_row).step_by(125).collect();
    kept.remove(1);
    let after = mined(&format!("# From 0 games.\n{}\n", kept.join("\n")), 1);
    let mut rows: Vec<&str> = after.lines().filter(is_row).collect();
    assert_eq!(rows.remove(1).split('\t').nth(1), Some("2"));
    assert_eq!(rows, kept);
}

#[test]
fn a_reflection_a_swap_of_colours_a_later_stage_or_the_same_trick_is_refused() {
    let mut set = Set::default();
    set.add(Graded { puzzle: puzzle(START, LINE), difficulty: 0 }).unwrap();
    for (start, moves) in [
        ("2T/3/3T1/TT3/5/S4/S2S1/3/3 t 0", "e9-c9 a4-a5 a6xa4 a3xa5xc7xe7"),
        ("3/3/1T2T/4T/5/3SS/1S3/3/S2 s 0", "a1-c1 e6-e5 e4xe6 e7xe5xc3xa3"),
        ("3/T2/1T3/3TT/5/4S/S3S/3/3 t 0", "b8-c8 a3-b3 c8-c9 e4-e5 e6xe4 e3xe5xc7xa7"),
        ("T2/3/1T3/3TT/5/4S/1S2S/3/S2 t 0", LINE),
    ] {
        assert_eq!(refusal(&set, start, moves), "it is like another", "{start}");
    }
}

#[test]
fn the_only_move_and_a_line_cut_short_are_refused() {
    let only = refusal(&Set::default(), "3/3/5/2T2/5/2S2/1S3/3/3 t 0", "c6-c5 c4xc6");
    assert_eq!(only, "it has too few choices");
    assert_eq!(refusal(&Set::default(), START, "a9-c9 e4-e5"), "its line ends before the gain");
}

#[test]
fn a_wrong_answer_and_one_of_two_wins_are_not_confirmed() {
    let doubt = |start, moves| Solver::new(20_000).confirm(&puzzle(start, moves)).unwrap_err();
    assert_eq!(doubt(START, "a9-c9 b3-a3").to_string(), "e4-e5 beats b3-a3");
    let two_wins = doubt("T2/3/5/1T3/T2T1/S2S1/SSSSS/3/3 t 0", "a9-c9 a4xa6xc6");
    assert_eq!(two_wins.to_string(), "d4xd6 wins as well as a4xa6xc6");
}

#[test]
fn a_damaged_file_is_refused_by_its_line() {
    let error = "# heading\nabc\t1\n".parse::<Set>().err().unwrap();
    assert_eq!(format!("{error:#}"), "line 2: a puzzle has five fields, split by tabs");
}
