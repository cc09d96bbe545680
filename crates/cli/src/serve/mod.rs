//! `sholo-guti serve`: serves the site until it is told to stop.

mod desktop;
mod greeting;
mod https;
mod second_copy;

use std::{num::NonZero, path::PathBuf};

use anyhow::{Context, ensure};
use clap::builder::FalseyValueParser;
use sholo_guti_server::{
    About, BackupSettings, Config, Nats, NetworkSettings, PublicUrl, PushSettings, Reach, Server,
    Token,
};

pub use self::desktop::keep_window_open;
use self::second_copy::Port;

const USUAL_PORT: u16 = 8080;

// The values stay text until `run`, because clap reads the variables for every command.
#[derive(clap::Args)]
pub struct Args {
    /// The address to listen on; port 0 picks a free one [default: 127.0.0.1:8080]
    #[arg(long, env = "GUTI_LISTEN", value_name = "ADDR")]
    listen: Option<String>,

    /// Without --listen, use this port, and leave it to the operator's page who can reach it
    #[arg(long, env = "GUTI_PORT", value_name = "N")]
    port: Option<String>,

    /// Serve the local network, and print the addresses that phones can open, with QR codes
    #[arg(long, env = "GUTI_LAN", value_parser = FalseyValueParser::new())]
    lan: bool,

    #[command(flatten)]
    https: https::Flags,

    /// Who runs the site, for its pages /about and /privacy
    #[arg(long, env = "GUTI_OPERATOR", value_name = "NAME")]
    operator: Option<String>,

    /// How players can reach them: an e-mail address, a web address or a telephone number
    #[arg(long, env = "GUTI_CONTACT", value_name = "TEXT")]
    contact: Option<String>,

    #[command(flatten)]
    backups: crate::database::BackupsFlag,

    /// Make no backups, but for one before an upgrade
    #[arg(long, env = "GUTI_NO_BACKUPS", value_parser = FalseyValueParser::new())]
    no_backups: bool,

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

    /// Serve /metrics at this address [default: at --listen, to this machine alone]
    #[arg(long, env = "GUTI_METRICS_LISTEN", value_name = "ADDR")]
    metrics_listen: Option<String>,

    /// The most open connections [default: what the limit on open files allows, up to 100000]
    #[arg(long, env = "GUTI_MAX_CONNECTIONS", value_name = "N")]
    max_connections: Option<String>,

    /// For load tests, and behind a proxy that limits rates; wrong passwords stay limited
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
    desktop::move_to_a_window();
    let max_connections =
        args.max_connections.map(|most| most.parse().map(NonZero::get)).transpose();
    let nats = args.nats.map(|urls| urls.parse::<Nats>()).transpose()?;
    let https = args.https.settings()?;
    ensure!(
        !args.lan || https.is_none() && args.public_url.is_none(),
        "--lan serves plain HTTP at this machine's addresses, so it goes without --domain and --public-url"
    );
    let port = given(args.port).map(|port| port.parse::<u16>()).transpose();
    let port = port.context("--port is a number from 0 to 65535")?;
    let has_proxy = args.trusted_proxy.iter().any(|proxies| !proxies.trim().is_empty());
    let reach = if args.lan {
        Reach::Lan
    } else if https.is_some() || args.public_url.is_some() || has_proxy || nats.is_some() {
        Reach::Public
    } else if args.listen.is_some() {
        Reach::Listen
    } else {
        Reach::Chosen
    };
    let file = crate::data_folder().map(|folder| folder.join("network.json"));
    // Only then is a port that is taken likely to be this program's own, or else anybody's to change.
    let may_look_for_port = args.listen.is_none() && desktop::is_double_click();
    let listen = args.listen.unwrap_or_else(|| on_loopback(port.unwrap_or(USUAL_PORT)));
    let database = args.database.database()?;
    let backups = BackupSettings {
        folder: args.backups.folder(&database)?,
        are_regular: !args.no_backups,
        restore_command: args.database.restore_command(&args.backups)?,
    };
    let mut config = Config {
        network: NetworkSettings { reach, file, ..NetworkSettings::default() },
        https,
        backups: Some(backups),
        about: About { operator: given(args.operator), contact: given(args.contact) },
        nats: nats.map(|nats| nats.trusting(args.nats_ca)),
        public_url: args.public_url.map(|url| url.parse()).transpose()?,
        trusted_proxies: args.trusted_proxy.join(",").parse()?,
        metrics_listen: args.metrics_listen,
        max_connections: max_connections.context("--max-connections is a number above 0")?,
        rate_limits: !args.no_rate_limits,
        push: (!args.no_push).then(PushSettings::default),
        tables: args.tables.path(),
        ..Config::new(listen, database)
    };
    crate::logs::start(args.logs)?;
    tokio::runtime::Runtime::new()?.block_on(async {
        if may_look_for_port {
            match second_copy::find_port(port).await {
                Port::Ours(port) => return second_copy::show(&config, port).await,
                Port::Other(port) => config.listen = on_loopback(port),
            }
        }
        serve(config).await
    })
}

