//! An analysis for programs to read. Scores are as in UGI, for the side that moves.

use serde_json::{Value, json};
use sholo_guti_engine::{Line, Report, Score, review::ReviewedMove};
use sholo_guti_rules::{Game, Move};

fn score(score: Score) -> Value {
    score
        .mate()
        .map_or_else(|| json!({ "cp": score.hundredths() }), |moves| json!({ "mate": moves }))
}

fn line(line: &Line) -> Value {
    let moves: Vec<String> = line.moves.iter().map(Move::to_string).collect();
    json!({ "score": score(line.score), "moves": moves })
}

pub fn position(game: &Game, report: Option<&Report>) -> String {
    let lines: Vec<Value> = report.iter().flat_map(|report| &report.lines).map(line).collect();
    let (depth, nodes) = report.map_or((0, 0), |report| (report.depth, report.nodes));
    let position = game.position().to_string();
    json!({ "position": position, "depth": depth, "nodes": nodes, "lines": lines }).to_string()
}

pub fn game(reviewed: &[ReviewedMove]) -> String {
    let turn = |reviewed: &ReviewedMove| {
        let change = reviewed.changed_result();
        json!({
            "side": reviewed.side.code(),
            "move": reviewed.played.to_string(),
            "score": score(reviewed.score),
            "best": line(&reviewed.best),
            "change": change.map(|(from, to)| json!({ "from": from.code(), "to": to.code() })),
        })
    };
    json!({ "turns": reviewed.iter().map(turn).collect::<Vec<_>>() }).to_string()
}
