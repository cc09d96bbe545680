//! An analysis for people to read. Scores are in pieces, for the side that moves.

use sholo_guti_engine::{Report, review::ReviewedMove};
use sholo_guti_rules::{Game, Move, Side};

use super::reason;
use crate::replay::describe;

fn moves(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

pub fn position(game: &Game, report: Option<&Report>) -> String {
    let Some(Report { depth, nodes, lines }) = report else {
        return format!("The game is over: {}", describe(game));
    };
    let heading = format!("The {} to move; depth {depth}, {nodes} nodes", game.position().turn());
    let rows = lines.iter().map(|line| format!("\n{:>11}  {}", line.score, moves(&line.moves)));
    heading + &rows.collect::<String>()
}

pub fn game(number: u64, game: &Game, turns: &[ReviewedMove], moments: &[ReviewedMove]) -> String {
    let first = usize::from(game.start().turn() == Side::T3rminators);
    let label = |reviewed: &ReviewedMove| {
        let dots = if reviewed.side == Side::Soldiers { "." } else { "..." };
        ((first + reviewed.turn) / 2 + 1, dots, reviewed.played().to_string())
    };
    let mut text = format!("game {number}: {}", describe(game));
    if !moments.is_empty() {
        let labels = moments.iter().map(label);
        let named: Vec<_> =
            labels.map(|(number, dots, mv)| format!("{number}{dots} {mv}")).collect();
        text += &format!("\nmoments that mattered: {}", named.join(", "));
    }
    for reviewed in turns {
        let ((number, dots, played), score) = (label(reviewed), reviewed.actual.score);
        text += &format!("\n{number:>4}{dots:<3} {played:<12}{score:>11}{}", remark(reviewed));
    }
    text
}

fn remark(reviewed: &ReviewedMove) -> String {
    let Some(mark) = reviewed.mark else { return String::new() };
    let mut text = format!("  {}", mark.code());
    if let Some((before, after)) = reviewed.changed_result() {
        text += &format!(", from {} to {}", before.code(), after.code());
    }
    if let Some(reason) = &reviewed.reason {
        text += &format!(": {} ({})", reason::in_words(reason), moves(&reason.line));
    }
    if reviewed.is_flawed() {
        text += &format!("; best is {} ({})", moves(&reviewed.best.moves), reviewed.best.score);
    }
    text
}
