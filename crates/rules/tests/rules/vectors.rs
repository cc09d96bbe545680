//! The expected results in `vectors/`.

use std::collections::BTreeMap;

use serde::{Deserialize, de::DeserializeOwned};
use sholo_guti_rules::{Move, Outcome, perft, record::Record};

use crate::{game, position};

/// Larger counts are left to `lab perft`.
const LARGEST_COUNT: u64 = 20_000_000;

fn cases<Case: DeserializeOwned>(lines: &str, count: usize) -> Vec<Case> {
    assert_eq!(lines.lines().count(), count);
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_position_has_exactly_its_legal_moves() {
    #[derive(Deserialize)]
    struct Case {
        position: String,
        legal: BTreeMap<String, String>,
        illegal: Vec<String>,
    }
    for case in cases::<Case>(include_str!("../vectors/moves.jsonl"), 133) {
        let start = position(&case.position);
        let result = |mv: Move| (mv.to_string(), start.play(mv).unwrap().to_string());
        let mut legal: Vec<_> = start.legal_moves().into_iter().map(result).collect();
        legal.sort();
        assert_eq!(legal, Vec::from_iter(case.legal), "{start}");
        for text in case.illegal {
            assert!(start.play(text.parse().unwrap()).is_err(), "{text} in {start}");
        }
    }
}

#[test]
fn every_game_ends_as_it_should_and_survives_its_record() {
    #[derive(Deserialize)]
    struct End {
        winner: Option<String>,
        reason: String,
    }
    #[derive(Deserialize)]
    struct Case {
        start: String,
        moves: String,
        position: String,
        outcome: Option<End>,
    }
    for case in cases::<Case>(include_str!("../vectors/games.jsonl"), 34) {
        let played = game(&case.start, &case.moves);
        let outcome = case.outcome.map(|End { winner, reason }| {
            Outcome::new(winner.map(|side| side.parse().unwrap()), reason.parse().unwrap()).unwrap()
        });
        assert_eq!(played.position().to_string(), case.position);
        assert_eq!(played.outcome(), outcome, "{}", case.moves);
        let text = Record::new(played.clone(), None).to_string();
        assert_eq!(text.parse::<Record>().unwrap().game(), &played);
    }
}

#[test]
fn perft_gives_every_count() {
    #[derive(Deserialize)]
    struct Case {
        position: String,
        counts: Vec<u64>,
    }
    for case in cases::<Case>(include_str!("../vectors/perft.jsonl"), 22) {
        let start = position(&case.position);
        for (count, depth) in
            case.counts.into_iter().filter(|&count| count <= LARGEST_COUNT).zip(1..)
        {
            assert_eq!(perft(&start, depth), count, "{start} to depth {depth}");
        }
    }
}
