//! Records are written whole, and read back as they were.

use proptest::{collection::vec, prelude::*};
use sholo_guti_rules::{
    Game, Move, Outcome, Reason, Side,
    record::{Cause, InvalidTag, MAX_TAGS, MAX_VALUE_CHARS, Reader, Record, Verdict},
};

use crate::{RING, START, THICKET, chance, game, mv, position};

fn moves_of(start: &str, text: &str) -> Result<String, Cause> {
    let read = format!("[FEN \"{start}\"] {text}").parse::<Record>();
    read.map(|record| format!("{:?}", record.game().moves())).map_err(|error| error.cause)
}

#[test]
fn a_record_has_the_agreed_shape() {
    let played = game(START, "b4-a5 d6-e5 a5-b4 e5-d6 b4-a5 d6-e5 a5-b4 e5-d6");
    let mut record = Record::new(played, None);
    let tags = [
        ("Date", "2026.12.25"),
        ("Soldiers", "?"),
        ("T3rminators", "Zen Calm"),
        ("soldiers", "mita"),
    ];
    tags.into_iter().for_each(|(name, value)| record.set_tag(name, value).unwrap());
    let expected = r#"[Variant "T-3 Sholo Guti"]
[Date "2026.12.25"]
[Soldiers "mita"]
[T3rminators "Zen Calm"]
[Result "1-0"]
[Termination "repetition"]

1. b4-a5 d6-e5 2. a5-b4 e5-d6 3. b4-a5 d6-e5 4. a5-b4 e5-d6 1-0
"#;
    assert_eq!(record.to_string(), expected);
}

#[test]
fn another_start_is_tagged_and_may_have_the_t3rminators_first() {
    let record = Record::new(game("T2/3/5/5/5/5/5/3/S2 t 3", "a9-c9 a1-c1"), None);
    assert!(
        record
            .to_string()
            .ends_with("[FEN \"T2/3/5/5/5/5/5/3/S2 t 3\"]\n\n1... a9-c9 2. a1-c1 *\n")
    );
}

#[test]
fn ends_off_the_board_are_stated() {
    let late = Outcome::Decisive { winner: Side::T3rminators, reason: Reason::MoveTime };
    for (outcome, result, termination) in
        [(late, "0-1", "move-time"), (Outcome::Abandoned, "*", "abandoned")]
    {
        let record = Record::new(Game::new(), Some(outcome));
        assert_eq!(
            [record.tag("Result"), record.tag("Termination")],
            [Some(result), Some(termination)]
        );
        assert_eq!(record.to_string().parse::<Record>().unwrap(), record);
    }
}

#[test]
fn unknown_tags_are_kept_in_order_and_the_result_falls_back_on_its_tag() {
    let record: Record = "[Zebra \"z\"][Result \"0-1\"][স্থান \"ঢাকা\"] c4-c5".parse().unwrap();
    assert_eq!(
        record.tags().collect::<Vec<_>>(),
        [("Zebra", "z"), ("Result", "0-1"), ("স্থান", "ঢাকা")]
    );
    assert_eq!(record.verdict(), Verdict::Win(Side::T3rminators));
}

#[test]
fn a_name_cannot_forge_a_tag_or_a_game() {
    for name in ["x\"]\n[FEN \"3/3/5/5/5/5/5/3/3 s 0", "x\\", "x”] 1-0 [A “b", "{x} 1-0", " x\" ]"]
    {
        let mut record = Record::new(game(START, "c4-c5"), None);
        record.set_tag("Soldiers", name).unwrap();
        let read: Record = record.to_string().parse().unwrap();
        assert_eq!(read.tag("Soldiers"), Some(&*name.replace('\n', " ")));
        assert_eq!(read, record);
    }
}

