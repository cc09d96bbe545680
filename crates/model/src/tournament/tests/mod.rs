mod fairness;

use std::{collections::HashSet, time::Duration};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use sholo_guti_rules::{Outcome, Reason, Side};

use super::*;
use crate::{
    codes::Pass,
    game::{Cause, End},
    player::{Player, Role},
    time::{Moment, ServiceTime},
};

const NOW: Moment = Moment { service: ServiceTime(0), wall: WallTime(0) };

fn seeded(seed: u64) -> StdRng {
    StdRng::seed_from_u64(seed)
}

fn guest(number: usize) -> Player {
    Player::guest(&mut seeded(number as u64), NOW)
}

fn with_players(system: System, rounds: Option<usize>, players: usize) -> Tournament {
    let (name, minutes) = ("Cup".to_owned(), Minutes::default());
    let (venue, class, break_length) = (Venue::Online, None, None);
    let settings =
        Settings { name, system, venue, class, minutes, rated: false, rounds, break_length };
    let mut it =
        Tournament::new(TournamentId::random(&mut seeded(0)), settings, JoinCode(1), NOW.wall);
    (0..players).for_each(|number| it.join(&guest(number), Application::default(), NOW).unwrap());
    it
}

/// Starts the next round if it can be, and returns its games.
fn start(it: &mut Tournament, busy: &HashSet<PlayerId>, chance: &mut StdRng) -> Vec<GameId> {
    let plan = it.plan(busy, chance);
    assert!(it.can_follow(&plan, it.version, busy));
    let Plan::Play { round, table } = plan else {
        if plan == Plan::Finish {
            it.finish();
        }
        return Vec::new();
    };
    let needed = it.games_needed(&round);
    let expected = it.expected_players();
    assert!(needed.iter().flatten().all(|id| expected.contains(id) && !busy.contains(id)));
    let games: Vec<_> = needed.iter().map(|_| GameId::random(chance)).collect();
    it.start_round(round, &table, &games, NOW);
    games
}

fn won(winner: Side) -> Option<End> {
    let outcome = Outcome::new(Some(winner), Reason::Resigned).unwrap();
    Some(End { outcome, cause: Some(Cause::Resignation), by: Some(!winner) })
}

fn missed(by: Side) -> Option<End> {
    Some(End { outcome: Outcome::Abandoned, cause: Some(Cause::Clock), by: Some(by) })
}

/// A finished tournament with these rounds of (Soldiers, T3rminators, result).
fn with_results(players: usize, rounds: &[&[(usize, usize, BoardResult)]]) -> Tournament {
    let mut it = with_players(System::Swiss, None, players);
    let board = |&(soldiers, t3rminators, result): &(usize, usize, BoardResult)| Board {
        players: [soldiers, t3rminators],
        game: None,
        played: Some(result),
        correction: None,
        awaits_roll_call: false,
    };
    let round = |boards: &&[_]| Round { boards: boards.iter().map(board).collect(), bye: None };
    it.rounds = rounds.iter().map(round).collect();
    it.finish();
    it
}

#[test]
fn ties_go_by_buchholz_then_sonneborn_berger_then_the_game_between() {
    use BoardResult::{Draw, Soldiers as Win};
    let lines = |it: Tournament| -> Vec<_> {
        let line =
            |it: Standing| (it.rank, it.number, it.half_points, it.buchholz, it.sonneborn_berger);
        it.standings().into_iter().map(line).collect()
    };
    let by_buchholz = with_results(6, &[&[(0, 1, Win), (2, 3, Win)], &[(3, 4, Draw), (1, 5, Win)]]);
    assert_eq!(lines(by_buchholz)[..3], [(1, 0, 2, 4, 4), (2, 2, 2, 3, 2), (3, 1, 2, 3, 0)]);
    let all_play_all: [&[_]; 3] =
        [&[(1, 0, Win), (2, 3, Draw)], &[(0, 2, Win), (1, 3, Draw)], &[(0, 3, Draw), (2, 1, Win)]];
    let circle = with_results(4, &all_play_all);
    assert!(circle.standings().iter().all(|it| (it.rank, it.head_to_head) == (1, Some(3))));
    // 1 and 0 are level on all three, and 1 won their game.
    let by_game = with_results(5, &[&[(1, 0, Win), (2, 3, Win)], &[(0, 2, Win), (4, 1, Win)]]);
    assert_eq!(lines(by_game)[..2], [(1, 1, 2, 4, 4), (2, 0, 2, 4, 4)]);
}

impl Tournament {
    /// What the server does with a result, a board at a time.
    fn record(&mut self, game: GameId, end: Option<End>, now: Moment) {
        let mut boards = self.rounds.last_mut().unwrap().boards.iter_mut();
        for absent in boards.find(|board| board.game == Some(game)).unwrap().record(end) {
            self.participants[absent].status = Status::Absent;
        }
        self.move_on(now);
    }
}

