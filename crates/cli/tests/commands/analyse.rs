use serde_json::{Value, json};

use crate::{REPETITION, run};

const SHOT: &str = "TTT/3/5/2TT1/5/SSS2/2S2/1S1/3 s 0";

fn json_of(args: &[&str], input: &str) -> Value {
    let args = [&["analyse", "--nodes", "20000", "--json"], args].concat();
    serde_json::from_str(&run(&args, input).output()).unwrap()
}

#[test]
fn a_position_gets_its_best_lines_in_order() {
    let found = json_of(&["--position", SHOT, "--lines", "2"], "");
    let [best, second] = &found["lines"].as_array().unwrap()[..] else { panic!("{found}") };
    assert_eq!(best["moves"].as_array().unwrap()[..3], ["c4-c5", "c6xc4", "c3xc5xe7"]);
    assert!(best["score"]["cp"].as_i64().unwrap() > second["score"]["cp"].as_i64().unwrap());
}

#[test]
fn scores_have_no_bonus_for_style() {
    let start = json_of(&[], "")["lines"][0]["score"]["cp"].as_i64().unwrap();
    assert!(start.abs() < 20, "{start}");
    let drawn = json_of(&["--position", "TTT/TTT/5/5/5/5/SSSSS/SSS/SSS s 39"], "");
    assert_eq!(drawn["lines"][0]["score"], json!({ "cp": 0 }));
}

#[test]
fn a_finished_position_has_no_lines() {
    let over = "3/3/5/2S2/5/5/5/3/3 t 0";
    assert_eq!(json_of(&["--position", over], "")["lines"], json!([]));
    assert!(run(&["analyse", "--position", over], "").output().contains("the Soldiers win"));
}

#[test]
fn a_record_shows_the_move_that_changed_the_result() {
    let turns = &json_of(&["-"], REPETITION)["turns"];
    assert_eq!(turns[6]["change"], Value::Null);
    assert_eq!(turns[7]["change"], json!({ "from": "level", "to": "losing" }));
    assert_eq!(turns[7]["score"], json!({ "mate": -1 }));
    let text = run(&["analyse", "-", "--nodes", "20000"], REPETITION).output();
    let last = text.lines().last().unwrap();
    assert!(
        last.contains("4... e5-d6") && last.contains("mistake, from level to losing: it brings"),
        "{text}"
    );
}

#[test]
fn a_record_gets_marks_reasons_and_moments() {
    let record = "1. a4-a5 a6xa4 2. a3xa5 b6-c5 3. d4xb6 c6xa6xa4 4. b4-c5";
    let review = json_of(&["-"], record);
    let marks: Value = (0..7).map(|turn| review["turns"][turn]["mark"].clone()).collect();
    assert_eq!(marks, json!(["mistake", null, null, "good", null, null, "slip"]));
    let reason = &review["turns"][0]["reason"];
    let counted = json!([reason["cause"], reason["taken"], reason["lost"]]);
    assert_eq!(counted, json!(["allowed-sacrifice", 1, 2]));
    assert_eq!(reason["line"].as_array().unwrap()[..3], ["a4-a5", "a6xa4", "a3xa5"]);
    assert_eq!(review["moments"].as_array().unwrap().len(), 2);
    assert_eq!(json_of(&["-", "--side", "t3rminators"], record)["moments"], json!([]));
    let text = run(&["analyse", "-", "--nodes", "20000"], record).output();
    assert!(text.contains("and wins 2 for 1 (a4-a5 a6xa4"), "{text}");
    assert!(text.contains("; best is ") && text.contains("moments that mattered: "), "{text}");
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    run(&["analyse", "-"], "c4-c5 a6-a5").is_refused("compulsory");
    run(&["analyse", "--position", "TTT s 0"], "").is_refused("9 ranks");
    run(&["analyse", "-", "--side", "white"], "").is_refused("--side");
    run(&["analyse", "--nodes", "0"], "").is_refused("--nodes");
    run(&["analyse", "game.pdn", "--position", SHOT], "").is_refused("cannot be used with");
}
