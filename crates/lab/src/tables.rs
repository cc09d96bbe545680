//! `lab tables`: makes the endgame tables that are built into the engine.

use std::path::PathBuf;

use sholo_guti_engine::endings::{BUILT_IN_PIECES, Class, Endings, solve};

#[derive(clap::Args)]
pub struct Args {
    /// Where the tables go
    #[arg(long, default_value = "crates/engine/data")]
    folder: PathBuf,
}

pub fn run(Args { folder }: Args) -> anyhow::Result<()> {
    let mut endings = Endings::default();
    for class in (2..=BUILT_IN_PIECES).flat_map(Class::pairs_with_pieces) {
        for table in solve(class, &endings, || {}) {
            table.save(&folder)?;
            endings.insert(table);
        }
    }
    Ok(())
}
