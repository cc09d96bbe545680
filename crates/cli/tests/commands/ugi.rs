use std::{
    collections::HashSet,
    io::{BufRead, BufReader, Write},
};

use sholo_guti_rules::Position;

use crate::{REPETITION, THICKET, finish, run, spawn};

/// The replies to a script whose input then ends.
fn replies(script: impl AsRef<[u8]>) -> Vec<String> {
    run(&["ugi"], script).output().lines().map(str::to_owned).collect()
}

fn best_moves(script: &str) -> Vec<String> {
    replies(script).iter().filter_map(|line| Some(line.strip_prefix("bestmove ")?.into())).collect()
}

#[track_caller]
fn assert_legal(position: &str, mv: &str) {
    position.parse::<Position>().unwrap().play(mv.parse().unwrap()).unwrap();
}

#[test]
fn it_introduces_itself_and_its_options() {
    let lines = replies("\u{feff}ugi\r\n\r\nisready\r\nquit\r\nisready\r\n");
    assert!(lines[0].starts_with("id name Zen ") && lines[1].starts_with("id author "));
    assert_eq!(
        lines[2],
        "option name Level type combo default master var chick var duck var rabbit var calm \
         var deer var otter var fox var heron var elephant var tiger var master"
    );
    assert_eq!(lines[3], "option name Threads type spin default 1 min 1 max 256");
    assert!(lines[4].starts_with("option name Hash type spin default "));
    assert_eq!(lines[lines.len() - 2..], ["ugiok", "readyok"]);
}

#[test]
fn a_search_with_a_limit_is_finished_though_the_input_ends() {
    let lines = replies("position startpos\ngo depth 7\n");
    let [.., info, best] = &lines[..] else { panic!("{lines:?}") };
    let best = best.strip_prefix("bestmove ").unwrap();
    let words: Vec<&str> = info.split(' ').collect();
    assert!(
        matches!(words[..], ["info", "depth", "7", "score", "cp", _, "nodes", _, "time", _, "nps", _, "pv", first, ..] if first == best),
        "{info}"
    );
}

#[test]
fn every_limit_gives_a_legal_move_at_every_level_and_thread_count() {
    let limits = [
        "depth 0",
        "nodes 0",
        "nodes 3000",
        "movetime 0",
        "movetime 20",
        "p1time 300 p2time 300 p1inc 10 p2inc 10 movestogo 20",
        "p1time -5 p2time 99999999999999999999",
        "infinite",
    ];
    let searches = limits.map(|limit| format!("go {limit}\n")).concat();
    for option in ["Level value master", "level value CALM", "Threads value 2", "Hash value 1"] {
        for position in [&Position::START.to_string(), THICKET] {
            let moves = best_moves(&format!(
                "setoption name {option}\nposition fen {position}\n{searches}"
            ));
            assert_eq!(moves.len(), limits.len(), "{option}");
            moves.iter().for_each(|mv| assert_legal(position, mv));
        }
    }
}

#[test]
fn isready_and_stop_are_answered_during_a_search() {
    // The second search has nothing to think about, and must still wait for `stop`.
    for start in ["startpos", "fen 3/3/5/5/2T2/2S2/5/3/3 s 0"] {
        let mut child = spawn(&["ugi"]);
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut send = |line: &str| writeln!(child.stdin.as_mut().unwrap(), "{line}").unwrap();
        send(&format!("position {start}\ngo infinite"));
        assert!(lines.next().unwrap().starts_with("info depth"));
        let mut answers = lines.filter(|line| !line.starts_with("info depth"));
        send("isready");
        assert_eq!(answers.next().unwrap(), "readyok");
        send("stop");
        assert!(answers.next().unwrap().starts_with("bestmove "));
        finish(child, "").output();
        assert_eq!(answers.next(), None);
    }
}

#[test]
fn stop_and_quit_end_a_search_that_has_a_far_limit() {
    assert_eq!(best_moves("stop\ngo movetime 999999999\nstop\ngo depth 999\nquit\n").len(), 2);
}

#[test]
fn a_forced_end_is_scored_as_mate() {
    let lines = replies("position fen 3/3/5/5/2T2/2S2/5/3/3 s 0\ngo depth 3\n");
    assert!(lines[lines.len() - 2].contains(" score mate 1 "), "{lines:?}");
    assert_eq!(lines[lines.len() - 1], "bestmove c4xc6");
}

