//! A short quiet evening. `lab evening` makes long ones.

use std::time::Duration;

use sholo_guti_simulation::evening::{Habits, Outcome, Search, run};

fn evening(search: Search) -> Outcome {
    run(search, 1..=1, Duration::from_hours(1)).unwrap_or_else(|error| panic!("{error:?}"))
}

#[test]
fn one_button_finds_most_visitors_a_person_and_plain_seeks_do_not() {
    let (button, plain) =
        (evening(Search::OneButton(Habits::ASSUMED)), evening(Search::PlainAllStay));
    assert_eq!(button.visitors, plain.visitors);
    assert!(button.share() > 0.7 && plain.share() < 0.5, "{button:?} {plain:?}");
    assert!(button.waits.len().is_multiple_of(2), "a game has two players: {button:?}");
}
