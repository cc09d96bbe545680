//! `sholo-guti bench`: a fixed search, for comparing builds and machines.

use std::{
    io::{self, Write},
    time::Instant,
};

use sholo_guti_engine::{Master, Settings, bench, endings::Endings};

#[derive(clap::Args)]
pub struct Args {
    /// How deep to search each position
    #[arg(long, default_value_t = bench::DEFAULT_DEPTH, value_parser = clap::value_parser!(u32).range(1..=30))]
    depth: u32,
}

pub fn run(Args { depth }: Args) -> anyhow::Result<()> {
    // The six-piece tables are left out, since they would change the count.
    let mut master = Master::new(&Settings::playing(Endings::built_in()));
    let start = Instant::now();
    let nodes = bench::run(&mut master, depth);
    let rate = nodes as f64 / start.elapsed().as_secs_f64();
    Ok(writeln!(io::stdout(), "{nodes} nodes {rate:.0} nps")?)
}
