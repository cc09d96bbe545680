//! An analysis for people to read. Scores are in pieces, for the side that moves.

use sholo_guti_engine::{Line, Report, review::ReviewedMove};
use sholo_guti_rules::{Game, Move, Side};

use crate::replay::describe;

fn moves(line: &Line) -> String {
    line.moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

pub fn position(game: &Game, report: Option<&Report>) -> String {
    let Some(Report { depth, nodes, lines }) = report else {
        return format!("The game is over: {}", describe(game));
    };
    let heading = format!("The {} to move; depth {depth}, {nodes} nodes", game.position().turn());
    let rows = lines.iter().map(|line| format!("\n{:>11}  {}", line.score, moves(line)));
    heading + &rows.collect::<String>()
}

pub fn game(number: u64, game: &Game, reviewed: &[ReviewedMove]) -> String {
    let first = usize::from(game.start().turn() == Side::T3rminators);
    let row = |(turn, reviewed): (usize, &ReviewedMove)| {
        let dots = if reviewed.side == Side::Soldiers { ".  " } else { "..." };
        let ReviewedMove { played, score, best, .. } = reviewed;
        let change = reviewed.changed_result().map(|(before, after)| {
            let (before, after) = (before.code(), after.code());
            format!("  from {before} to {after}; best is {} ({})", moves(best), best.score)
        });
        let played = played.to_string();
        format!("\n{:>4}{dots} {played:<12}{score:>11}{}", turn / 2 + 1, change.unwrap_or_default())
    };
    let rows: String = (first..).zip(reviewed).map(row).collect();
    format!("game {number}: {}{rows}", describe(game))
}
