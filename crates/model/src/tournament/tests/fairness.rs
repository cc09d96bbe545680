//! Nobody loses a place because of a bye, or because somebody else went home.

use BoardResult::{Draw, Soldiers as Win, SoldiersByForfeit as Forfeit};

use super::*;

/// Each line's number, points, Buchholz and Sonneborn-Berger.
fn lines(it: &Tournament) -> Vec<(usize, [f64; 3])> {
    let figures = |it: &Standing| [2 * it.half_points, 2 * it.buchholz, it.sonneborn_berger];
    it.standings().iter().map(|it| (it.number, figures(it).map(|n| n as f64 / 4.0))).collect()
}

fn line(it: &Tournament, number: usize) -> [f64; 3] {
    lines(it).into_iter().find(|line| line.0 == number).unwrap().1
}

fn with_bye_forfeit_and_leaver() -> Tournament {
    let rounds: [&[_]; 3] =
        [&[(0, 1, Win), (2, 3, Win)], &[(4, 0, Win), (2, 1, Forfeit)], &[(4, 2, Draw)]];
    let mut it = with_results(5, &rounds);
    (it.rounds[0].bye, it.rounds[2].bye) = (Some(4), Some(0));
    it
}

#[test]
fn an_unplayed_round_is_a_game_against_ones_own_score_up_to_a_cap() {
    let it = with_bye_forfeit_and_leaver();
    // The bye is capped at three draws: 1.5 + 2 + 2.5.
    assert_eq!(line(&it, 4), [2.5, 6.0, 4.75]);
    // 3 left after one round and is worth two draws. The forfeit is capped at 1's worth, one draw.
    assert_eq!(line(&it, 2), [2.5, 4.0, 2.75]);
    assert_eq!(line(&it, 3), [0.0, 2.5, 0.0]);
}

#[test]
fn a_tournament_that_finished_under_the_old_tie_breaks_keeps_them() {
    let it = Tournament { has_old_tie_breaks: true, ..with_bye_forfeit_and_leaver() };
    assert_eq!([line(&it, 4), line(&it, 2)], [[2.5, 4.5, 3.25], [2.5, 2.5, 1.25]]);
}

/// A round robin of six, in which 5 beats 0, plays so many games in all, and leaves.
fn with_a_leaver(games: usize, status: Status) -> Tournament {
    let against =
        |number, round| if round < games { (5, number, Win) } else { (number, 5, Forfeit) };
    let rounds: [&[_]; 5] = [
        &[against(0, 0), (1, 2, Win), (3, 4, Win)],
        &[against(2, 1), (0, 3, Win), (1, 4, Win)],
        &[against(4, 2), (2, 0, Win), (1, 3, Win)],
        &[against(3, 3), (0, 1, Win), (4, 2, Win)],
        &[against(1, 4), (0, 4, Win), (3, 2, Win)],
    ];
    let mut it = with_results(6, &rounds);
    (it.settings.system, it.participants[5].status) = (System::RoundRobin, status);
    it
}

#[test]
fn whoever_leaves_a_round_robin_before_half_their_games_counts_for_nobody() {
    for status in [Status::Withdrawn, Status::Absent] {
        let it = with_a_leaver(2, status);
        assert_eq!(lines(&it)[..2], [(0, [3.0, 0.0, 6.0]), (1, [3.0, 0.0, 4.0])]);
        let last = it.standings().pop().unwrap();
        assert_eq!((last.number, last.half_points, last.is_counted), (5, 4, false));
    }
    let stands = with_a_leaver(3, Status::Withdrawn);
    assert_eq!(lines(&stands)[0].0, 1);
    assert!(stands.standings().iter().all(|it| it.is_counted));
}

#[test]
fn the_podium_needs_a_game_played_and_something_scored() {
    let mut it = with_results(3, &[&[(0, 1, Win)]]);
    it.rounds[0].bye = Some(2);
    assert_eq!(it.podium(), Some(vec![2, 0, 0]));
}

#[test]
fn the_sure_rounds_can_always_be_paired() {
    for (players, seed) in (2..=12).flat_map(|players| (0..60).map(move |seed| (players, seed))) {
        let (mut it, chance) = (with_players(System::Swiss, None, players), &mut seeded(seed));
        assert!(it.planned_rounds() <= it.sure_rounds());
        it.settings.rounds = Some(it.sure_rounds());
        while it.state() != State::Finished {
            for game in start(&mut it, &HashSet::new(), chance) {
                it.record(game, won(*Side::BOTH.choose(chance).unwrap()), NOW);
            }
        }
        assert!(!it.has_ended_early(), "{players} players, seed {seed}");
    }
}

#[test]
fn those_who_joined_and_withdrew_never_fill_a_tournament() {
    let mut it = with_players(System::Swiss, None, 0);
    for player in (0..1002).map(guest) {
        it.join(&player, Application::default(), NOW).unwrap();
        it.leave(player.id, Status::Withdrawn);
    }
    assert_eq!((it.participants.len(), it.standings().len()), (1000, 0));
}
