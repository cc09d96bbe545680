//! What a chat app adds to the messages that are copied from it.

use super::{
    typing::{is_blank, plain, plain_text, quote_kind},
    word::is_prose,
};

/// A stamp and a name fit in this many characters.
pub const MOST_PREFIX_CHARS: usize = 160;

/// The length in characters of the time and the sender that open a line, if they do:
/// `[01/01, 8:15 pm] Mita:` or `01/01/2027, 20:15 - Mita:`.
pub fn prefix_length(line: &str) -> Option<usize> {
    let (stamp, rest) = match line.strip_prefix('[') {
        Some(inside) => inside.split_once(']')?,
        None => line.split_once(" - ").filter(|(stamp, _)| opens_with_date(stamp))?,
    };
    let ends_name = |&(at, _): &(usize, &str)| rest[at + 1..].chars().next().is_none_or(is_blank);
    let (colon, _) = rest.match_indices(':').find(ends_name)?;
    let (name, message) = (&rest[..colon], &rest[colon + 1..]);
    let is_stamp = has_time(stamp) && !stamp.contains(|c| c == '{' || quote_kind(c) == Some('"'));
    let is_name = !name.contains('{') && is_prose(name);
    (is_stamp && is_prose(stamp) && is_name).then(|| line.chars().count() - message.chars().count())
}

/// Whether a line of prose may name the sender of the lines below it, as Telegram's `Mita:` and
/// `Mita, [01.01.27 20:15]` do.
pub fn is_heading(line: &str) -> bool {
    line.trim_end_matches(is_blank).ends_with(':') || has_time(line)
}

fn has_time(text: &str) -> bool {
    let is_digit = |c: char| plain(c).is_ascii_digit();
    let chars: Vec<char> = text.chars().collect();
    chars.windows(4).any(|at| at[1] == ':' && [at[0], at[2], at[3]].into_iter().all(is_digit))
}

fn opens_with_date(stamp: &str) -> bool {
    let stamp = plain_text(stamp);
    let date = stamp.split([' ', ',']).next().unwrap_or_default();
    let numbers: Vec<&str> = date.split(['/', '.', '-']).collect();
    numbers.len() == 3 && numbers.iter().all(|number| number.parse::<u16>().is_ok())
}
