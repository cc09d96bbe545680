//! The standings as a file for a spreadsheet (RFC 4180).

use super::Tournament;

/// Without this mark, Excel reads the file in the computer's own code page.
const BYTE_ORDER_MARK: char = '\u{feff}';

impl Tournament {
    pub fn standings_as_csv(&self) -> String {
        let mut csv =
            format!("{BYTE_ORDER_MARK}rank,name,points,buchholz,sonneborn_berger,status\r\n");
        for standing in self.standings() {
            let participant = &self.participants[standing.number];
            let computer = if participant.is_bot { " (computer)" } else { "" };
            csv += &format!(
                "{},{},{},{},{},{}\r\n",
                standing.rank,
                text_cell(&format!("{}{computer}", participant.name())),
                standing.half_points as f64 / 2.0,
                standing.buchholz as f64 / 2.0,
                standing.sonneborn_berger as f64 / 4.0,
                participant.status.code(),
            );
        }
        csv
    }
}

/// Quotes text. A spreadsheet would run a formula even so, and an apostrophe stops that.
fn text_cell(text: &str) -> String {
    let guard = if text.starts_with(char::is_alphanumeric) { "" } else { "'" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_text_becomes_a_formula_or_a_second_cell() {
        assert_eq!(text_cell("মিতা"), "\"মিতা\"");
        assert_eq!(text_cell("a\",b"), "\"a\"\",b\"");
        for start in ["=", "+", "-", "@", "\t", "\r", " =", "＝"] {
            assert_eq!(text_cell(&format!("{start}1")), format!("\"'{start}1\""));
        }
    }
}
