//! The `--database` flag, which several commands share.

use std::{
    fs,
    io::{self, Write},
};

use anyhow::Context;
use sholo_guti_server::{Database, Operator, WallClock};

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

    pub async fn operator(&self) -> anyhow::Result<Operator> {
        Ok(Operator::open(&self.for_command()?, WallClock::default()).await?)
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
