//! Writes a record.

use std::fmt;

use super::Record;
use crate::{Game, Side};

const LINE_WIDTH: usize = 80;

/// The tags, a blank line, and the moves in lines of up to 80 characters. Every chain is whole.
/// The text ends with a line break, and one more between games makes a file of many.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (name, value) in self.tags() {
            writeln!(f, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))?;
        }
        if !self.tags.is_empty() {
            writeln!(f)?;
        }
        let mut column = 0;
        for word in numbered_moves(&self.game).chain([self.verdict.to_string()]) {
            if column + 1 + word.len() > LINE_WIDTH {
                writeln!(f)?;
                column = 0;
            } else if column > 0 {
                f.write_str(" ")?;
                column += 1;
            }
            f.write_str(&word)?;
            column += word.len();
        }
        writeln!(f)
    }
}

fn numbered_moves(game: &Game) -> impl Iterator<Item = String> {
    let first = usize::from(game.start().turn() == Side::T3rminators);
    game.moves().iter().zip(first..).map(move |(mv, turn)| match turn % 2 {
        0 => format!("{}. {mv}", turn / 2 + 1),
        _ if turn == first => format!("1... {mv}"),
        _ => mv.to_string(),
    })
}
