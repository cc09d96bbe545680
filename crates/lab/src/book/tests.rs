//! The committed book against the rules, and the making of a small one.

use std::collections::HashMap;

use super::*;

const COMMITTED: &str = include_str!("../../../engine/data/openings.tsv");

/// Each position's moves, with their verdicts.
fn committed() -> Vec<(Position, Vec<(Move, &'static str)>)> {
    let entry = |text: &'static str| {
        let fields: Vec<&str> = text.split(':').collect();
        (fields[0].parse().unwrap(), fields[1])
    };
    let rows = COMMITTED.lines().filter(|line| !line.starts_with('#')).map(|line| {
        let mut fields = line.split('\t');
        (fields.next().unwrap().parse().unwrap(), fields.map(entry).collect())
    });
    rows.collect()
}

#[test]
fn each_row_has_every_legal_move_and_follows_from_one_that_does_not_lose() {
    let mut reached = HashMap::from([(Position::default(), false)]);
    for (position, entries) in committed() {
        assert_eq!(reached.insert(position, true), Some(false), "{position}");
        let mut moves: Vec<Move> = entries.iter().map(|entry| entry.0).collect();
        let mut legal = position.legal_moves();
        moves.sort_unstable();
        legal.sort_unstable();
        assert_eq!(moves, legal, "{position}");
        for (mv, _) in entries.into_iter().filter(|entry| entry.1 != "loses") {
            reached.entry(mirror::standard(result(position, mv))).or_insert(false);
        }
    }
}

#[test]
fn a_deeper_baseline_agrees_with_a_sample_of_the_verdicts() {
    let mut judge = Judge::new(2_000_000);
    let entries = committed().into_iter().flat_map(|(position, entries)| {
        entries.into_iter().map(move |(mv, verdict)| (position, mv, verdict))
    });
    for (position, mv, verdict) in entries.filter(|entry| entry.2 != "risky").step_by(150) {
        let game = Game::from_position(result(position, mv));
        assert_eq!(judge.baseline_sees_a_loss(&game), verdict == "loses", "{mv} in {position}");
    }
}

#[test]
fn the_same_counts_make_the_same_book() {
    let make = || -> Vec<String> {
        let book = grow(8, &Habits::measure(1, 3), &mut Judge::new(2_000));
        book.iter().map(|(_, row)| row.to_string()).collect()
    };
    let book = make();
    assert_eq!(book.len(), 8);
    assert_eq!(book, make());
}
