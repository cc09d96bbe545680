//! The `sholo-guti` command: arguments and wiring, with a file for each command.

mod analyse;
mod backup;
mod bench;
mod bot;
mod database;
mod games;
mod logs;
mod moves;
#[cfg(all(target_os = "linux", target_env = "gnu", target_feature = "crt-static"))]
mod name_lookup;
mod perft;
mod players;
mod records;
mod replay;
mod retry_certificate;
mod serve;
mod signals;
mod tables;
mod tournaments;
mod ugi;
mod words;

use std::{io, path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};

/// Under load, glibc's allocator takes a large share of the server's time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
#[command(version, about, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten, next_help_heading = "Options for serve")]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the site (the default)
    Serve(Box<serve::Args>),
    /// Write everything stored to one file; this works beside a live server
    Backup(backup::Args),
    /// Fill the database from a backup
    Restore(backup::RestoreArgs),
    /// Look up, ban, rename, appoint, export or delete a player, reset their password or void their games
    Players(players::Args),
    /// Find and clear games that cannot be read
    Games(games::Args),
    /// List a tournament on the site, or set the weekly one
    Tournaments(tournaments::Args),
    /// Add words to the screening of names
    Words(words::Args),
    /// Order a certificate now, after an order failed and you have mended the cause
    RetryCertificate(database::Flag),
    /// Print every legal move, one a line
    Moves(moves::Args),
    /// Count the sequences of legal moves of a given length
    Perft(perft::Args),
    /// Check each game of a record, and print how it ends
    Replay(replay::Args),
    /// Run the engine on the Universal Game Interface
    Ugi(tables::Folder),
    /// Play a bot account's challenges with a UGI engine; the token is in GUTI_TOKEN
    Bot(bot::Args),
    /// Show the best lines of a position, or the moves that decided a game
    Analyse(analyse::Args),
    /// Build the six-piece endgame tables
    Tables(tables::Folder),
    /// Run a fixed search, and print its nodes and speed
    Bench(bench::Args),
}

fn main() -> ExitCode {
    #[cfg(all(target_os = "linux", target_env = "gnu", target_feature = "crt-static"))]
    name_lookup::use_built_in_sources();
    let Cli { command, serve } = Cli::parse();
    let done = match command.unwrap_or(Command::Serve(serve.into())) {
        Command::Serve(args) => serve::run(*args),
        Command::Backup(args) => backup::back_up(args),
        Command::Restore(args) => backup::restore(args),
        Command::Players(args) => players::run(args),
        Command::Games(args) => games::run(args),
        Command::Tournaments(args) => tournaments::run(args),
        Command::Words(args) => words::run(args),
        Command::RetryCertificate(database) => retry_certificate::run(database),
        Command::Moves(args) => moves::run(args),
        Command::Perft(args) => perft::run(args),
        Command::Replay(args) => replay::run(args),
        Command::Ugi(tables) => ugi::run(tables),
        Command::Bot(args) => bot::run(args),
        Command::Analyse(args) => analyse::run(args),
        Command::Tables(folder) => tables::run(folder),
        Command::Bench(args) => bench::run(args),
    };
    let error = done.err().filter(|error| !is_closed_pipe(error));
    logs::finish(error.as_ref());
    if error.is_some() {
        serve::keep_window_open();
    }
    if error.is_some() { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

fn data_folder() -> Option<PathBuf> {
    Some(dirs::data_local_dir()?.join("sholo-guti"))
}

/// A reader such as `head` closes the pipe once it has all it wants.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
