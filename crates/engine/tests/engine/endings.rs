use std::{collections::BTreeSet, fs};

use serde_json::{Value, json};
use sholo_guti_engine::{Aim, Budget, Symmetry, endings::*};
use sholo_guti_rules::Position;

use crate::{game, master, play_out};

fn vectors(text: &str) -> impl Iterator<Item = Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap())
}

#[test]
fn known_endings_have_their_result_and_distance() {
    let endings = Endings::built_in();
    for case in vectors(include_str!("vectors/endings.jsonl")) {
        let position: Position = case["position"].as_str().unwrap().parse().unwrap();
        let found = match endings.probe(position.board()).unwrap() {
            Ending::Win(turns) => json!(["win", turns]),
            Ending::Draw => json!(["draw", null]),
            Ending::Loss(turns) => json!(["loss", turns]),
        };
        assert_eq!(found, json!([case["result"], case["turns"]]), "{position}");
    }
}

#[test]
fn zen_wins_by_repetition_what_the_tables_call_drawn() {
    for case in vectors(include_str!("vectors/repetition-endings.jsonl")) {
        let start = game(case["position"].as_str().unwrap(), "");
        let mut master = master();
        assert_eq!(master.endings().probe(start.position().board()), Some(Ending::Draw));
        let end = play_out(start, 40, |game| {
            let found =
                master.search(game, Aim::Play { seed: 1 }, Budget::nodes(100_000), &mut |_| {});
            found.unwrap().best_move()
        });
        let winner = end.outcome().unwrap().winner().map(|side| side.to_string().to_lowercase());
        assert_eq!(winner.as_deref(), case["winner"].as_str(), "{case}");
    }
}

#[test]
fn every_class_has_its_known_counts() {
    let endings = Endings::built_in();
    for case in vectors(include_str!("vectors/ending-classes.jsonl")) {
        let [mover, other] = ["mover", "other"].map(|side| case[side].as_u64().unwrap() as u32);
        let index = Index::new(Class { mover, other });
        let (mut wins, mut draws, mut losses, mut longest) = (0, 0, 0, 0);
        for board in (0..index.slots()).filter_map(|slot| index.board(slot)) {
            let images = BTreeSet::from(Symmetry::ALL.map(|symmetry| symmetry.board(board))).len();
            let (count, turns) = match endings.probe(board).unwrap() {
                Ending::Win(turns) => (&mut wins, turns),
                Ending::Draw => (&mut draws, 0),
                Ending::Loss(turns) => (&mut losses, turns),
            };
            *count += images;
            longest = longest.max(turns);
        }
        let found = json!({
            "mover": mover, "other": other,
            "wins": wins, "draws": draws, "losses": losses, "longest": longest,
        });
        assert_eq!(found, case);
    }
}

#[test]
fn the_built_in_tables_are_what_the_solver_makes() {
    let (built_in, mut solved) = (Endings::built_in(), Endings::default());
    for class in (2..=BUILT_IN_PIECES).flat_map(Class::pairs_with_pieces) {
        for table in solve(class, &solved, || {}) {
            assert!(built_in.table(table.class()) == Some(&table), "{}", table.class());
            solved.insert(table);
        }
    }
}

#[test]
fn a_win_that_comes_after_the_fortieth_turn_is_a_draw() {
    assert_eq!(Ending::Win(11).after(29), Ending::Win(11));
    assert_eq!(Ending::Win(11).after(30), Ending::Draw);
    assert_eq!(Ending::Loss(40).after(1), Ending::Draw);
}

#[test]
fn a_damaged_file_is_reported_and_not_used() {
    let folder = tempfile::tempdir().unwrap();
    let class = Class { mover: 5, other: 1 };
    let mut noise = fastrand::Rng::with_seed(1);
    let bytes = (0..Index::new(class).slots()).map(|_| noise.u8(0..82)).collect();
    let table = Table::new(class, bytes).unwrap();
    table.save(folder.path()).unwrap();
    let path = folder.path().join("5v1.table");
    let good = fs::read(&path).unwrap();

    let mut endings = Endings::default();
    assert!(endings.load(folder.path()).is_empty());
    assert!(endings.table(class) == Some(&table));

    let changed = |at: usize, byte: u8| [&good[..at], &[byte], &good[at + 1..]].concat();
    let last = good.len() - 1;
    for (file, cause) in [
        (Vec::new(), "not an endgame table"),
        (changed(8, 2), "newer release"),
        (changed(9, 4), "another ending"),
        (good[..11].to_vec(), "damaged"),
        (good[..good.len() / 2].to_vec(), "damaged"),
        (changed(last / 2, good[last / 2] ^ 1), "damaged"),
        (changed(last, good[last] ^ 1), "damaged"),
    ] {
        fs::write(&path, file).unwrap();
        let mut endings = Endings::default();
        let errors: Vec<_> = endings.load(folder.path()).iter().map(|e| e.to_string()).collect();
        assert!(
            matches!(&errors[..], [e] if e.contains("5v1.table") && e.contains(cause)),
            "{errors:?}"
        );
        assert!(endings.table(class).is_none());
    }
}
