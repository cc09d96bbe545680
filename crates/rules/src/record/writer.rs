//! Writes a record.

use std::fmt;

use super::{Part, Record, Shape, comment, marks};
use crate::Side;

const LINE_WIDTH: usize = 80;

/// So many arrows fit on a line.
const SHAPES_IN_A_COMMENT: usize = 10;

/// The tags, a blank line, and the moves in lines of up to 80 characters. Every chain is whole, and
/// a comment keeps its own lines. The text ends with a line break, and one more between games makes
/// a file of many.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (name, value) in self.tags() {
            writeln!(f, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))?;
        }
        if !self.tags.is_empty() {
            writeln!(f)?;
        }
        let mut column = 0;
        for word in words(self).into_iter().chain([self.verdict.to_string()]) {
            let width = word.chars().count();
            if column > 0 && column + 1 + width > LINE_WIDTH {
                writeln!(f)?;
                column = 0;
            } else if column > 0 {
                f.write_str(" ")?;
                column += 1;
            }
            f.write_str(&word)?;
            column += width;
        }
        writeln!(f)
    }
}

/// The pieces of text that a line may break between.
fn words(record: &Record) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut turn = usize::from(record.game.start().turn() == Side::T3rminators);
    let mut turns_outside = Vec::new();
    let (mut opens, mut after_move, mut needs_number) = (false, false, true);
    for run in record.parts.chunk_by(are_drawn_together) {
        let count = words.len();
        match &run[0] {
            Part::Move(mv) => {
                words.push(match turn % 2 {
                    0 => format!("{}. {mv}", turn / 2 + 1),
                    _ if needs_number => format!("{}... {mv}", turn / 2 + 1),
                    _ => mv.to_string(),
                });
                turn += 1;
            }
            Part::Mark(mark) => match marks::suffix(*mark).filter(|_| after_move) {
                Some(sign) => words[count - 1].push_str(sign),
                None => words.push(format!("${mark}")),
            },
            Part::Comment(text) => words.push(format!("{{{}}}", comment::escape(text))),
            Part::Shape(_) => {
                let shapes: Vec<Shape> = run.iter().filter_map(shape_of).collect();
                let commands = shapes.chunks(SHAPES_IN_A_COMMENT).map(comment::draw);
                words.extend(commands.map(|command| format!("{{{command}}}")));
            }
            Part::Open => {
                turns_outside.push(turn);
                turn -= 1;
            }
            Part::Close => {
                turn = turns_outside.pop().expect("a record's variations are balanced");
                words[count - 1].push(')');
            }
        }
        if opens {
            words[count].insert(0, '(');
        }
        opens = run[0] == Part::Open;
        after_move = matches!(run[0], Part::Move(_));
        needs_number = !after_move && (needs_number || !matches!(run[0], Part::Mark(_)));
    }
    words
}

fn shape_of(part: &Part) -> Option<Shape> {
    if let Part::Shape(shape) = part { Some(*shape) } else { None }
}

fn are_drawn_together(one: &Part, next: &Part) -> bool {
    shape_of(one).zip(shape_of(next)).is_some_and(|(one, next)| one.is_circle() == next.is_circle())
}
