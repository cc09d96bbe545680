//! The flags `--database` and `--backups`, which several commands share.

use std::{
    env,
    io::{self, Write},
    path::{self, PathBuf},
};

use anyhow::Context;
use sholo_guti_server::{Database, Operator, WallClock, backup, shell_word};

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

    /// Opens the database for one of the operator's commands, runs that, and closes it.
    #[tokio::main(flavor = "current_thread")]
    pub async fn operate<T>(
        &self,
        command: impl AsyncFnOnce(&Operator) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        let operator = Operator::open(&self.for_command()?, WallClock::default()).await?;
        let answer = command(&operator).await;
        operator.close().await;
        answer
    }

    pub fn database(&self) -> anyhow::Result<Database> {
        if let Some(url) = &self.database {
            return Ok(url.parse()?);
        }
        let folder = crate::data_folder().context("there is no data folder; give --database")?;
        backup::create_folder(&folder)
            .with_context(|| format!("cannot make the database's folder {}", folder.display()))?;
        backup::close_to_others(&folder);
        Ok(Database::Sqlite(folder.join("sholo-guti.db")))
    }

    /// What to type, up to the file's name, to put a backup in the place of this database.
    pub fn restore_command(&self, backups: &BackupsFlag) -> anyhow::Result<String> {
        // The package's own command brings its settings with it.
        if let Ok(command) = env::var("GUTI_ADMIN_COMMAND") {
            return Ok(format!("{command} restore --replace"));
        }
        let mut flags = match self.database.as_ref().map(|url| url.parse()).transpose()? {
            None => String::new(),
            // The command is logged and shown, so it cannot hold the password.
            Some(database @ Database::Postgres(_)) => {
                format!(" --database {}", database.place().replacen("://", "://USER:PASSWORD@", 1))
            }
            Some(database) => {
                format!(" --database {}", shell_word(&format!("sqlite://{}", database.place())))
            }
        };
        if backups.backups.is_some() {
            let folder = backups.folder(&self.database()?)?;
            flags += &format!(" --backups {}", shell_word(&folder.to_string_lossy()));
        }
        Ok(format!(
            "{} restore{flags} --replace",
            shell_word(&env::current_exe()?.to_string_lossy())
        ))
    }
}

#[derive(clap::Args)]
pub struct BackupsFlag {
    /// The folder of backups [default: `backups` beside the SQLite file, or in your data folder]
    #[arg(long, env = "GUTI_BACKUPS", value_name = "FOLDER")]
    backups: Option<String>,
}

impl BackupsFlag {
    pub fn folder(&self, database: &Database) -> anyhow::Result<PathBuf> {
        let folder =
            match (self.backups.as_ref().filter(|folder| !folder.trim().is_empty()), database) {
                (Some(given), _) => given.into(),
                (None, Database::Sqlite(file)) => file.with_file_name("backups"),
                (None, Database::Postgres(_)) => {
                    let data =
                        crate::data_folder().context("there is no data folder; give --backups")?;
                    data.join("backups")
                }
            };
        Ok(path::absolute(folder)?.components().collect())
    }
}