#[test]
fn a_missed_first_move_is_a_forfeit_and_both_may_miss_it() {
    for (by, answers, result, absent) in [
        (Side::Soldiers, true, BoardResult::T3rminatorsByForfeit, [true, false]),
        (Side::Soldiers, false, BoardResult::Void, [true, true]),
        (Side::T3rminators, false, BoardResult::SoldiersByForfeit, [false, true]),
    ] {
        let mut it = with_players(System::Swiss, Some(2), 2);
        it.participants.iter_mut().for_each(|it| it.answers_roll_call = true);
        let game = start(&mut it, &HashSet::new(), &mut seeded(1))[0];
        let players = it.rounds[0].boards[0].players;
        if answers {
            it.rounds[0].boards[0].awaits_roll_call = false;
        }
        it.record(game, missed(by), NOW);
        assert_eq!(it.rounds[0].boards[0].result(), Some(result));
        assert_eq!(players.map(|at| it.participants[at].status == Status::Absent), absent);
        it.finish();
        assert!(it.standings().iter().all(|it| !it.is_on_podium));
    }
}

#[test]
fn a_round_waits_for_the_absent_and_ends_only_when_nobody_could_be_paired() {
    let (mut it, chance) = (with_players(System::Swiss, Some(5), 4), &mut seeded(1));
    it.settings.break_length = Some(Duration::from_secs(30));
    it.participants.iter_mut().for_each(|it| it.answers_roll_call = true);
    for game in start(&mut it, &HashSet::new(), chance) {
        it.record(game, missed(Side::Soldiers), NOW);
    }
    assert_eq!(it.phase, Phase::Countdown(ServiceTime(30_000)));
    assert_eq!(it.plan(&HashSet::new(), chance), Plan::Wait);
    it.put_off_round(false, NOW);
    (0..4).for_each(|number| it.join(&guest(number), Application::default(), NOW).unwrap());
    assert_eq!(it.phase, Phase::Countdown(ServiceTime(5000)));
    for games in [2, 2, 0] {
        let started = start(&mut it, &HashSet::new(), chance);
        assert_eq!(started.len(), games);
        started.into_iter().for_each(|game| it.record(game, won(Side::Soldiers), NOW));
    }
    assert_eq!((it.state(), it.rounds.len()), (State::Finished, 3));
}

#[test]
fn the_rounds_are_suggested_from_the_field() {
    let suggested = [0, 2, 3, 4, 5, 6, 8, 9, 16, 24, 40, 500].map(suggested_rounds);
    assert_eq!(suggested, [1, 1, 3, 3, 3, 3, 4, 5, 5, 6, 7, 10]);
}

#[test]
fn a_pass_moves_a_place_once_and_only_for_a_while() {
    let (mut it, pass) = (with_players(System::Swiss, None, 2), Pass::random());
    it.issue_pass(1, pass, NOW.service).unwrap();
    let late = Moment { service: NOW.service + Pass::LIFE, ..NOW };
    assert!(matches!(it.use_pass(pass, &guest(7), late), Err(Refusal::NoSuchCode)));
    assert!(matches!(it.use_pass(pass, &guest(0), NOW), Err(Refusal::HasAPlace)));
    let account = Player { role: Role::Account, ..guest(9) };
    assert!(matches!(it.use_pass(pass, &account, NOW), Err(Refusal::PassForGuests)));
    assert_eq!(it.use_pass(pass, &guest(7), NOW).unwrap(), Some(guest(1).id));
    assert_eq!((it.number_of(guest(7).id), it.number_of(guest(1).id)), (Some(1), None));
    assert_eq!(it.participants[1].name(), guest(1).name);
    assert!(matches!(it.use_pass(pass, &guest(8), NOW), Err(Refusal::NoSuchCode)));
}

#[test]
fn no_pass_is_made_to_a_place_that_was_left_before_it_was_paired() {
    let mut it = with_players(System::Swiss, None, 3);
    it.leave(guest(0).id, Status::Withdrawn);
    assert!(matches!(it.issue_pass(0, Pass::random(), NOW.service), Err(Refusal::HasLeft)));
}

#[test]
fn a_guest_who_lent_their_phone_can_be_given_their_place_again() {
    let (mut it, pass) = (with_players(System::Swiss, Some(3), 4), Pass::random());
    start(&mut it, &HashSet::new(), &mut seeded(1));
    it.leave(guest(0).id, Status::Withdrawn);
    it.issue_pass(1, pass, NOW.service).unwrap();
    it.use_pass(pass, &guest(0), NOW).unwrap();
    // A place with no player is read back with this role.
    it.participants[0].role = Role::Deleted;
    it.issue_pass(0, pass, NOW.service).unwrap();
    assert_eq!(it.use_pass(pass, &guest(7), NOW).unwrap(), None);
    assert_eq!(it.participants[0].name(), guest(0).name);
    assert_eq!(it.number_of(guest(7).id), Some(0));
}

