use std::{
    collections::BTreeSet,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use sholo_guti_engine::{endings::Endings, *};
use sholo_guti_rules::{Game, Outcome, Position, Reason};

use crate::{THICKET, game, master, play_out};

fn lines(master: &mut Master, game: &Game, depth: u32) -> Report {
    master.search(game, Aim::Lines(1), Budget::depth(depth), &mut |_| {}).unwrap()
}

#[test]
fn it_gives_one_piece_to_take_two() {
    let shot = game("TTT/3/5/2TT1/5/SSS2/2S2/1S1/3 s 0", "");
    let line = &lines(&mut master(), &shot, 4).lines[0];
    assert_eq!(format!("{:?}", &line.moves[..3]), "[c4-c5, c6xc4, c3xc5xe7]");
}

#[test]
fn a_forced_end_is_counted_in_moves() {
    let last_piece = game("3/3/5/5/2T2/2S2/5/3/3 s 0", "");
    assert_eq!(lines(&mut master(), &last_piece, 6).score().mate(), Some(1));
    let cornered = game("3/3/5/5/5/5/2T2/TT1/S1T t 0", "");
    assert_eq!(lines(&mut master(), &cornered, 6).score().mate(), Some(1));
}

#[test]
fn a_finished_game_has_no_move() {
    let over = game("3/3/5/5/2T2/2S2/5/3/3 s 0", "c4xc6");
    assert_eq!(master().search(&over, Aim::Lines(1), Budget::depth(1), &mut |_| {}), None);
    for handicap in Level::all().filter_map(Level::handicap) {
        assert_eq!(handicap.search(&over, 1), None);
    }
}

#[test]
fn the_third_occurrence_is_seen_as_a_loss() {
    let game = game(&Position::START.to_string(), "b4-a5 d6-e5 a5-b4 e5-d6 b4-a5 d6-e5 a5-b4");
    let all = master().search(&game, Aim::Lines(99), Budget::depth(4), &mut |_| {}).unwrap();
    let worst = all.lines.last().unwrap();
    assert_eq!((worst.moves[0].to_string(), worst.score.mate()), ("e5-d6".into(), Some(-1)));
}

#[test]
fn a_score_that_rests_on_the_path_is_not_remembered() {
    let mut remembering = master();
    let long = game(&Position::START.to_string(), "b4-a5 d6-e5 a5-b4 e5-d6 b4-a5 d6-e5");
    lines(&mut remembering, &long, 8);
    let fresh = Game::from_position(long.position());
    let all = remembering.search(&fresh, Aim::Lines(99), Budget::depth(4), &mut |_| {}).unwrap();
    assert!(all.lines.iter().all(|line| !line.score.is_decisive()), "{all:?}");
}

#[test]
fn a_score_that_rests_on_the_count_holds_for_that_count_alone() {
    let at = |count| game(&format!("TTT/3/5/5/5/5/SSSSS/SSS/3 s {count}"), "");
    let mut master = master();
    for count in [37, 0, 37] {
        let score = lines(&mut master, &at(count), 8).score();
        assert_eq!(score == Score::DRAW, count == 37, "{score} at {count}");
    }
}

#[test]
fn a_side_that_is_ahead_captures_before_the_fortieth_turn() {
    let ahead = game("TTT/3/2T2/2T2/5/2S2/SSSSS/SSS/SSS s 38", "");
    let end = play_out(ahead, 2, |game| lines(&mut master(), game, 6).best_move());
    assert_eq!(end.position().quiet_turns(), 0);
}

#[test]
fn every_line_is_legal_and_the_lines_are_ranked() {
    for text in bench::POSITIONS {
        let start = game(text, "");
        let report =
            master().search(&start, Aim::Lines(3), Budget::nodes(20_000), &mut |_| {}).unwrap();
        assert!(report.lines.is_sorted_by(|a, b| a.score >= b.score), "{report:?}");
        let firsts: BTreeSet<_> = report.lines.iter().map(|line| line.moves[0]).collect();
        assert_eq!(firsts.len(), report.lines.len());
        for line in report.lines {
            let mut game = start.clone();
            line.moves.into_iter().for_each(|mv| game.play(mv).unwrap());
        }
    }
}

#[test]
fn a_search_stopped_at_once_still_gives_a_legal_move() {
    for text in bench::POSITIONS.into_iter().chain([THICKET]) {
        let mut game = game(text, "");
        let budget = Budget { time_spent: &|| 1.0, ..Budget::UNLIMITED };
        let report = master().search(&game, Aim::Play { seed: 1 }, budget, &mut |_| {}).unwrap();
        game.play(report.best_move()).unwrap();
    }
}

#[test]
fn a_search_keeps_to_its_nodes() {
    for text in [bench::POSITIONS[0], THICKET] {
        let budget = Budget::nodes(30_000);
        let report = master().search(&game(text, ""), Aim::Play { seed: 1 }, budget, &mut |_| {});
        assert!(report.unwrap().nodes < 30_500);
    }
}

#[test]
fn several_threads_stop_together_and_count_all_their_nodes() {
    let mut master =
        Master::new(&Settings { threads: 3, ..Settings::playing(Endings::built_in()) });
    let looks = AtomicU32::new(0);
    let time_spent = &|| looks.fetch_add(1, Relaxed) as f32 / 4000.0;
    let mut game = Game::new();
    let budget = Budget { time_spent, ..Budget::UNLIMITED };
    let report = master.search(&game, Aim::Play { seed: 1 }, budget, &mut |_| {}).unwrap();
    // Only the first thread looks at the clock, once in 256 of its nodes.
    assert!(report.nodes > 4100 * 256, "{}", report.nodes);
    game.play(report.best_move()).unwrap();
}

#[test]
fn the_seed_varies_the_opening_and_repeats_it() {
    let opening = |seed: u64| {
        let mut master = master();
        let end = play_out(Game::new(), 8, |game| {
            let aim = Aim::Play { seed: seed << 8 | game.moves().len() as u64 };
            master.search(game, aim, Budget::nodes(5_000), &mut |_| {}).unwrap().best_move()
        });
        end.moves().to_vec()
    };
    assert_eq!(opening(1), opening(1));
    assert!((0..12).map(opening).collect::<BTreeSet<_>>().len() >= 8);
}

#[test]
fn two_pieces_beat_one_from_the_longest_ending() {
    let endings = Endings::built_in();
    let index = endings::Index::new(endings::Class { mover: 2, other: 1 });
    let boards = (0..index.slots()).filter_map(|slot| index.board(slot));
    let longest: Vec<_> =
        boards.filter(|&b| endings.probe(b) == Some(endings::Ending::Win(40))).collect();
    assert!(!longest.is_empty());
    for board in longest {
        let start = Position::new(board.mover(), board.other(), Position::START.turn(), 0).unwrap();
        let mut master = master();
        let end = play_out(Game::from_position(start), 99, |game| {
            lines(&mut master, game, 3).best_move()
        });
        let won = Outcome::Decisive { winner: start.turn(), reason: Reason::CapturedAll };
        assert_eq!(end.outcome(), Some(won), "{start}");
    }
}

#[test]
fn in_a_drawn_ending_it_leaves_the_corner_where_repetition_would_trap_it() {
    let cornered = game("T1T/3/5/5/5/5/5/3/S1S s 0", "");
    assert_eq!(Endings::built_in().probe(cornered.position().board()), Some(endings::Ending::Draw));
    for seed in 0..20 {
        let mut master = master();
        let end = play_out(cornered.clone(), 8, |game| {
            let found = master.search(game, Aim::Play { seed }, Budget::depth(4), &mut |_| {});
            found.unwrap().best_move()
        });
        assert!(end.position().board().step_count() >= 9, "{}", end.position());
    }
}

#[test]
fn it_shuns_an_exchange_whose_last_capture_shuts_its_last_piece_in() {
    for (position, exchange) in
        [("2T/2T/TT3/5/SSS1S/5/5/3/3 t 36", "a7-a6"), ("T2/3/2TTT/5/S1SSS/5/5/3/3 t 37", "e7-e6")]
    {
        let (aim, budget) = (Aim::Play { seed: 1 }, Budget::nodes(20_000));
        let found = master().search(&game(position, ""), aim, budget, &mut |_| {}).unwrap();
        assert_ne!(found.best_move().to_string(), exchange, "{position}");
    }
}
