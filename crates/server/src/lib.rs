//! The site: accounts, pairing, games and Zen behind an HTTP API, with the client embedded.
//!
//! Internal to `sholo-guti`. The HTTP API is stable; this crate's Rust interface is not.

mod accounts;
mod bus;
mod error;
mod http;
mod id;
mod limits;
mod lobby;
mod play;
mod pool;
mod presence;
mod server;
mod site;
mod store;
mod sweep;
mod time;
mod zen;

pub use http::{PublicUrl, openapi};
pub use limits::Proxies;
pub use server::{Config, Server, StartError};
pub use store::Database;
pub use time::WallClock;
pub use zen::Pace;
