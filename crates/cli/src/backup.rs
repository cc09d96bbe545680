//! `sholo-guti backup` and `restore`: everything stored, to one file and back.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, bail};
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
    let (database, name) = (database.for_command()?, file.display());
    let stop = crate::signals::stop()?;
    // Dropping the backup removes its unfinished file.
    let made = tokio::select! {
        made = backup::back_up(&database, &file) => made,
        () = stop => bail!("the backup was stopped, and {name} is as it was"),
    };
    let made = made.with_context(|| format!("cannot back up {database} to {name}"))?;
    for damage in &made.damaged {
        writeln!(io::stderr(), "warning: {damage}; see `sholo-guti games --help`")?;
    }
    Ok(writeln!(io::stdout(), "Backed up {} rows to {name}", made.rows)?)
}

#[tokio::main(flavor = "current_thread")]
pub async fn restore(Args { file, database }: Args) -> anyhow::Result<()> {
    let database = database.for_command()?;
    let rows = backup::restore(&database, &file).await;
    let rows = rows.with_context(|| format!("cannot restore {}", file.display()))?;
    Ok(writeln!(io::stdout(), "Restored {rows} rows into {database}")?)
}
