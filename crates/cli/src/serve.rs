//! `sholo-guti serve`: serves the site until it is told to stop.

use std::{
    fs,
    io::{self, IsTerminal, Write},
};

use anyhow::Context;
use clap::builder::FalseyValueParser;
use sholo_guti_server::{Config, Database, Server};
use tracing::Level;
use tracing_subscriber::{filter::Targets, prelude::*};

// The values stay text until `run`: clap reads the variables for every command, and would
// repeat a database's password in its error.
#[derive(clap::Args)]
pub struct Args {
    /// The address to listen on; port 0 picks a free one
    #[arg(long, env = "GUTI_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: String,

    /// sqlite://PATH, created if missing [default: a file in your data folder]
    #[arg(long, env = "GUTI_DATABASE", value_name = "URL", hide_env_values = true)]
    database: Option<String>,

    /// The address that players use, where a proxy stands in front
    #[arg(long, env = "GUTI_PUBLIC_URL", value_name = "URL")]
    public_url: Option<String>,

    /// For load tests, and behind a proxy that does its own limiting (this release sets no limits)
    #[arg(long, env = "GUTI_NO_RATE_LIMITS", value_parser = FalseyValueParser::new())]
    no_rate_limits: bool,

    #[command(flatten)]
    tables: crate::tables::Folder,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let public_url = args.public_url.map(|url| url.parse()).transpose()?;
    let database = args.database.map_or_else(default_database, |url| Ok(url.parse()?))?;
    log_to_stderr();
    let config = Config {
        public_url,
        rate_limits: !args.no_rate_limits,
        tables: args.tables.path(),
        ..Config::new(args.listen, database)
    };
    tokio::runtime::Runtime::new()?.block_on(serve(config))
}

async fn serve(config: Config) -> anyhow::Result<()> {
    // Listening starts before the address is printed, so whoever reads it may signal at once.
    let stop = stop_signal()?;
    let database = config.database.clone();
    let server = Server::start(config).await?;
    tracing::info!("the database is {database}");
    // The site is served whether or not anybody reads this.
    let _ = writeln!(io::stdout(), "T-3 Sholo Guti is ready at http://{}", server.address());
    stop.await;
    tracing::info!("stopping");
    server.stop().await;
    Ok(())
}

fn default_database() -> anyhow::Result<Database> {
    let folder = crate::data_folder().context("there is no data folder; give --database")?;
    fs::create_dir_all(&folder)
        .with_context(|| format!("cannot make the database's folder {}", folder.display()))?;
    Ok(Database::Sqlite(folder.join("sholo-guti.db")))
}

fn log_to_stderr() {
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        .with_target(false)
        .log_internal_errors(false);
    // The server words a database's trouble itself, without the SQL.
    let levels = Targets::new().with_default(Level::INFO).with_target("sqlx", Level::ERROR);
    tracing_subscriber::registry().with(lines).with(levels).init();
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
