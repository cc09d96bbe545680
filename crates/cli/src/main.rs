//! The `sholo-guti` command: arguments and wiring, with a file for each command.

mod moves;
mod perft;
mod replay;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print every legal move, one a line
    Moves(moves::Args),
    /// Count the sequences of legal moves of a given length
    Perft(perft::Args),
    /// Check each game of a record, and print how it ends
    Replay(replay::Args),
}

fn main() -> ExitCode {
    let done = match Cli::parse().command {
        Command::Moves(args) => moves::run(args),
        Command::Perft(args) => perft::run(args),
        Command::Replay(args) => replay::run(args),
    };
    match done {
        Err(error) if !is_closed_pipe(&error) => {
            // If standard error is gone too, the exit status is all that is left to say it.
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// A reader such as `head` closes the pipe once it has all it wants.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
