//! `lab simulate`: long runs of the server's simulation.

use sholo_guti_load::Services;
use sholo_guti_simulation::{Cluster, Plan};

#[derive(clap::Args)]
pub struct Args {
    /// The first seed [default: a random one]
    #[arg(long)]
    seed: Option<u64>,
    /// How many seeds to run, counting up
    #[arg(long, default_value_t = 20)]
    runs: u64,
    /// The steps of each run
    #[arg(long, default_value_t = 5000)]
    steps: usize,
    /// Run so many nodes on a PostgreSQL and a NATS server of their own, and not one on SQLite
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=8))]
    nodes: Option<u8>,
}

pub fn run(Args { seed, runs, steps, nodes }: Args) -> anyhow::Result<()> {
    let first = seed.unwrap_or_else(|| fastrand::u32(..).into());
    let services = nodes.map(|_| Services::new()).transpose()?;
    let cluster = services.as_ref().zip(nodes).map(|(services, nodes)| Cluster {
        postgres: services.postgres.clone(),
        nats: services.nats.clone(),
        nodes: nodes.into(),
        left_out: None,
    });
    for seed in (0..runs).map(|run| first.wrapping_add(run)) {
        let summary = sholo_guti_simulation::run(Plan {
            seed,
            steps,
            awaited: Vec::new(),
            cluster: cluster.clone(),
        });
        println!("seed {seed}: {}", summary?);
    }
    Ok(())
}
