//! A record that cannot be read is refused with its line and the cause.

use std::io::{self, BufRead, BufReader, Read};

use proptest::{collection::vec, prelude::*, sample::select};
use sholo_guti_rules::record::{MAX_COMMENT_CHARS, Reader, Record};

use crate::chance;

#[track_caller]
fn fault(source: impl BufRead) -> String {
    Reader::new(source).find_map(Result::err).expect("it was read").to_string()
}

#[test]
fn each_fault_has_its_line_and_cause() {
    for (text, expected) in [
        ("c4-c5\r\n\r\n1... a6-a5", "line 3: a6-a5 is not legal: a capture is open"),
        ("c4-c5 {two\rlines}\rc6-c4", "line 3: c6-c4 is not legal"),
        ("c4-c5\nc6xf4", "line 2: `c6xf4` is not a move: `f4` is not a point"),
        ("1. c4c5 c6c4\n[A \"b\"] *", "line 1: `c4c5` is not a move: a step is written like"),
        ("c4-c5 \u{1b}[2J", "line 1: `\u{fffd}` is not a move"),
        ("c4-c5 c6xc4 3-0", "line 1: `3-0` is not a move"),
        (
            "[FEN \"3/3/5/5/2T2/2S2/5/3/3 s 0\"]\nc4xc6 c6xc4",
            "line 2: c6xc4 is not legal: the game is over",
        ),
        ("\n[FEN \"3/3 s 0\"]", "line 2: the FEN tag holds no position: a position has 9 ranks"),
        ("[Event \"open]\n[Site \"x\"]", "line 1: a tag is written like"),
        ("[Event final]", "line 1: a tag is written like"),
        ("[\"final\"]", "line 1: a tag's name is"),
        ("[Event \"a\"]\n[EVENT \"b\"]", "line 2: the tag EVENT appears twice"),
        ("c4-c5\n{open\nc6xc4", "line 2: the `{` here is never closed"),
        ("c4-c5\n(open\n[Event \"next\"] c4-c5)", "line 2: the `(` here is never closed"),
        ("Dear Mita,\nno game today", "line 1: `Dear` is not a move"),
    ] {
        let message = fault(text.as_bytes());
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn no_move_or_tag_is_lost_as_a_title_or_a_comment() {
    for (text, expected) in [
        ("First game: c4-c5 c6xc4 *\n[Event \"second\"] *", "line 1: `First` is not a move"),
        ("FEN \"T2/3/5/5/5/5/5/3/S2 s 0\"]\n*", "line 1: `FEN` is not a move"),
        ("c4-c5\nand then\nc6xc4", "line 2: `and` is not a move"),
        ("c4-c5 [good] c6xc4", "line 1: a tag is written like"),
        ("[c4-c5 c6xc4]\n*", "line 1: a tag is written like"),
        ("[FEN startpos]\nc4-c5", "line 1: a tag is written like"),
        ("[Club night]", "line 1: a tag is written like"),
        ("c4-c5\nc6x", "line 2: `c6x` is not a move"),
        ("c4-c5 *\n1. b4-", "line 2: `b4-` is not a move"),
        ("c4-c5 *\nThen b4-a5 was tried.", "line 2: `Then` is not a move"),
        ("c4-c5 c6xc4-", "line 1: `c6xc4-` is not a move"),
        ("c4-c5 ; c6xc4 *", "line 1: `; c6xc4 *` is not a move"),
        ("b4-a5 {good d6-e5 a5-b4 {odd} d6-e5", "line 1: the `{` here is never closed"),
    ] {
        let message = fault(text.as_bytes());
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn a_broken_game_is_one_fault_and_hides_no_later_game() {
    let long = "a".repeat(MAX_COMMENT_CHARS + 1);
    let broken: [&[u8]; 14] = [
        b"1. c4-c5 a6-a5 2. c3-c4\n3. b4-a5 {\n1. b4-a5 *} 1-0",
        b"1. c4-c5 a6-a5\n2. c3-c4",
        b"1. c4c5",
        b"1. c4-c5 and then\nc6xc4 *",
        b"1. c4-c5\nand then\n*",
        b"1. c4-c5 {open\nc6xc4 *",
        b"1. c4-c5 (1. b4-a5 d6-e5\nc6xc4 *",
        b"[Event \"open]\n[Site \"x\"]\n\n1. c4-c5 *",
        b"[FEN \"3/3 s 0\"]\n[Site \"x\"]\n\n1. c4-c5\n2. c3xc5",
        b"[A \"1\"]\n[A \"2\"]\n1. c4-c5 *",
        b"First game: 1. c4-c5 c6xc4 *",
        b"[A \"\xe0\xa6\x95\"]\n[B \"Ren\xe9\"]\n1. c4-c5 *",
        &[b"1. c4-c5 {", long.as_bytes(), b"} *"].concat(),
        &[b"1. c4-c5 ", &[b'('; 100][..], b" *"].concat(),
    ];
    for (broken, good) in
        broken.iter().flat_map(|one| [(one, "1. b4-a5 *"), (one, "[A \"b\"]\n\n1. b4-a5 *")])
    {
        let file = [broken, good.as_bytes()].repeat(3).join(&b'\n');
        let read: Vec<_> = Reader::new(&file[..]).map(|read| read.ok()).collect();
        let pair = [None, good.parse::<Record>().ok()];
        assert!(
            read.iter().eq(pair.iter().cycle().take(6)),
            "{}\n{read:?}",
            String::from_utf8_lossy(&file)
        );
    }
}

#[test]
fn lines_are_still_counted_after_a_bracket_has_swallowed_some() {
    let read = Reader::new(&b"1. c4-c5 {open\n*\n\n1. c4-c6 *"[..]);
    assert_eq!(read.map(|read| read.unwrap_err().line).collect::<Vec<_>>(), [1, 4]);
}

#[test]
fn a_source_that_is_not_text_ends_at_its_first_fault() {
    assert_eq!(Reader::new(BufReader::new(io::repeat(0))).count(), 1);
}

#[test]
fn bytes_that_are_not_text_are_never_guessed_at() {
    let utf32: Vec<u8> =
        "\u{feff}\nc4-c5".chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
    for (bytes, line) in [
        (&b"c4\xe2\x80\x93c5\nc6\xd7c4"[..], 2),
        (b"c4-c5\n\nc6\xe0\xa6", 3),
        (b"c\x004\0-\0c\x005\0", 1),
        (b"\xff\xfe\n\0\x00\xd8*\0", 2),
        (b"\xff\xfe*\0\n", 1),
        (&utf32, 1),
    ] {
        assert!(fault(bytes).starts_with(&format!("line {line}: this is not UTF-8 or UTF-16")));
    }
}

#[test]
fn endless_input_is_refused_at_a_limit() {
    for (start, filler, expected) in [
        ("c4-c5 ", b'a', "a word has at most 200 characters"),
        ("", b'a', "a word has at most 200 characters"),
        ("{", b'\n', "at most 20000 characters"),
        ("(", b'(', "at most 32 deep"),
        ("(", b'a', "at most 200000 characters"),
        ("Title ", b'a', "at most 20000 characters"),
        ("[", b'a', "a tag's name is 1 to 200"),
        ("[A \"", b'a', "a tag's value has at most 2000"),
        ("[A \"", b'"', "a tag's value has at most 2000"),
        ("[A \"\"", b' ', "a tag's value has at most 2000"),
    ] {
        let message = fault(BufReader::new(start.as_bytes().chain(io::repeat(filler))));
        assert!(
            message.starts_with("line 1: ") && message.contains(expected),
            "{start}: {message}"
        );
    }
    let tags: String = (0..201).map(|number| format!("[T{number} \"\"]\n")).collect();
    assert_eq!(fault(tags.as_bytes()), "line 201: a game has at most 200 tags");
    assert!(format!("{{{}}} *", "ক".repeat(MAX_COMMENT_CHARS)).parse::<Record>().is_ok());
}

#[test]
fn a_source_that_fails_does_not_pass_for_a_shorter_game() {
    struct Unplugged;
    impl Read for Unplugged {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    let mut reader = Reader::new(BufReader::new(b"c4-c5\n".chain(Unplugged)));
    assert_eq!(reader.next().unwrap().unwrap_err().to_string(), "line 2: unplugged");
    assert!(reader.next().is_none());
}

#[test]
fn parse_wants_exactly_one_game() {
    let error = |text: &str| text.parse::<Record>().unwrap_err().to_string();
    assert_eq!(error("{nothing}"), "line 1: there is no game here");
    assert_eq!(error("c4-c5 *\n\nb4-a5 *"), "line 3: a second game begins here");
}

const SCRAPS: [&str; 24] = [
    "[", "]", "\"", "“", "\\", "{", "}", "(", ")", ";", " ", "\n", "\r", "Result", "[A \"", "\"]",
    "1.", "১", "b4-a5", "d6–e5", "×", "1-0", "*", "\u{200d}",
];

proptest! {
    #![proptest_config(chance::seeded(5000))]

    #[test]
    fn whatever_is_read_from_scraps_is_written_back_the_same(scraps in vec(select(&SCRAPS[..]), 0..14)) {
        for record in Reader::new(scraps.concat().as_bytes()).flatten() {
            prop_assert_eq!(record.to_string().parse::<Record>().unwrap(), record);
        }
    }
}
