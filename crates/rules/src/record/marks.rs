//! The signs that judge a move or a position, and their numbers in PGN.

/// Each comes before any shorter one that it begins with.
#[rustfmt::skip]
const SIGNS: [(&str, u8); 25] = [
    ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("!", 1), ("?", 2),
    ("‼", 3), ("⁇", 4), ("⁉", 5), ("⁈", 6), ("□", 7), ("∞", 13),
    ("⩲", 14), ("+=", 14), ("+/=", 14), ("⩱", 15), ("=+", 15), ("=/+", 15), ("=", 10),
    ("±", 16), ("+/-", 16), ("∓", 17), ("-/+", 17), ("+-", 18), ("-+", 19),
];

/// The marks at the end of a word, in its plain form. Signs that mean nothing are passed over.
pub fn read(mut signs: &str) -> Vec<u8> {
    let mut marks = Vec::new();
    // This underlines a title.
    if signs.starts_with("==") {
        return marks;
    }
    while let Some(first) = signs.chars().next() {
        let mut length = first.len_utf8();
        if first == '$' {
            length += signs[1..].bytes().take_while(u8::is_ascii_digit).count();
            marks.extend(signs[1..length].parse::<u8>());
        } else if let Some(&(sign, mark)) = SIGNS.iter().find(|(sign, _)| signs.starts_with(sign)) {
            length = sign.len();
            marks.push(mark);
        }
        signs = &signs[length..];
    }
    marks
}

/// The sign that is written against a move, for the six marks that have one.
pub fn suffix(mark: u8) -> Option<&'static str> {
    SIGNS[..6].iter().find(|&&(_, number)| number == mark).map(|&(sign, _)| sign)
}
