//! The examples in the manual.

use std::process::Command;

use crate::{BINARY, finish, spawn_piped};

fn blocks<'a>(page: &'a str, opening: &str) -> Vec<&'a str> {
    page.split(opening).skip(1).map(|rest| rest.split("```").next().unwrap()).collect()
}

#[test]
fn each_example_of_the_command_line_prints_what_is_shown() {
    let blocks = blocks(include_str!("../../../../docs/cli.md"), "```console\n");
    let examples: Vec<_> = blocks.iter().flat_map(|block| block.split("$ ").skip(1)).collect();
    assert!(!examples.is_empty());
    for example in examples {
        let (line, shown) = example.split_once('\n').unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-c", &line.replace("sholo-guti", "\"$0\""), BINARY]);
        assert_eq!(finish(spawn_piped(shell), "").out, shown, "{line}");
    }
}

#[test]
fn the_example_of_a_record_is_sound() {
    let record = blocks(include_str!("../../../../docs/rules.md"), "```\n[")[0];
    let ran = finish(crate::spawn(&["replay", "-"]), format!("[{record}"));
    assert!(ran.succeeded && ran.out.contains("8 turns"), "{ran:?}");
}
