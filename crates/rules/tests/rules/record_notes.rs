//! Variations, comments, marks and shapes are kept through reading and writing.

use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};
use sholo_guti_rules::{
    Game, Point,
    record::{Cause, MAX_DEPTH, MAX_MOVES, MAX_NOTE_CHARS, Part, Reader, Record},
};

use crate::{START, THICKET, chance, game, mv};

/// The text as it is written again, and the warnings.
#[track_caller]
fn rewritten(text: &str) -> (String, Vec<String>) {
    let mut reader = Reader::new(text.as_bytes());
    let record = reader.next().unwrap().unwrap();
    assert_eq!(record.to_string().parse::<Record>().unwrap(), record);
    (
        record.to_string().trim_end().to_owned(),
        reader.warnings().iter().map(ToString::to_string).collect(),
    )
}

#[test]
fn notes_are_written_as_other_programs_write_them() {
    for (typed, clean) in [
        ("{ Intro } c4-c5 { why? } c6xc4", "{Intro} 1. c4-c5 {why?} 1... c6xc4 *"),
        ("c4-c5 $2 c6xc4!! $14 c3xc5 ⁈±", "1. c4-c5? c6xc4!! $14 2. c3xc5?! $16 *"),
        ("c4-c5 +- c6xc4 = c3xc5 +/= $200", "1. c4-c5 $18 c6xc4 $10 2. c3xc5 $14 $200 *"),
        ("c4-c5 ; a trade\nc6xc4", "1. c4-c5 {a trade} 1... c6xc4 *"),
        ("c4-c5 0-1 {resigns}\n", "1. c4-c5 {resigns} 0-1"),
        (
            "c4-c5 ({or} b4-a5 d6-e5 (b6-c5)) (d4-e5 1-0) c6xc4",
            "1. c4-c5 ({or} 1. b4-a5 d6-e5 (1... b6-c5)) (1. d4-e5 {1-0}) 1... c6xc4 *",
        ),
        (
            "c4-c5 { [%csl Gc4][%cal Gc4c5, Rb4c5] see [%clk 0:05] }",
            "1. c4-c5 {see [%clk 0:05]} {[%csl Gc4]} {[%cal Gc4c5,Rb4c5]} *",
        ),
        (r"c4-c5 {C:\} {[%cal Gh8h9]}", r"1. c4-c5 {C:\} {&#91;%cal Gh8h9]} *"),
    ] {
        assert_eq!(rewritten(typed), (clean.to_owned(), vec![]));
    }
}

#[test]
fn a_variation_that_cannot_be_played_is_kept_as_a_comment_with_a_warning() {
    for (typed, clean, warning) in [
        ("c4-c5 (the usual)", "1. c4-c5 {(the usual)} *", None),
        ("(Club night) c4-c5 ()", "{(Club night)} 1. c4-c5 {()} *", None),
        ("c4-c5\n(c6xc4)", "1. c4-c5 {(c6xc4)} *", Some("line 2: c6xc4 is not legal")),
        ("(b4-a5) c4-c5", "{(b4-a5)} 1. c4-c5 *", Some("line 1: a variation holds a move")),
        (
            "c4-c5 (b4-a5 {x} is safer)",
            "1. c4-c5 {(b4-a5 &#123;x&#125; is safer)} *",
            Some("line 1: `is` is not a move"),
        ),
        (
            "c4-c5 (b4-a5\n\nd6-e5 (d6-d7))",
            "1. c4-c5 (1. b4-a5 d6-e5 {(d6-d7)}) *",
            Some("line 3: d6-d7 is not legal"),
        ),
    ] {
        let (written, warnings) = rewritten(typed);
        assert_eq!(written, clean);
        assert_eq!(warnings.len(), usize::from(warning.is_some()), "{typed}");
        assert!(
            warnings.iter().zip(warning).all(|(given, start)| given.starts_with(start)),
            "{warnings:?}"
        );
    }
}

#[test]
fn a_comment_below_the_last_game_is_reported() {
    let mut reader = Reader::new(&b"c4-c5 *\n\n{lost}"[..]);
    assert_eq!(reader.by_ref().count(), 1);
    assert!(
        reader.warnings()[0].to_string().starts_with("line 3: this comment belongs to no game")
    );
}

#[test]
fn a_variation_counts_the_repetitions_before_it() {
    let before = "b4-a5 d6-e5 a5-b4 e5-d6 b4-a5 d6-e5 a5-b4 b6-a5";
    assert_eq!(rewritten(&format!("{before} (e5-d6)")).1, [""; 0]);
    assert!(rewritten(&format!("{before} (e5-d6 b4-a5)")).1[0].contains("the game is over"));
}

#[test]
fn each_limit_is_read_and_one_more_is_refused() {
    let deep = |depth: usize| format!("c4-c5 {}{}", "(b4-a5 ".repeat(depth), ")".repeat(depth));
    let wide = |moves: usize| format!("c4-c5 {}", "(b4-a5)".repeat(moves - 1));
    let comment = format!("{{{}}}", "ক".repeat(997));
    let wordy = |thousands: usize| format!("c4-c5 (b4-a5 {})", comment.repeat(thousands));
    let thousands = MAX_NOTE_CHARS / 1000;
    for (most, more, refusal) in [
        (deep(MAX_DEPTH), deep(MAX_DEPTH + 1), "at most 32 deep"),
        (wide(MAX_MOVES), wide(MAX_MOVES + 1), "at most 5000 moves"),
        (wordy(thousands), wordy(thousands + 1), "at most 200000 characters"),
    ] {
        assert_eq!(rewritten(&most).1, [""; 0]);
        assert!(more.parse::<Record>().unwrap_err().to_string().contains(refusal));
    }
}