#[test]
fn a_tag_that_could_not_be_read_back_is_refused() {
    let mut record = Record::new(Game::new(), None);
    for name in ["", "two words", "a\"", "a]", &"n".repeat(201)] {
        assert_eq!(record.set_tag(name, "x"), Err(InvalidTag::Name));
    }
    assert_eq!(record.set_tag("fen", START), Err(InvalidTag::Derived));
    assert_eq!(
        record.set_tag("Note", &"x".repeat(MAX_VALUE_CHARS + 1)),
        Err(InvalidTag::ValueTooLong)
    );

    record.set_tag(&"n".repeat(200), &"🙂".repeat(MAX_VALUE_CHARS)).unwrap();
    (3..MAX_TAGS).for_each(|number| record.set_tag(&format!("T{number}"), "").unwrap());
    assert_eq!(record.set_tag("OneMore", ""), Err(InvalidTag::TooMany));
    assert_eq!(record.to_string().parse::<Record>().unwrap(), record);
}

#[test]
fn the_longest_chains_are_exported_whole() {
    let mut moves = position(THICKET).legal_moves();
    moves.retain(|mv| mv.jumped().count() == 15);
    for chain in &moves[..100] {
        let text = Record::new(game(THICKET, &chain.to_string()), None).to_string();
        assert!(text.contains(&format!("1. {chain} ")));
        assert_eq!(text.parse::<Record>().unwrap().game().moves(), [*chain]);
    }
}

#[test]
fn the_path_decides_between_chains_with_the_same_ends() {
    for chain in ["c3xa5xc7xe5xc3", "c3xe5xc7xa5xc3"] {
        assert_eq!(moves_of(RING, chain).unwrap(), format!("[{chain}]"));
    }
    assert_eq!(
        moves_of(RING, "c3xc3").unwrap_err().to_string(),
        "c3xc3 fits 2 legal moves; write one out, such as c3xa5xc7xe5xc3, c3xe5xc7xa5xc3"
    );
}

#[test]
fn a_short_form_is_read_if_one_move_fits_and_is_written_out() {
    assert_eq!(moves_of("T2/3/5/T4/5/T4/S4/3/3 s 0", "a3xa7").unwrap(), "[a3xa5xa7]");
    assert_eq!(moves_of(RING, "c3xe5xa5xc3").unwrap(), "[c3xe5xc7xa5xc3]");
    assert!(matches!(moves_of(RING, "c3xc7xc3"), Err(Cause::Ambiguous { count: 2, .. })));
}

#[test]
fn a_chain_cut_short_is_not_a_short_form() {
    let cause = moves_of(RING, "c3xa5xc7").unwrap_err().to_string();
    assert_eq!(cause, "c3xa5xc7 is not legal: the chain must go on from c7");
}

#[test]
fn at_most_ten_candidates_are_listed() {
    let Err(Cause::Ambiguous { count, candidates, .. }) = moves_of(THICKET, "c5xc5") else {
        panic!()
    };
    let fits = |whole: &&Move| [whole.from(), whole.to()] == mv("c5xc5").path();
    assert_eq!(count, position(THICKET).legal_moves().iter().filter(fits).count());
    assert_eq!(candidates.iter().filter(fits).count(), 10);
    assert_eq!(candidates.len(), 10);
}

proptest! {
    #![proptest_config(chance::seeded(200))]

    #[test]
    fn a_file_of_any_games_and_names_reads_back(
        games in vec((chance::games(), "(?s)(.|[\"\\\\\\]”{ ]){0,30}"), 0..4),
    ) {
        let tagged = |(game, name): (Game, String)| {
            let mut record = Record::new(game, None);
            record.set_tag("Soldiers", &name).unwrap();
            record
        };
        let records: Vec<Record> = games.into_iter().map(tagged).collect();
        let file: String = records.iter().map(|record| format!("{record}\n")).collect();
        prop_assert!(file.lines().all(|line| line.starts_with('[') || line.len() <= 80));
        prop_assert_eq!(Reader::new(file.as_bytes()).map(Result::unwrap).collect::<Vec<_>>(), records);
    }
}
