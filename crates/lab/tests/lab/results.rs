use sholo_guti_rules::{Side, record::Verdict};

use crate::Hall;

#[test]
fn each_opening_is_played_from_both_sides() {
    let hall = Hall::new();
    hall.play("--first baseline --first-limit depth=2 --second random --games 4");
    let records = hall.records();
    let soldiers: Vec<_> = records.iter().map(|record| record.tag("Soldiers").unwrap()).collect();
    assert_eq!(soldiers, ["Baseline (depth=2)", "Random (movetime=50)"].repeat(2));
    let opening = |number: usize| &records[number - 1].game().moves()[..4];
    assert_eq!((opening(1), opening(3)), (opening(2), opening(4)));
    assert_ne!(opening(1), opening(3));
}

#[test]
fn an_engine_scores_exactly_half_against_itself() {
    let ran = Hall::new().play("--first baseline --limit nodes=300 --openings uneven --games 8");
    assert_eq!(ran.row("pairs"), "[0, 0, 4, 0, 0] scored 0, ½, 1, 1½ and 2");
    assert!(ran.row("games").ends_with("50.0%"));
    assert!(ran.row("first's speed").contains("nodes a second"));
}

#[test]
fn the_summary_says_what_the_saved_games_show() {
    let hall = Hall::new();
    let ran = hall.play("--first random --second-limit depth=4 --games 6");
    let records = hall.records();
    let winners = [Side::T3rminators, Side::Soldiers].map(Verdict::Win).repeat(3);
    assert_eq!(records.iter().map(|record| record.verdict()).collect::<Vec<_>>(), winners);
    assert_eq!(ran.row("games"), "+0 =0 -6, 0.0%");
    assert_eq!(ran.row("lost games"), "1, 2, 3, 4, 5, 6");

    let mut turns: Vec<usize> = records.iter().map(|record| record.game().moves().len()).collect();
    turns.sort_unstable();
    let median = (turns[2] + turns[3]) as f64 / 2.0;
    assert_eq!(ran.row("losses"), format!("6 captured-all; median {median} turns"));
}

#[test]
fn a_decided_sprt_ends_the_match_and_stays_decided() {
    let hall = Hall::new();
    let args = "--first baseline --limit depth=3 --second random --games 2000 --sprt 0,100";
    assert!(hall.play(args).row("SPRT").starts_with("[0, 100] passed"));
    let played = hall.records().len();
    assert!((10..60).contains(&played), "{played}");
    hall.play(args);
    assert_eq!(hall.records().len(), played);
}

#[test]
fn bad_arguments_are_refused_with_the_cause() {
    let hall = Hall::new();
    hall.fails("--first random --games 3", &["even number"]);
    hall.fails("--first random --limit depth=0", &["a limit is like"]);
    hall.fails("--first random --sprt 5,0", &["the lower first"]);
    hall.fails("--first random --first-option Sead=1", &["first engine", "no option `Sead`"]);
    hall.fails("--first random --first-option seed=many", &["Seed is a whole number"]);
    hall.fails("--first random --second ./absent", &["second engine, `./absent`, did not start"]);
    assert!(!hall.file().exists());
}
