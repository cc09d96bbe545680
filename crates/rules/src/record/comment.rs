//! The inside of a comment's braces: text, and the arrows and circles that ride in it.

use super::{Shape, typing::is_line_break};

const COMMANDS: [&str; 2] = ["[%cal", "[%csl"];

/// PGN has no escape, and a backslash before a brace ends a comment in every other reader.
const ESCAPES: [(char, &str); 4] =
    [('{', "&#123;"), ('}', "&#125;"), ('[', "&#91;"), ('&', "&#38;")];

/// The most characters that one character is written as.
pub const LONGEST_ESCAPE: usize = 6;

/// A command that is not understood, such as `[%clk 0:05:00]`, stays in the text.
pub fn read(mut written: &str) -> (String, Vec<Shape>) {
    let (mut text, mut shapes) = (String::new(), Vec::new());
    while let Some(first) = written.chars().next() {
        if let Some((drawn, rest)) = command(written) {
            shapes.extend(drawn);
            written = rest;
        } else if let Some((c, escape)) = escape_at(written) {
            text.push(c);
            written = &written[escape.len()..];
        } else {
            text.push(first);
            written = &written[first.len_utf8()..];
        }
    }
    (text, shapes)
}

fn command(written: &str) -> Option<(Vec<Shape>, &str)> {
    let rest = COMMANDS.iter().find_map(|name| written.strip_prefix(name))?;
    let (list, rest) = rest.split_at(rest.find(['[', ']'])?);
    let shapes = list.split(',').map(|shape| shape.trim().parse().ok()).collect::<Option<_>>()?;
    Some((shapes, rest.strip_prefix(']')?))
}

fn escape_at(written: &str) -> Option<(char, &'static str)> {
    ESCAPES.into_iter().find(|(_, escape)| written.starts_with(escape))
}

/// Text as a record can hold it: trimmed, with plain line ends and no control character.
pub fn tidy(text: &str) -> String {
    let plain = |c: char| match c {
        _ if is_line_break(c) => '\n',
        _ if c.is_control() || c == '\u{feff}' => ' ',
        _ => c,
    };
    text.replace("\r\n", "\n").chars().map(plain).collect::<String>().trim().to_owned()
}

/// Escapes only what would be read as something else.
pub fn escape(text: &str) -> String {
    let mut written = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        let misleads = match c {
            '[' => COMMANDS.iter().any(|name| text[at..].starts_with(name)),
            '&' => escape_at(&text[at..]).is_some(),
            _ => true,
        };
        match ESCAPES.iter().find(|&&(plain, _)| plain == c && misleads) {
            Some((_, escape)) => written.push_str(escape),
            None => written.push(c),
        }
    }
    written
}

/// The command for some shapes, which are all arrows or all circles.
pub fn draw(shapes: &[Shape]) -> String {
    let name = COMMANDS[usize::from(shapes.iter().all(|shape| shape.is_circle()))];
    format!("{name} {}]", shapes.iter().map(Shape::to_string).collect::<Vec<_>>().join(","))
}
