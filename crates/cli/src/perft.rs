//! `sholo-guti perft`: counts sequences of moves.

use std::io::{self, Write};

use sholo_guti_rules::perft;

use crate::moves;

/// From the start, this depth already takes years.
const MAX_DEPTH: i64 = 20;

#[derive(clap::Args)]
pub struct Args {
    #[arg(
        help = format!("The number of turns in each sequence, from 0 to {MAX_DEPTH}"),
        allow_negative_numbers = true,
        value_parser = clap::value_parser!(u32).range(0..=MAX_DEPTH),
    )]
    depth: u32,

    #[command(flatten)]
    start: moves::Args,
}

pub fn run(Args { depth, start }: Args) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{}", perft(&start.position, depth))?)
}