#[test]
fn short_forms_in_variations_cannot_ask_for_endless_work() {
    let chain = crate::position(THICKET).legal_moves()[0];
    let (_, warnings) = rewritten(&format!("[FEN \"{THICKET}\"] {chain} {}", "(c5xc5)".repeat(50)));
    assert_eq!(warnings.iter().filter(|warning| warning.contains("legal moves")).count(), 9);
    assert_eq!(warnings.len(), 50);
}

#[test]
fn parts_that_make_no_tree_are_refused_and_change_nothing() {
    let mut record = Record::new(game(START, "c4-c5"), None);
    let (before, step) = (record.clone(), Part::Move(mv("b4-a5")));
    assert!(matches!(record.set_parts([Part::Open]), Err(Cause::Misplaced)));
    assert!(matches!(record.set_parts([step.clone(), Part::Close]), Err(Cause::Misplaced)));
    assert!(matches!(record.set_parts([step.clone(), Part::Open]), Err(Cause::Unclosed('('))));
    assert!(matches!(record.set_parts([step.clone(), step]), Err(Cause::Illegal(..))));
    assert_eq!(record, before);
}

#[test]
fn the_stated_result_lasts_as_long_as_the_main_line() {
    let mut record: Record = "[Result \"0-1\"][Termination \"time\"] c4-c5 0-1".parse().unwrap();
    record.set_parts([Part::Move(mv("c4-c5")), Part::Mark(2)]).unwrap();
    assert_eq!(record.to_string(), "[Result \"0-1\"]\n[Termination \"time\"]\n\n1. c4-c5? 0-1\n");
    record.set_parts([Part::Move(mv("b4-a5"))]).unwrap();
    assert_eq!(record.to_string(), "[Result \"*\"]\n\n1. b4-a5 *\n");
}

#[test]
fn a_comment_is_tidied_and_one_too_long_is_split() {
    let mut record = Record::new(Game::new(), None);
    record
        .set_parts([" a\r\nb\0\u{2028}c ".to_owned(), "}".repeat(4000)].map(Part::Comment))
        .unwrap();
    let pieces = ["a\nb \nc".to_owned(), "}".repeat(3333), "}".repeat(667)];
    assert_eq!(record.parts(), pieces.map(Part::Comment));
    assert_eq!(record.to_string().parse::<Record>().unwrap(), record);
}

const AWKWARD: [&str; 24] = [
    "{",
    "}",
    "(",
    ")",
    "[",
    "]",
    "%",
    ";",
    "\\",
    "\"",
    "&",
    "&#123;",
    "[%cal Gc4c5]",
    "[%csl",
    "\n",
    "\n\n% ",
    "\n[Event \"x\"]\n",
    "\n[01/01, 8:15 pm] Mita: ",
    " ",
    "ষোল গুটি",
    "র\u{200d}্য",
    "1-0",
    "1. c4-c5",
    "🙂",
];

/// Each choice adds a part that is in order where it stands.
fn grow(start: Game, choices: Vec<(u8, Index, Index, Vec<&str>)>) -> Vec<Part> {
    let mut lines = vec![(start, false)];
    let mut parts = Vec::new();
    for (kind, one, other, scraps) in choices {
        let depth = lines.len() - 1;
        let (line, has_move) = &mut lines[depth];
        let text = scraps.concat().trim().to_owned();
        match kind {
            0..=4 if line.outcome().is_none() => {
                let chosen = *one.get(&line.position().legal_moves());
                line.play(chosen).unwrap();
                *has_move = true;
                parts.push(Part::Move(chosen));
                parts.extend((kind == 0).then(|| Part::Mark(other.index(20) as u8)));
            }
            5 | 6 if !text.is_empty() => parts.push(Part::Comment(text)),
            7 => {
                let [from, to] = [one, other].map(|index| *index.get(&Point::ALL[..4]));
                let colour = other.get(&["G", "R", "B", "Y"]);
                parts.push(Part::Shape(format!("{colour}{from}{to}").parse().unwrap()));
            }
            8 | 9 if *has_move && depth < MAX_DEPTH => {
                let mut fork = Game::from_position(line.start());
                line.moves()[..line.moves().len() - 1]
                    .iter()
                    .for_each(|&mv| fork.play(mv).unwrap());
                lines.push((fork, false));
                parts.push(Part::Open);
            }
            10 if *has_move && depth > 0 => {
                lines.pop();
                parts.push(Part::Close);
            }
            _ => {}
        }
    }
    for (line, has_move) in lines.drain(1..).rev() {
        parts.extend((!has_move).then(|| Part::Move(line.position().legal_moves()[0])));
        parts.push(Part::Close);
    }
    parts
}

proptest! {
    #![proptest_config(chance::seeded(300))]

    #[test]
    fn any_tree_with_any_text_reads_back(
        start in prop_oneof![Just(Game::new()), chance::positions().prop_map(Game::from_position)],
        choices in vec((0..11_u8, any::<Index>(), any::<Index>(), vec(select(&AWKWARD[..]), 0..6)), 0..150),
    ) {
        let parts = grow(start.clone(), choices);
        let mut record = Record::new(start, None);
        record.set_parts(parts.clone()).unwrap();
        prop_assert_eq!(record.parts(), parts);
        let file = format!("{record}\n{record}");
        let read: Vec<Record> = Reader::new(file.as_bytes()).map(Result::unwrap).collect();
        prop_assert_eq!(read, [record.clone(), record]);
    }
}
