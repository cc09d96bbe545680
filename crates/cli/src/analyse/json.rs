//! An analysis for programs to read. Scores are as in UGI, for the side that moves.

use serde_json::{Value, json};
use sholo_guti_engine::{
    Line, Report, Score,
    review::{Mark, Reason, ReviewedMove},
};
use sholo_guti_rules::{Game, Move};

fn score(score: Score) -> Value {
    score
        .mate()
        .map_or_else(|| json!({ "cp": score.hundredths() }), |moves| json!({ "mate": moves }))
}

fn moves(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}

fn line(line: &Line) -> Value {
    json!({ "score": score(line.score), "moves": moves(&line.moves) })
}

fn reason(reason: &Reason) -> Value {
    json!({
        "cause": reason.cause.code(),
        "point": reason.point.map(|point| point.to_string()),
        "taken": reason.taken,
        "lost": reason.lost,
        "line": moves(&reason.line),
    })
}

pub fn position(game: &Game, report: Option<&Report>) -> String {
    let lines: Vec<Value> = report.iter().flat_map(|report| &report.lines).map(line).collect();
    let (depth, nodes) = report.map_or((0, 0), |report| (report.depth, report.nodes));
    let position = game.position().to_string();
    json!({ "position": position, "depth": depth, "nodes": nodes, "lines": lines }).to_string()
}

pub fn game(reviewed: &[ReviewedMove], moments: &[ReviewedMove]) -> String {
    let turn = |reviewed: &ReviewedMove| {
        let change = reviewed.changed_result();
        json!({
            "side": reviewed.side.code(),
            "move": reviewed.played().to_string(),
            "score": score(reviewed.actual.score),
            "best": line(&reviewed.best),
            "change": change.map(|(from, to)| json!({ "from": from.code(), "to": to.code() })),
            "mark": reviewed.mark.map(Mark::code),
            "reason": reviewed.reason.as_ref().map(reason),
        })
    };
    let turns: Vec<Value> = reviewed.iter().map(turn).collect();
    let moments: Vec<usize> = moments.iter().map(|moment| moment.turn).collect();
    json!({ "turns": turns, "moments": moments }).to_string()
}
