use sholo_guti_engine::ugi::Score;
use sholo_guti_rules::Position;

use super::{evaluation::evaluate, *};

fn game(start: &str, moves: &str) -> Game {
    let mut game = Game::from_position(start.parse().unwrap());
    moves.split_whitespace().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    game
}

fn assess(game: &Game, depth: u32) -> Info {
    Baseline::with_table(1 << 20).assess(game, depth)
}

/// If this fails, the baseline has changed and earlier results no longer compare. Undo the change.
#[test]
fn the_baseline_is_frozen() {
    let searches = [
        ("TTT/TTT/TTTTT/TTTTT/5/SSSSS/SSSSS/SSS/SSS s 0", 10),
        ("TTT/TTT/2TTT/T1TT1/T4/S1S2/SS3/SSS/SSS s 0", 7),
        ("T2/T2/4T/2T2/5/S4/5/3/1T1 t 33", 9),
    ];
    let found = searches.map(|(start, depth)| {
        let info = Baseline::new().assess(&game(start, ""), depth);
        format!("{} {:?} {}", info.nodes, info.score, info.pv[0])
    });
    assert_eq!(found, ["1990148 Cp(2) c4-c5", "56416 Cp(-308) c4-b4", "64721 Mate(7) c6-c5"]);
}

/// Every line to the same depth, with no pruning and no table.
fn minimax(position: Position, depth: u32) -> i32 {
    let mut moves = position.legal_moves();
    moves.sort_by_key(|&mv| position.board().check(mv).unwrap());
    moves.dedup_by_key(|&mut mv| position.board().check(mv).unwrap());
    if depth == 0 && moves.first().is_some_and(|mv| !mv.is_capture()) {
        return evaluate(position.board());
    }
    let depth = if moves.len() == 1 { depth } else { depth.saturating_sub(1) };
    moves.iter().map(|&mv| -minimax(position.play(mv).unwrap(), depth)).max().unwrap_or(-30_000)
}

#[test]
fn it_scores_as_minimax_does_with_forced_turns_free_and_captures_searched_to_the_end() {
    let mut rng = fastrand::Rng::with_seed(1);
    for turns in (0..16).cycle().take(64) {
        let mut position = Position::START;
        for _ in 0..turns {
            position = position.play(rng.choice(position.legal_moves()).unwrap()).unwrap();
        }
        for depth in 1..=3 {
            let found = assess(&Game::from_position(position), depth).score;
            assert_eq!(found, Score::Cp(minimax(position, depth)), "{position} at depth {depth}");
        }
    }
}

#[test]
fn it_takes_the_last_piece_and_blocks_the_last_move() {
    let capture = assess(&game("3/3/5/5/2T2/2S2/5/3/3 s 0", ""), 4);
    assert_eq!((capture.score, capture.pv[0].to_string()), (Score::Mate(1), "c4xc6".into()));
    let block = assess(&game("3/3/5/5/5/5/2S2/S1S/TS1 s 39", ""), 4);
    assert_eq!((block.score, block.pv[0].to_string()), (Score::Mate(1), "d2-e1".into()));
}

#[test]
fn a_lead_is_worth_nothing_on_the_fortieth_turn() {
    let score = |count| assess(&game(&format!("T2/3/5/5/5/5/5/SSS/SSS s {count}"), ""), 2).score;
    assert!(matches!(score(37), Score::Cp(400..)));
    assert_eq!(score(38), Score::Cp(0));
}

#[test]
fn it_never_repeats_a_third_time_however_small_its_budget() {
    let start = "2T/3/5/5/5/5/5/3/S2 t 0";
    // The losing step is the first that the generator gives.
    for (out, back) in [("a1-c1", "c1-a1"), ("a1-b2", "b2-a1")] {
        let round = format!("e9-c9 {out} c9-e9 {back}");
        let played = game(start, &format!("{round} e9-c9 {out} c9-e9"));
        assert!(played.loses_by_repetition(back.parse().unwrap()));
        for nodes in [0, 2, 1000] {
            let go = Go { nodes: Some(nodes), ..Go::default() };
            let mut baseline = Baseline::with_table(1 << 16);
            let chosen = baseline.search(&played, &go, &AtomicBool::new(false), &mut drop).unwrap();
            assert!(!played.loses_by_repetition(chosen), "{chosen} at {nodes} nodes");
        }
    }
}

#[test]
fn it_stops_at_its_node_limit() {
    let (go, mut nodes) = (Go { nodes: Some(5000), ..Go::default() }, 0);
    Baseline::new()
        .search(&Game::new(), &go, &AtomicBool::new(false), &mut |info| nodes = info.nodes);
    assert_eq!(nodes, 5000);
}
