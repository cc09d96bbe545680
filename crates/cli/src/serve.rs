//! `sholo-guti serve`: serves the site until it is told to stop.

use std::{
    io::{self, Write},
    num::NonZero,
    path::PathBuf,
};

use anyhow::Context;
use clap::builder::FalseyValueParser;
use sholo_guti_server::{Config, Nats, PushSettings, Server};

// The values stay text until `run`, because clap reads the variables for every command.
#[derive(clap::Args)]
pub struct Args {
    /// The address to listen on; port 0 picks a free one
    #[arg(long, env = "GUTI_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: String,

    #[command(flatten)]
    database: crate::database::Flag,

    /// Join the other nodes of a PostgreSQL database: nats:// or tls:// URLs, with commas between
    #[arg(long, env = "GUTI_NATS", value_name = "URL", hide_env_values = true)]
    nats: Option<String>,

    /// Trust the certificates in this PEM file for NATS, and not the system's
    #[arg(long, env = "GUTI_NATS_CA", value_name = "FILE")]
    nats_ca: Option<PathBuf>,

    /// The address that players use, where a proxy stands in front
    #[arg(long, env = "GUTI_PUBLIC_URL", value_name = "URL")]
    public_url: Option<String>,

    /// A proxy whose X-Forwarded-For is believed: addresses or ranges, with commas between
    #[arg(long, env = "GUTI_TRUSTED_PROXY", value_name = "ADDRS")]
    trusted_proxy: Vec<String>,

    /// Serve /metrics at this address, and not at the public one
    #[arg(long, env = "GUTI_METRICS_LISTEN", value_name = "ADDR")]
    metrics_listen: Option<String>,

    /// The most open connections [default: what the limit on open files allows, up to 100000]
    #[arg(long, env = "GUTI_MAX_CONNECTIONS", value_name = "N")]
    max_connections: Option<String>,

    /// For load tests, and behind a proxy that does its own limiting
    #[arg(long, env = "GUTI_NO_RATE_LIMITS", value_parser = FalseyValueParser::new())]
    no_rate_limits: bool,

    /// Send no notifications, and so never connect to a browser's push service
    #[arg(long, env = "GUTI_NO_PUSH", value_parser = FalseyValueParser::new())]
    no_push: bool,

    #[command(flatten)]
    tables: crate::tables::Folder,

    #[command(flatten)]
    logs: crate::logs::Flags,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let max_connections =
        args.max_connections.map(|most| most.parse().map(NonZero::get)).transpose();
    let nats = args.nats.map(|urls| urls.parse::<Nats>()).transpose()?;
    let config = Config {
        nats: nats.map(|nats| nats.trusting(args.nats_ca)),
        public_url: args.public_url.map(|url| url.parse()).transpose()?,
        trusted_proxies: args.trusted_proxy.join(",").parse()?,
        metrics_listen: args.metrics_listen,
        max_connections: max_connections.context("--max-connections is a number above 0")?,
        rate_limits: !args.no_rate_limits,
        push: (!args.no_push).then(PushSettings::default),
        tables: args.tables.path(),
        ..Config::new(args.listen, args.database.database()?)
    };
    crate::logs::start(args.logs)?;
    tokio::runtime::Runtime::new()?.block_on(serve(config))
}

async fn serve(config: Config) -> anyhow::Result<()> {
    // Listening starts before the address is printed, so whoever reads it may signal at once.
    let stop = crate::signals::stop()?;
    let database = config.database.clone();
    let server = Server::start(config).await?;
    tracing::info!(%database, metrics = %server.metrics_address(), "started");
    // The site is served whether or not anybody reads this.
    let _ = writeln!(io::stdout(), "T-3 Sholo Guti is ready at http://{}", server.address());
    stop.await;
    tracing::info!("stopping");
    server.stop().await;
    Ok(())
}