#[test]
fn a_late_player_who_leaves_a_round_robin_unpaired_frees_the_slot() {
    let ways: [fn(&mut Tournament); 3] = [
        |it| it.leave(guest(5).id, Status::Withdrawn),
        |it| it.set_status(5, Status::Removed, NOW).unwrap(),
        |it| drop(it.remove_named(&guest(5).name).unwrap()),
    ];
    for leave in ways {
        let mut it = with_players(System::RoundRobin, None, 5);
        start(&mut it, &HashSet::new(), &mut seeded(1));
        it.join(&guest(5), Application::default(), NOW).unwrap();
        leave(&mut it);
        assert_eq!((it.table().len(), it.standings().len()), (5, 5));
        it.join(&guest(6), Application::default(), NOW).unwrap();
    }
}

#[test]
fn a_winner_who_is_removed_after_the_end_loses_the_podium() {
    let mut it = with_results(2, &[&[(0, 1, BoardResult::Draw)]]);
    it.remove_named(&guest(0).name).unwrap();
    let lines: Vec<_> = it.standings().iter().map(|it| (it.number, it.is_on_podium)).collect();
    assert_eq!(lines, [(1, true), (0, false)]);
}

#[test]
fn a_player_who_types_their_own_name_has_no_alias() {
    let mut it = with_players(System::Swiss, None, 1);
    for (typed, alias) in [("Rina", Some("Rina")), (&guest(0).name, None)] {
        let asks = Application { alias: Some(typed.into()), ..Application::default() };
        it.join(&guest(0), asks, NOW).unwrap();
        assert_eq!(it.alias_of(guest(0).id), alias);
    }
}

#[test]
fn a_plan_stands_through_a_late_join_to_a_swiss_and_through_nothing_else() {
    for &system in System::ALL {
        let (mut it, free) = (with_players(system, None, 4), &HashSet::new());
        let (plan, version) = (it.plan(free, &mut seeded(1)), it.version);
        assert!(!it.can_follow(&plan, version, &HashSet::from([guest(0).id])));
        it.join(&guest(4), Application::default(), NOW).unwrap();
        it.mark_changed(NOW);
        assert_eq!(it.can_follow(&plan, version, free), system == System::Swiss);
        it.leave(guest(0).id, Status::Withdrawn);
        assert!(!it.can_follow(&plan, version, free));
    }
}

#[test]
fn whatever_the_afternoon_brings_the_standings_add_up_and_nobody_meets_twice() {
    let drawn = Some(End { outcome: Outcome::Draw, cause: Some(Cause::Move), by: None });
    let ends = [won(Side::Soldiers), won(Side::T3rminators), drawn, missed(Side::Soldiers), None];
    for seed in 0..300 {
        let (chance, system) = (&mut seeded(seed), System::ALL[seed as usize % 2]);
        let mut it = with_players(system, None, chance.random_range(2..14));
        for _ in 0..400 {
            let (player, mut busy) = (guest(chance.random_range(0..16)), HashSet::new());
            match chance.random_range(0..8) {
                0 => it.leave(player.id, Status::Withdrawn),
                1 => drop(busy.insert(player.id)),
                2 => drop(it.correct(1, 1, *BoardResult::ALL.choose(chance).unwrap())),
                _ => drop(it.join(&player, Application::default(), NOW)),
            }
            if it.state() != State::Finished {
                for game in start(&mut it, &busy, chance) {
                    it.record(game, *ends.choose(chance).unwrap(), NOW);
                }
            }
        }
        assert_eq!(it.state(), State::Finished, "seed {seed}");
        assert!(it.rounds.len() <= it.planned_rounds());
        let boards: Vec<_> = it.rounds.iter().flat_map(|round| &round.boards).collect();
        let pair =
            |it: &&Board| (it.players[0].min(it.players[1]), it.players[0].max(it.players[1]));
        assert_eq!(boards.iter().map(pair).collect::<HashSet<_>>().len(), boards.len());
        let byes = it.rounds.iter().filter(|it| it.bye.is_some() && system == System::Swiss);
        let mut standings = it.standings();
        standings.retain(|it| it.is_counted);
        let counts = |number: &usize| standings.iter().any(|it| it.number == *number);
        let decided = boards
            .iter()
            .filter(|it| it.result() != Some(BoardResult::Void) && it.players.iter().all(counts));
        let total: i64 = standings.iter().map(|it| it.half_points).sum();
        assert_eq!(total, 2 * (decided.count() + byes.count()) as i64, "seed {seed}");
        assert!(standings.is_sorted_by_key(|it| (it.rank, -it.half_points)));
        assert!(standings.is_sorted_by_key(|it| -it.half_points));
    }
}