fn on_loopback(port: u16) -> String {
    format!("127.0.0.1:{port}")
}

/// A setting that is left empty in a file of settings counts as not set.
fn given(value: Option<String>) -> Option<String> {
    value.map(|text| text.trim().to_owned()).filter(|text| !text.is_empty())
}

async fn serve(config: Config) -> anyhow::Result<()> {
    // Listening starts before the address is printed, so whoever reads it may signal at once.
    let stop = crate::signals::stop()?;
    let (database, public_url) = (config.database.clone(), config.public_url.clone());
    let server = Server::start(config).await?;
    tracing::info!(%database, metrics = %server.metrics_address(), "started");
    server.lost_site.iter().for_each(|notice| tracing::warn!("{notice}"));
    let announce = async {
        announce(&server, public_url).await;
        std::future::pending().await
    };
    tokio::select! {
        biased;
        () = announce => {}
        () = stop => {}
    }
    tracing::info!("stopping");
    server.stop().await;
    Ok(())
}

/// Says where the site is, in a first line that ends with its address, and shows it at a desktop.
async fn announce(server: &Server, public_url: Option<PublicUrl>) {
    let secret = server.new_set_up_link().await.unwrap_or_else(|error| {
        tracing::error!("no link that makes an operator was made: {error}");
        None
    });
    let (secure_url, now) = (server.until_secure().await, server.reachability().await);
    let url = secure_url.clone().unwrap_or_else(|| greeting::first_url(&now));
    let mut text = format!("T-3 Sholo Guti is ready at {url}\n{}", greeting::for_phones(&now));
    // QR codes push the log off the screen.
    if let Some(notice) = server.lost_site.as_ref().filter(|_| greeting::is_for_classroom(&now)) {
        text += &format!("\n{notice}\n");
    }
    let is_at_desktop = desktop::is_present();
    // At a desktop the secret need not cross the network, and the sign-in outlasts a new address.
    let own_url = if is_at_desktop { greeting::own_url(now.bound) } else { url };
    let origin = public_url.map(|url| url.to_string()).or(secure_url).unwrap_or(own_url);
    let page = first_page(&origin, secret.as_ref(), now.answer);
    if secret.is_some() {
        text += &greeting::for_first_operator(&page);
    }
    if is_at_desktop && (secret.is_some() || now.answer.is_some()) {
        text += "\nKeep this window open. Closing it stops the site.\n";
        std::thread::spawn(move || desktop::open(&page));
    }
    crate::logs::print(text);
}

/// The page with which to begin: the secret link, a classroom's QR code, or else the front page.
fn first_page(origin: &str, secret: Option<&Token>, classroom: Option<bool>) -> String {
    match (secret, classroom) {
        (Some(secret), _) => format!("{origin}/set-up#{}", secret.reveal()),
        (None, Some(true)) => format!("{origin}/set-up"),
        (None, _) => format!("{origin}/"),
    }
}
