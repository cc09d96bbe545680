use std::fs;

use crate::Hall;

/// A hall with an engine, `sh mock`, that runs `on_go` when it is asked for a move.
fn with_mock(on_go: &str) -> Hall {
    let hall = Hall::new();
    let script = format!(
        "while read -r command rest; do case $command in
           ugi) echo 'A banner'; echo 'id name Mock'; echo 'option name Ponder type check'; echo ugiok;;
           isready) echo readyok;;
           go) {on_go};;
           quit) exit;;
         esac; done"
    );
    fs::write(hall.0.path().join("mock"), script).unwrap();
    hall
}

#[test]
fn an_engine_that_breaks_down_is_named_and_its_game_is_not_counted() {
    for (on_go, cause) in [
        ("exit 3", "it ended early (exit status: 3)"),
        ("echo bestmove a1-e9", "it played a1-e9, which is not legal"),
        ("echo bestmove castle", "`castle` is not a move"),
        ("echo bestmove none", "no move in a game that is not over"),
    ] {
        let hall = with_mock(on_go);
        let named =
            "the second engine, Mock (depth=1), failed in game 1, at `position startpos moves";
        hall.fails("--first random --second 'sh mock' --limit depth=1", &[named, cause]);
        assert!(hall.records().is_empty());
    }
}

#[test]
fn an_engine_that_hangs_is_named() {
    let args = "--first 'sh mock' --first-option ponder=false --limit depth=1 --patience 3";
    with_mock(":").fails(args, &["the first engine, Mock", "it hung: no bestmove"]);
}

#[test]
fn an_engine_that_oversteps_its_clock_loses_on_time() {
    let hall = with_mock("sleep 0.05; echo bestmove a4-a5");
    let ran = hall.play("--first 'sh mock' --first-limit clock=0.01 --second random --games 2");
    assert!(ran.row("losses").starts_with("2 time;"));
    assert_eq!(hall.records()[0].tag("Termination"), Some("time"));
}

#[test]
fn a_match_is_not_resumed_with_another_build() {
    use std::os::unix::fs::PermissionsExt;

    let (hall, args) = (Hall::new(), "--first ./engine --second random --games 2");
    let build = |version: u32| {
        let path = hall.0.path().join("engine");
        let lab = env!("CARGO_BIN_EXE_lab");
        fs::write(&path, format!("#!/bin/sh\n# {version}\nexec '{lab}' random\n")).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    };
    build(1);
    hall.play(args);
    build(2);
    hall.fails(args, &["another match: First is `./engine, movetime=50, build "]);
}
