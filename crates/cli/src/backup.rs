//! `sholo-guti backup` and `restore`: everything stored, to one file and back.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Context;
use sholo_guti_server::backup;

#[derive(clap::Args)]
pub struct Args {
    /// The backup
    file: PathBuf,

    #[command(flatten)]
    database: crate::database::Flag,
}

#[tokio::main(flavor = "current_thread")]
pub async fn back_up(Args { file, database }: Args) -> anyhow::Result<()> {
    let (database, name) = (database.database()?, file.display());
    let rows = backup::back_up(&database, &file).await;
    let rows = rows.with_context(|| format!("cannot back up {database} to {name}"))?;
    Ok(writeln!(io::stdout(), "Backed up {rows} rows to {name}")?)
}

#[tokio::main(flavor = "current_thread")]
pub async fn restore(Args { file, database }: Args) -> anyhow::Result<()> {
    let database = database.database()?;
    let rows = backup::restore(&database, &file).await;
    let rows = rows.with_context(|| format!("cannot restore {}", file.display()))?;
    Ok(writeln!(io::stdout(), "Restored {rows} rows into {database}")?)
}
