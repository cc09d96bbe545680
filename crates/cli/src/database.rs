//! The `--database` flag, which several commands share.

use std::{
    env, fs,
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Context;
use sholo_guti_server::{Database, Operator, WallClock, back_up_before_migration};

// The value stays text until it is needed: clap would repeat a database's password in its error.
#[derive(clap::Args)]
pub struct Flag {
    /// sqlite://PATH or postgres://USER:PASSWORD@HOST/NAME [default: a file in your data folder]
    #[arg(long, env = "GUTI_DATABASE", value_name = "URL", hide_env_values = true)]
    database: Option<String>,
}

impl Flag {
    /// The database for one of the operator's commands, which print any warnings about it.
    pub fn for_command(&self) -> anyhow::Result<Database> {
        let database = self.database()?;
        for warning in database.warnings() {
            writeln!(io::stderr(), "warning: {warning}")?;
        }
        Ok(database)
    }

    /// The folder that was given for backups, or the usual one if the database is the usual one.
    pub fn backups(&self, given: Option<String>) -> Option<PathBuf> {
        let usual =
            || Some(crate::data_folder().filter(|_| self.database.is_none())?.join("backups"));
        given.filter(|folder| !folder.trim().is_empty()).map(PathBuf::from).or_else(usual)
    }

    /// Opens the database for one of the operator's commands, runs that, and closes it.
    #[tokio::main(flavor = "current_thread")]
    pub async fn operate<T>(
        &self,
        command: impl AsyncFnOnce(&Operator) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        let (database, clock) = (self.for_command()?, WallClock::default());
        let folder = self.backups(env::var("GUTI_BACKUPS").ok());
        let backed_up = back_up_before_migration(&database, folder.as_deref(), clock.now()).await;
        if let Some(warning) = backed_up.map_err(anyhow::Error::msg)? {
            writeln!(io::stderr(), "warning: {warning}")?;
        }
        let operator = Operator::open(&database, clock).await?;
        let answer = command(&operator).await;
        operator.close().await;
        answer
    }

    pub fn database(&self) -> anyhow::Result<Database> {
        if let Some(url) = &self.database {
            return Ok(url.parse()?);
        }
        let folder = crate::data_folder().context("there is no data folder; give --database")?;
        fs::create_dir_all(&folder)
            .with_context(|| format!("cannot make the database's folder {}", folder.display()))?;
        Ok(Database::Sqlite(folder.join("sholo-guti.db")))
    }
}
