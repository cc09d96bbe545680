//! The lab's load generator: players who pair and play against the real binary, and the runs that
//! time them or break things under them. It reads `/proc`, so it needs Linux.
//!
//! Internal. It is a crate apart so that the binary's tests can make the same runs, briefly.

#![cfg(unix)]

mod client;
mod crowd;
mod delay;
mod games;
mod meter;
mod node;
mod relay;
pub mod runs;
mod seed;
mod services;
mod socket;
mod timings;

use std::{env, path::PathBuf, time::Duration};

use anyhow::{Context, ensure};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

pub use self::services::{Service, Services};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    run: Run,

    /// The server [default: sholo-guti, beside the lab]
    #[arg(long, global = true)]
    binary: Option<PathBuf>,

    /// How long each measurement lasts
    #[arg(long, global = true, default_value_t = 15)]
    seconds: u64,
}

#[derive(clap::Subcommand)]
enum Run {
    /// The greatest rate of stored moves beside a bare relay's, and then many games at half of it
    Rate(runs::rate::Args),
    /// What games against Zen Master and a burst of sign-ins do to people's moves
    Zen,
    /// What thousands of spectators do to a game's players, and to memory
    Spectators,
    /// What thousands of players who each follow others do to people's moves
    Following(runs::following::Args),
    /// How soon the players of a large round are at their boards, and what that does to others
    Tournament(runs::tournament::Args),
    /// Every route and every operator's command, on a small site and a large one, the worst first
    Routes(runs::routes::Args),
    /// What one node and two can do with PostgreSQL a millisecond away, and what an idle one reads
    Distance(runs::distance::Args),
    /// Kill the server again and again under load, and check that nothing is lost
    Kills {
        #[arg(default_value_t = 100)]
        times: usize,
    },
    /// What a move costs on 1, 2 and 4 nodes, with PostgreSQL and NATS
    Nodes,
    /// Kill each of three nodes, NATS and PostgreSQL under load, and check that nothing is lost
    Cluster {
        #[arg(default_value_t = 5)]
        rounds: usize,
    },
    /// Serve as the bare relay
    #[command(hide = true)]
    Relay { bytes: usize },
}

#[tokio::main]
pub async fn run(Args { run, binary, seconds }: Args) -> anyhow::Result<()> {
    let Rlimit { maximum, .. } = getrlimit(Resource::Nofile);
    setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum })
        .context("cannot raise the limit on open files")?;
    // Some runs start it from another folder.
    let beside = env::current_exe()?.with_file_name("sholo-guti");
    let binary = &std::path::absolute(binary.unwrap_or(beside))?;
    ensure!(binary.is_file(), "{} is missing; run `cargo build --release`", binary.display());
    let time = Duration::from_secs(seconds);
    match run {
        Run::Rate(args) => runs::rate::run(binary, time, args).await,
        Run::Zen => runs::zen::run(binary, time).await,
        Run::Spectators => runs::spectators::run(binary, time).await,
        Run::Following(args) => runs::following::run(binary, time, args).await,
        Run::Tournament(args) => runs::tournament::run(binary, time, args).await,
        Run::Routes(args) => runs::routes::run(binary, args).await,
        Run::Distance(args) => runs::distance::run(binary, time, args).await,
        Run::Kills { times } => runs::kills::run(binary, times).await,
        Run::Nodes => runs::nodes::run(binary, time).await,
        Run::Cluster { rounds } => runs::cluster::run(binary, rounds).await,
        Run::Relay { bytes } => relay::serve(bytes).await,
    }
}
