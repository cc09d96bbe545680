//! Every command but `serve`, run as the real binary.

mod analyse;
mod bench;
mod manual;
mod positions;
mod replay;
mod tables;
mod ugi;

use std::{
    io::Write,
    process::{Child, Command, Stdio},
    thread,
};

const BINARY: &str = env!("CARGO_BIN_EXE_sholo-guti");

/// The position with 122,232 legal moves.
const THICKET: &str = "S1S/1S1/1T1T1/TTTTT/1TST1/TTTTT/1T1T1/SSS/2S s 0";

/// The T3rminators bring about the start's third occurrence.
const REPETITION: &str = "b4-a5 d6-e5 a5-b4 e5-d6 b4-a5 d6-e5 a5-b4 e5-d6";

#[derive(Debug)]
struct Ran {
    succeeded: bool,
    out: String,
    log: String,
}

fn spawn(args: &[&str]) -> Child {
    let mut command = Command::new(BINARY);
    command.args(args);
    spawn_piped(command)
}

fn spawn_piped(mut command: Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    // Tables that the user has built would change what the engine finds.
    command.env("GUTI_TABLES", concat!(env!("CARGO_TARGET_TMPDIR"), "/no-tables"));
    command.spawn().unwrap()
}

fn finish(mut child: Child, input: impl AsRef<[u8]>) -> Ran {
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // A command that refuses its input may end before it has all been written.
    thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let [out, log] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    Ran { succeeded: output.status.success(), out, log }
}

fn run(args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    finish(spawn(args), input)
}

impl Ran {
    #[track_caller]
    fn output(self) -> String {
        assert!(self.succeeded && self.log.is_empty(), "{self:?}");
        self.out
    }

    #[track_caller]
    fn is_refused(&self, cause: &str) {
        assert!(!self.succeeded && self.log.contains(cause), "{self:?}");
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for (args, input) in [
        (&["moves", "--position", THICKET][..], ""),
        (&["replay", "-", "--json"], "c4-c5 *"),
        (&["ugi"], "ugi\ngo depth 60\n"),
    ] {
        let mut child = spawn(args);
        drop(child.stdout.take());
        assert_eq!(finish(child, input).output(), "");
    }
}
