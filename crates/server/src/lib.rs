//! The site: accounts, pairing, games and Zen behind an HTTP API, with the client embedded.
//!
//! No modules import each other in a circle, which `tests/layers.rs` checks.
//!
//! Internal to `sholo-guti`. The HTTP API is stable; this crate's Rust interface is not.

// Wiring.
mod config;
mod http;
mod server;
mod upkeep;

// Services.
mod accounts;
mod lobby;
mod operator;
mod people;
mod play;
mod push;
mod tournaments;
mod zen;

// What the services share.
mod changes;
mod identity;
mod lifecycle;
mod limits;

// What knows no service.
mod bus;
mod clock;
mod metrics;
mod pool;
mod presence;

pub use bus::Nats;
pub use clock::WallClock;
pub use config::{Config, Simulated};
pub use http::{PublicUrl, openapi};
pub use operator::Operator;
pub use push::{PushSettings, StandIn};
pub use server::{Server, StartError};
pub use sholo_guti_model::{limits::Proxies, tournament::Weekly};
pub use sholo_guti_store::{CommitFault, Database, Faults, Pair, backup};
pub use zen::Pace;
