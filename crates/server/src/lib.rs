//! The site: accounts, pairing, games and Zen behind an HTTP API, with the client embedded.
//!
//! No modules import each other in a circle, which `tests/layers.rs` checks.
//!
//! Internal to `sholo-guti`. The HTTP API is stable; this crate's Rust interface is not.

// Wiring.
mod config;
mod export;
mod http;
mod ports;
mod server;
mod upkeep;

// Services.
mod accounts;
mod backups;
mod classes;
mod https;
mod lobby;
mod moderation;
mod operator;
mod people;
mod pictures;
mod play;
mod push;
mod studies;
mod tournaments;
mod zen;

// What the services share.
mod changes;
mod identity;
mod lifecycle;
mod limits;
mod long_jobs;
mod names;
mod standing;

// What knows no service.
mod bus;
mod clock;
mod metrics;
mod network;
mod pool;
mod presence;
mod tls;

pub use backups::{BackupSettings, file_before_restore, shell_word};
pub use bus::Nats;
pub use clock::WallClock;
pub use config::{Config, Simulated};
pub use http::{About, PublicUrl, openapi};
pub use https::{Certificate, CertificateSource, Domain, Https};
pub use network::{Interface, NetworkSettings, Reach, Reachability};
pub use operator::Operator;
pub use push::{PushSettings, StandIn};
pub use server::{Server, StartError};
pub use sholo_guti_model::{
    Token,
    backup::Contents,
    limits::Proxies,
    moderation::{LEAST_PAIR_GAMES, PAIRS_WITHIN_DAYS, Staff},
    tournament::Weekly,
};
pub use sholo_guti_store::{CommitFault, Database, Faults, LockKind, Pair, backup};
pub use tls::{http_client, root_cause, system_roots};
pub use zen::Pace;
