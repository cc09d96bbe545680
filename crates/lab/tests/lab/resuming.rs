use std::fs;

use sholo_guti_rules::Game;

use crate::Hall;

const MATCH: &str = "--first random --second random --openings uneven";

fn games(hall: &Hall) -> Vec<Game> {
    hall.records().iter().map(|record| record.game().clone()).collect()
}

#[test]
fn a_match_is_the_same_however_it_is_stopped_and_shared_out() {
    let (straight, resumed) = (Hall::new(), Hall::new());
    let whole = straight.play(&format!("{MATCH} --games 8"));
    resumed.play(&format!("{MATCH} --games 4"));
    let before = fs::read(resumed.file()).unwrap();
    let rest = resumed.play(&format!("{MATCH} --games 8 --concurrency 3"));
    assert!(fs::read(resumed.file()).unwrap().starts_with(&before));
    assert_eq!(games(&resumed), games(&straight));
    assert_eq!(rest.row("games"), whole.row("games"));
}

#[test]
fn a_torn_last_game_is_played_again_wherever_it_was_cut() {
    let (hall, args) = (Hall::new(), format!("{MATCH} --games 2"));
    hall.play(&args);
    let (text, expected) = (fs::read_to_string(hall.file()).unwrap(), games(&hall));
    let (second, its_moves) = (text.rfind("[Variant").unwrap(), text.rfind("]\n\n").unwrap() + 3);
    for cut in
        [5, second - 1, second + 30, its_moves, its_moves + 12, text.len() - 3, text.len() - 1]
    {
        fs::write(hall.file(), &text[..cut]).unwrap();
        assert!(hall.play(&args).log.contains("cut short"), "cut at {cut}");
        assert_eq!(games(&hall), expected, "cut at {cut}");
    }
}

#[test]
fn a_file_from_other_settings_is_refused_untouched() {
    let hall = Hall::new();
    hall.play(&format!("{MATCH} --games 2"));
    let before = fs::read(hall.file()).unwrap();
    for (change, tag) in [
        ("--seed 2", "Openings"),
        ("--second-limit depth=3", "Second"),
        ("--first-option Seed=4", "First"),
    ] {
        hall.fails(&format!("{MATCH} --games 4 {change}"), &[&format!("another match: {tag} is")]);
        assert_eq!(fs::read(hall.file()).unwrap(), before);
    }
}

#[test]
fn somebody_elses_file_is_never_taken_for_a_torn_game() {
    let hall = Hall::new();
    for text in ["my notes", "1. c4-c5 c6xc4 *\n", "[Variant \"T-3 Sholo Guti\"]\n\n1. c4-c5 *\n\n"]
    {
        fs::write(hall.file(), text).unwrap();
        hall.fails(&format!("{MATCH} --games 2"), &["cannot use match.pdn"]);
        assert_eq!(fs::read_to_string(hall.file()).unwrap(), text);
    }
}

#[test]
fn two_matches_cannot_share_a_file() {
    let hall = Hall::new();
    let held = fs::File::create(hall.file()).unwrap();
    held.lock().unwrap();
    hall.fails(&format!("{MATCH} --games 2"), &["another match is writing"]);
}
