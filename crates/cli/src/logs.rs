//! The server's log, on standard error.

use std::io::{self, IsTerminal};

use anyhow::bail;
use tracing::Level;
use tracing_subscriber::{filter::Targets, fmt, prelude::*};

#[derive(clap::Args)]
#[group(id = "logs")]
pub struct Flags {
    /// text, or json for one object a line
    #[arg(long, env = "GUTI_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: String,

    /// error, warn, info, or debug for a line on every request
    #[arg(long, env = "GUTI_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    log_level: String,
}

pub fn start(Flags { log_format, log_level }: Flags) -> anyhow::Result<()> {
    let Ok(level) = log_level.parse::<Level>() else {
        bail!("the log's level is error, warn, info or debug, not {log_level:?}");
    };
    // A full disk may hold the log too, and must not stop the server.
    let lines = fmt::layer().with_writer(io::stderr).with_target(false).log_internal_errors(false);
    let lines = match log_format.as_str() {
        "text" => lines.with_ansi(io::stderr().is_terminal()).boxed(),
        "json" => lines.json().flatten_event(true).with_span_list(false).boxed(),
        _ => bail!("the log's format is text or json, not {log_format:?}"),
    };
    // Libraries would log SQL and whole requests. The server words their troubles itself.
    let levels = Targets::new().with_target("sholo_guti", level);
    tracing_subscriber::registry().with(lines).with(levels).init();
    Ok(())
}
