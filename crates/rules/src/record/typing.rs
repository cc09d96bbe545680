//! The characters that keyboards and word processors put in place of the notation's own.

/// The zeros of the Arabic, Urdu, Devanagari and Bengali digits.
const ZEROS: [u32; 4] = [0x660, 0x6f0, 0x966, 0x9e6];

/// The notation's own character for `c`, in lower case. It is for moves, results and positions;
/// people's own text is left as it is.
pub fn plain(c: char) -> char {
    let digit = ZEROS.iter().find_map(|&zero| char::from_digit((c as u32).wrapping_sub(zero), 10));
    match c {
        ':' | '×' | '✕' | '✖' | '⨯' => 'x',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '।' | '…' => '.',
        '⁄' => '/',
        // The full-width forms of ASCII.
        '！'..='～' => plain(char::from((c as u32 - 0xfee0) as u8)),
        _ => digit.unwrap_or(c.to_ascii_lowercase()),
    }
}

/// Marks that take no room: a soft hyphen, joiners, direction marks and the byte-order mark.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}')
        || matches!(c, '\u{2066}'..='\u{2069}' | '\u{fe0f}' | '\u{feff}')
}

/// Spaces of every kind, invisible marks, and the byte with which DOS ends a file.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c) || c == '\u{1a}'
}

pub fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The straight quote that `c` stands for.
pub fn quote_kind(c: char) -> Option<char> {
    match c {
        '"' | '“' | '”' | '„' | '«' | '»' | '＂' => Some('"'),
        '\'' | '‘' | '’' => Some('\''),
        _ => None,
    }
}

/// A move, a position or a result in its plain form. Two hyphens are a typist's long dash.
pub fn plain_text(text: &str) -> String {
    text.chars().filter(|&c| !is_invisible(c)).map(plain).collect::<String>().replace("--", "-")
}

/// The signs that judge a move or a position, such as `!`, `±` and the `+` of `+-`.
pub fn is_sign(plain: char) -> bool {
    "!?+#=‼⁇⁉⁈±∓⩲⩱∞□".contains(plain)
}
