//! The game clock, the limit on a move, and the limit on a first move.

use std::time::Duration;

use sholo_guti_rules::{
    Clock, Minutes, Outcome, Reason,
    Side::{Soldiers, T3rminators},
};

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

#[test]
fn there_are_four_clocks_and_fifteen_minutes_is_the_usual_one() {
    let allowed: Vec<i64> =
        (-300..=300).filter(|&count| Minutes::try_from(count).is_ok()).collect();
    assert_eq!(allowed, [10, 15, 30, 60]);
    let clock = Clock::new(Minutes::default());
    assert_eq!((clock.soldiers, clock.t3rminators), (seconds(900), seconds(900)));
}

#[test]
fn thinking_costs_only_the_mover_adds_nothing_and_stops_at_zero() {
    let clock = Clock::new(Minutes::Ten).after(T3rminators, seconds(7));
    assert_eq!(
        (clock.remaining(Soldiers), clock.remaining(T3rminators)),
        (seconds(600), seconds(593))
    );
    assert_eq!(clock.after(Soldiers, seconds(601)).remaining(Soldiers), Duration::ZERO);
}

#[test]
fn each_first_move_has_sixty_seconds_or_the_game_is_abandoned() {
    for (side, moves_played) in [(Soldiers, 0), (T3rminators, 1)] {
        let deadline = Clock::new(Minutes::Sixty).deadline(side, moves_played);
        assert_eq!((deadline.after, deadline.outcome), (seconds(60), Outcome::Abandoned));
    }
}

#[test]
fn a_later_move_has_two_minutes_or_what_is_left_of_the_clock() {
    for (spent, after, reason) in [
        (0, 120, Reason::MoveTime),
        (479, 120, Reason::MoveTime),
        (481, 119, Reason::Time),
        (600, 0, Reason::Time),
    ] {
        let deadline =
            Clock::new(Minutes::Ten).after(Soldiers, seconds(spent)).deadline(Soldiers, 2);
        assert_eq!(deadline.after, seconds(after));
        assert_eq!(deadline.outcome, Outcome::Decisive { winner: T3rminators, reason });
    }
}
