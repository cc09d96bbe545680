//! The site: accounts, pairing, games and Zen behind an HTTP API, with the client embedded.
//!
//! Internal to `sholo-guti`. The HTTP API is stable; this crate's Rust interface is not.

mod accounts;
pub mod backup;
mod bus;
mod error;
mod http;
mod id;
mod joining;
mod limits;
mod lobby;
mod metrics;
mod operator;
mod play;
mod pool;
mod presence;
mod server;
mod site;
mod store;
mod sweep;
mod time;
mod zen;

pub use bus::Nats;
pub use http::{PublicUrl, openapi};
pub use limits::Proxies;
pub use operator::{Operator, Pair};
pub use server::{Config, Server, StartError};
pub use store::Database;
pub use time::WallClock;
pub use zen::Pace;
