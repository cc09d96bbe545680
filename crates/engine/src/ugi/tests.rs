use std::time::Duration;

use super::*;

#[test]
fn every_command_reads_back_as_it_is_written() {
    for line in [
        "ugi",
        "isready",
        "setoption name Move Overhead value 10 or so",
        "uginewgame",
        "position startpos",
        "position fen 3/3/5/5/2T2/2S2/5/3/3 s 0 moves c4xc6",
        "go p1time 1 p2time 2 p1inc 3 p2inc 4 movetime 5 depth 6 nodes 7",
        "go infinite",
        "stop",
        "query gameover",
        "quit",
    ] {
        assert_eq!(line.parse::<Command>().unwrap().to_string(), line);
    }
}

#[test]
fn every_reply_reads_back_as_it_is_written() {
    let responses = ["true", "false", "p1win", "p2win", "draw", "none"];
    let responses = responses.map(|response| format!("response {response}"));
    let others = [
        "id name Zen 1",
        "id author the project",
        "option name Hash type spin default 16 min 1 max 64",
        "option name Level type combo default very calm var master var very calm",
        "option name Level type combo default calm",
        "option name Own Book type check default true",
        "ugiok",
        "readyok",
        "info depth 3 score mate -2 nodes 500 time 250 nps 2000 pv c4-c5 c6xc4",
        "info string all is well",
        "bestmove c4xc6xe6",
        "bestmove none",
    ];
    for line in others.into_iter().chain(responses.iter().map(String::as_str)) {
        assert_eq!(line.parse::<Reply>().unwrap().to_string(), line);
    }
}

#[test]
fn another_engines_fields_are_passed_over() {
    let line = "info seldepth 9 score cp -5 lowerbound nodes 100 time 0 nps 400000 hashfull 3";
    let time = Duration::from_micros(250);
    let expected = Info { score: Score::Cp(-5), nodes: 100, time, ..Info::default() };
    assert_eq!(line.parse(), Ok(Reply::Info(expected)));
}