#[test]
fn queries_follow_the_game_and_a_finished_one_has_no_best_move() {
    for (position, expected) in [
        ("startpos moves c4-c5", "false false none"),
        (&format!("startpos moves {REPETITION}"), "true true p1win"),
        ("fen 3/3/5/5/2T2/2S2/5/3/3 t 0 moves c5xc3", "true true p2win"),
        ("fen 2T/3/5/5/5/5/S4/3/3 s 39 moves a3-b3", "false true draw"),
    ] {
        let lines =
            replies(format!("position {position}\nquery p1turn\nquery gameover\nquery result\n"));
        assert_eq!(lines.join(" ").replace("response ", ""), expected);
    }
    let finished = format!("position startpos moves {REPETITION}\ngo depth 2\ngo infinite\n");
    assert_eq!(replies(finished), ["bestmove none"; 2]);
}

#[test]
fn a_bad_line_is_answered_with_its_cause_and_changes_nothing() {
    let endless = format!("position startpos moves {}", "c4-c5 ".repeat(20_000));
    let bad: [(&[u8], &str); 17] = [
        (b"castle", "unknown command `castle`"),
        (b"\xff\x1b[2J", "unknown command `\u{fffd}\u{fffd}[2J`"),
        (b"position", "needs startpos or fen"),
        (b"position startpos c4-c5", "unexpected `c4-c5`"),
        (b"position fen 3/3 s 0", "9 ranks"),
        (b"position startpos moves b4-a5 d6-e5 c4-c9", "move 3, `c4-c9`, is refused: no line"),
        (b"position startpos moves z9-c5", "`z9` is not a point"),
        (b"go depth", "depth needs a number"),
        (b"go nodes -1", "nodes cannot be negative"),
        (b"go movetime soon", "not `soon`"),
        (b"go p1time 1000", "go needs p2time"),
        (b"query score", "p1turn, gameover or result"),
        (b"setoption name Hash", "setoption name N value V"),
        (b"setoption name Hash value 999999", "from 1 to 4096"),
        (b"setoption name Level value hard", "tiger or master, not `hard`"),
        (b"setoption name Ponder value true", "no option `Ponder`"),
        (endless.as_bytes(), "at most 65536 bytes"),
    ];
    let script = bad.map(|(line, _)| line).join(&b'\n');
    let lines =
        replies([b"position startpos moves c4-c5\n", &script[..], b"\ngo depth 1"].concat());
    for (reply, (_, cause)) in lines.iter().zip(bad) {
        assert!(reply.starts_with("info string ") && reply.contains(cause), "{reply}");
    }
    assert!(lines[bad.len()].starts_with("info depth"));
    assert_eq!(lines[lines.len() - 1], "bestmove c6xc4");
}

#[test]
fn a_seed_repeats_a_choice_and_no_seed_varies_it() {
    let distinct = |seed: u32| {
        let searches = "uginewgame\ngo nodes 500\n".repeat(40);
        let moves = best_moves(&format!("setoption name Seed value {seed}\n{searches}"));
        moves.into_iter().collect::<HashSet<_>>().len()
    };
    assert_eq!(distinct(7), 1);
    assert!(distinct(0) > 1);
}

/// The replies to a script, without the `info depth` lines, in 1 GB of address space.
#[cfg(target_os = "linux")]
fn replies_in_a_gigabyte(script: &str) -> Vec<String> {
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", r#"ulimit -v 1000000 && exec "$0" ugi"#, crate::BINARY]);
    let output = finish(crate::spawn_piped(shell), script).output();
    output.lines().filter(|line| !line.starts_with("info depth")).map(str::to_owned).collect()
}

#[test]
#[cfg(target_os = "linux")]
fn an_option_that_needs_more_memory_than_there_is_changes_nothing() {
    let replies = replies_in_a_gigabyte(
        "setoption name Hash value 32\nsetoption name Threads value 2\n\
         setoption name Hash value 4096\nsetoption name Threads value 256\n\
         position startpos moves c4-c5\ngo depth 6\n",
    );
    let expected = [
        "info string no memory for 4096 MiB, so Hash stays 32",
        "info string no memory for 256 threads, so Threads stays 2",
        "bestmove c6xc4",
    ];
    assert_eq!(replies, expected);
}

#[test]
#[cfg(target_os = "linux")]
fn the_most_that_fits_in_memory_leaves_room_to_search() {
    let try_each = |name: &str, values: &[u32]| -> String {
        values.iter().map(|n| format!("setoption name {name} value {n}\ngo depth 4\n")).collect()
    };
    let hash = try_each("Hash", &[950, 900, 850, 800, 750, 700, 650, 600, 1, 500]);
    let threads = try_each("Threads", &[2, 4, 6, 8, 10, 12, 16, 32, 64, 128]);
    for script in [format!("{hash}{threads}"), format!("{threads}{hash}")] {
        let replies = replies_in_a_gigabyte(&script);
        assert_eq!(replies.iter().filter(|line| line.starts_with("bestmove ")).count(), 20);
    }
}
