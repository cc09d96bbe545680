//! A tournament as an event for a calendar (RFC 5545).

use std::time::Duration;

use super::Tournament;
use crate::time::WallTime;

const LONGEST_LINE: usize = 75;

/// A guess at its length, which a calendar needs.
const LENGTH: Duration = Duration::from_mins(90);

impl Tournament {
    pub(super) fn hold_at(&mut self, at: WallTime) {
        self.times_moved += i64::from(at != self.held_at);
        self.held_at = at;
    }

    /// The event, with a link to the tournament's page and an alarm ten minutes before.
    pub fn as_calendar_event(&self, link: &str, now: WallTime) -> String {
        let time = |at: WallTime| at.timestamp().strftime("%Y%m%dT%H%M%SZ").to_string();
        let title = escape(&format!("Sholo Guti: {}", self.settings.name));
        let lines = [
            "BEGIN:VCALENDAR",
            "VERSION:2.0",
            "PRODID:-//T-3 Sholo Guti//EN",
            "BEGIN:VEVENT",
            &format!("UID:sholo-guti-tournament-{}", self.id),
            &format!("SEQUENCE:{}", self.times_moved),
            &format!("DTSTAMP:{}", time(now)),
            &format!("DTSTART:{}", time(self.held_at)),
            &format!("DTEND:{}", time(self.held_at + LENGTH)),
            &format!("SUMMARY:{title}"),
            &format!("DESCRIPTION:{}", escape(link)),
            &format!("URL:{link}"),
            "BEGIN:VALARM",
            "ACTION:DISPLAY",
            &format!("DESCRIPTION:{title}"),
            "TRIGGER:-PT10M",
            "END:VALARM",
            "END:VEVENT",
            "END:VCALENDAR",
        ];
        lines.map(fold).concat()
    }
}

fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(';', "\\;").replace(',', "\\,")
}

/// Ends a line, and breaks a long one between characters.
fn fold(line: &str) -> String {
    let (mut folded, mut length) = (String::new(), 0);
    for c in line.chars() {
        if length + c.len_utf8() > LONGEST_LINE {
            folded += "\r\n ";
            length = 1;
        }
        folded.push(c);
        length += c.len_utf8();
    }
    folded + "\r\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_name_is_folded_and_its_punctuation_stays_text() {
        let line = escape(&"কাপ, a;b\\".repeat(12));
        let folded = fold(&line);
        assert!(folded.split("\r\n").all(|it| it.len() <= 75));
        assert_eq!(folded.replace("\r\n ", ""), "কাপ\\, a\\;b\\\\".repeat(12) + "\r\n");
    }
}
