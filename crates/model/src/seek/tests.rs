use sholo_guti_rules::Minutes::{Sixty, Ten, Thirty};

use super::*;

const ANY: Wish = Wish {
    minutes: Ten,
    any_clock: true,
    casual: true,
    ask_first: false,
    lasting: false,
    leave_zen: false,
};
const BUSY: Wish = Wish { ask_first: true, ..ANY };

fn only(minutes: Minutes) -> Wish {
    Wish { minutes, ..Wish::default() }
}

fn post(id: i64, rating: Option<i64>, wish: Wish, stored: &[Seek], now: i64) -> Seek {
    let player = Player { rating, ..Player::deleted(PlayerId(id), None) };
    Seek::new(&player, wish, stored, ServiceTime(now))
}

fn seek(id: i64, rating: i64, wish: Wish) -> Seek {
    post(id, Some(rating), wish, &[], id)
}

fn order(own: Seek, stored: &[Seek], now: i64) -> Vec<i64> {
    own.matches(stored, ServiceTime(now)).iter().map(|(it, _)| it.player.0).collect()
}

fn asking(one: Seek, other: Seek) -> [Seek; 2] {
    let terms = one.terms_with(other).unwrap();
    let ask =
        |one: Seek, other| one.asking(other, terms, ServiceTime(0)).renewed(ServiceTime(99_000));
    [ask(one, other), ask(other, one)]
}

#[test]
fn the_longest_waiting_live_seek_for_the_same_minutes_comes_first() {
    let ten = |id, stored: &[Seek], now| post(id, Some(0), only(Ten), stored, now);
    let lapsed = ten(1, &[], 0).left(ServiceTime(5));
    let renewed = ten(2, &[ten(2, &[], 1)], 9);
    let moved_over = ten(3, &[post(3, Some(0), only(Sixty), &[], 0)], 8);
    let own = ten(5, &[], 0);
    let stored = [lapsed, moved_over, renewed, seek(4, 0, only(Sixty)), own];
    assert_eq!(order(own, &stored, 10), [2, 3]);
}

#[test]
fn the_clock_is_that_of_whoever_insists_or_else_came_first() {
    let minutes = |one: Seek, other: Seek| {
        assert_eq!(one.terms_with(other), other.terms_with(one));
        one.terms_with(other).map(|it| it.minutes)
    };
    assert_eq!(minutes(seek(1, 0, ANY), seek(2, 0, only(Thirty))), Some(Thirty));
    assert_eq!(minutes(seek(1, 0, ANY), seek(2, 0, Wish { minutes: Sixty, ..ANY })), Some(Ten));
    assert_eq!(minutes(seek(1, 0, only(Ten)), seek(2, 0, only(Thirty))), None);
}

#[test]
fn a_guest_meets_only_the_casual_and_plays_unrated() {
    let rated = |one: Seek, other: Seek| one.terms_with(other).map(|it| it.rated);
    let guest = post(1, None, ANY, &[], 0);
    assert_eq!(rated(guest, seek(2, 0, ANY)), Some(false));
    assert_eq!(rated(guest, seek(2, 0, only(Ten))), None);
    assert_eq!(rated(seek(3, 0, ANY), seek(2, 0, ANY)), Some(true));
}

#[test]
fn the_nearest_rating_goes_first_until_another_has_been_passed_over_for_ten_seconds() {
    let (far, near, own) = (seek(1, 900, ANY), seek(2, 110, ANY), seek(3, 100, ANY));
    assert_eq!(near.passed_over_for(far, ServiceTime(3)), None);
    let far = far.passed_over_for(near, ServiceTime(3)).unwrap();
    assert_eq!(far.passed_over_for(near, ServiceTime(9000)), None);
    assert_eq!(order(own, &[far, near], 10_002), [2, 1]);
    assert_eq!(order(own, &[far, near], 10_003), [1, 2]);
}

#[test]
fn whoever_waits_for_an_answer_can_meet_only_somebody_who_is_ready() {
    let stored = asking(seek(1, 0, ANY), seek(2, 0, BUSY));
    assert_eq!(order(seek(3, 0, ANY), &stored, 5), [1]);
    assert_eq!(order(seek(3, 0, BUSY), &stored, 5), [0; 0]);
    assert_eq!(order(stored[1], &stored, 5), [0; 0]);
    assert_eq!(order(post(2, Some(0), ANY, &stored, 5), &stored, 5), [1]);
}

#[test]
fn a_missed_question_ends_the_seek_of_whoever_was_asked_and_frees_the_other() {
    let stored = asking(seek(1, 0, ANY), seek(2, 0, BUSY));
    let due = |now| stored.map(|it| it.upkeep(&stored, true, Duration::ZERO, ServiceTime(now)));
    assert_eq!(due(19_999), [None, None]);
    assert_eq!(due(20_000), [Some(Upkeep::Resume), Some(Upkeep::Remove)]);
    assert_eq!(order(stored[0], &stored, 20_000), [0; 0]);
}
