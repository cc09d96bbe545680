//! Records as people save and type them give the games of the clean file.

use std::io::BufReader;

use sholo_guti_rules::record::{Part, Reader, Record};

const CLEAN: &str = r#"[Soldiers "মিতা 🙂"]
[Result "1/2-1/2"]

1. c4-c5 c6xc4 2. c3xc5 a6-a5
3. a4xa6xc6 d6xb6 1/2-1/2

[FEN "T2/3/5/5/5/5/5/3/S2 t 3"]

1... a9-c9 2. a1-c1 1-0
"#;

fn read(bytes: impl AsRef<[u8]>) -> Vec<Record> {
    // A byte at a time, so that no character or line end arrives whole.
    let reader = Reader::new(BufReader::with_capacity(1, bytes.as_ref()));
    let shown = String::from_utf8_lossy(bytes.as_ref());
    reader.map(|read| read.unwrap_or_else(|error| panic!("{error} in\n{shown}"))).collect()
}

#[track_caller]
fn reads_as_clean(typed: &str) {
    assert_ne!(typed, CLEAN);
    assert_eq!(read(typed), read(CLEAN), "{typed}");
}

#[test]
fn the_clean_file_is_what_the_writer_writes() {
    let written: Vec<String> = read(CLEAN).iter().map(Record::to_string).collect();
    assert_eq!(written.join("\n"), CLEAN.replace("a6-a5\n", "a6-a5 "));
}

#[test]
fn any_encoding_and_line_end() {
    for line_end in ["\r\n", "\r", "\n\n\n", " \t\n", "\u{2028}"] {
        reads_as_clean(&CLEAN.replace('\n', line_end));
    }
    reads_as_clean(&format!("\u{feff}{}\u{1a}", CLEAN.replace("[FEN", "\u{feff}[FEN")));
    reads_as_clean(&CLEAN.replace('\n', " "));
    reads_as_clean(CLEAN.trim_end());
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let text = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
        assert_eq!(read(text.encode_utf16().flat_map(order).collect::<Vec<u8>>()), read(CLEAN));
    }
}

#[test]
fn any_way_of_typing_the_marks() {
    for (clean, typed) in [
        ("x", &["×", ":", "X", " x ", " × ", "ｘ"][..]),
        ("-", &["–", "—", "−", "‑", "--", " - ", "\u{200e}-"]),
        (". ", &[".", ") ", ": ", "। ", " ", ".\u{a0}", ".\u{202f}"]),
        ("1... ", &["1. ... ", "1…", "1...", "... ", ""]),
        ("1/2", &["½", "0.5"]),
        ("c5 ", &["c5, "]),
        (" \"T2", &["  \"T2", "\"T2", "\u{a0}\" t2"]),
        ("S2 t 3", &["S2\u{a0}T\u{a0}3"]),
    ] {
        for typed in typed {
            reads_as_clean(&CLEAN.replace(clean, typed));
        }
    }
}

#[test]
fn notes_leave_the_game_as_it_is() {
    for noted in
        ["c5!? ", "c5 $2 ", "c5{a\n[note] 1-0}", "c5 (2. b4-a5 (b4-b5) {)}) ", "c5 ; safe\n"]
    {
        let mut games = read(CLEAN.replace("c5 ", noted));
        assert!(games[0].is_annotated());
        let moves = games[0].game().moves().to_vec();
        games[0].set_parts(moves.into_iter().map(Part::Move)).unwrap();
        assert_eq!(games, read(CLEAN));
    }
}

#[test]
fn any_quotes() {
    for (opening, closing) in
        [("“", "”"), ("”", "”"), ("„", "“"), ("«", "»"), ("'", "'"), ("‘", "’"), ("“", "\"")]
    {
        reads_as_clean(
            &CLEAN.replace(" \"", &format!(" {opening}")).replace("\"]", &format!("{closing} ]")),
        );
    }
    assert_eq!(
        read(r#"[A "Mita "Tiger" Das in C:\new"] *"#)[0].tag("a"),
        Some(r#"Mita "Tiger" Das in C:\new"#)
    );
}

#[test]
fn bengali_and_hindi_digits() {
    for zero in ['০', '०'] {
        let digit =
            |c: char| c.to_digit(10).and_then(|n| char::from_u32(zero as u32 + n)).unwrap_or(c);
        reads_as_clean(&CLEAN.chars().map(digit).collect::<String>());
    }
}

#[test]
fn any_letter_case() {
    for typed in [CLEAN.to_uppercase(), CLEAN.to_lowercase()] {
        let summary = |record: &Record| {
            (record.game().clone(), record.verdict(), record.tag("Soldiers").is_some())
        };
        assert!(read(typed).iter().map(summary).eq(read(CLEAN).iter().map(summary)));
    }
}

#[test]
fn move_numbers_or_none() {
    reads_as_clean(
        &["1... ", "1. ", "2. ", "3. "]
            .iter()
            .fold(CLEAN.to_owned(), |text, number| text.replace(number, "")),
    );
}

#[test]
fn a_title_above_each_game() {
    for title in [
        "Club night",
        "ষোল গুটি — ২০২৬",
        "2026.12.25",
        "1st round (unfinished",
        "Game 1: T3 Sholo Guti, Mita 1-0 Zen [rated]",
        "# My games\n==========\n\nAll of them!",
        "* Round one",
        "1. Mita – Zen",
        "% exported",
        &"-".repeat(120),
    ] {
        reads_as_clean(&format!("{title}\n{}", CLEAN.replace("[FEN", &format!("{title}\n[FEN"))));
        assert_eq!(read(format!("{title}\n1. c4-c5")), read("1. c4-c5"));
    }
}

#[test]
fn a_game_with_no_result_ends_at_the_next_tag_or_first_move() {
    let games =
        read("1. c4-c5 c6xc4\n\n1.b4-a5 1... d6-e5\n[Event \"third\"]\n1. d4-e5 1. ... b6-a5");
    let moves: Vec<String> =
        games.iter().map(|record| format!("{:?}", record.game().moves())).collect();
    assert_eq!(moves, ["[c4-c5, c6xc4]", "[b4-a5, d6-e5]", "[d4-e5, b6-a5]"]);
}
