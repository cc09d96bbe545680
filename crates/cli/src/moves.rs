//! `sholo-guti moves`: lists the legal moves.

use std::io::{self, BufWriter, Write};

use sholo_guti_rules::Position;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Ranks 9 to 1, the side to move, and the turns since the last capture
    #[arg(long, value_name = "P", default_value_t)]
    pub position: Position,
}

pub fn run(Args { position }: Args) -> anyhow::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for mv in position.legal_moves() {
        writeln!(out, "{mv}")?;
    }
    Ok(out.flush()?)
}
