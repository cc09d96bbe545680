//! The Universal Game Interface: UCI made neutral as to the game. Player 1 is the Soldiers.
//!
//! [`Command`] and [`Reply`] are the lines of the protocol, for either end of it. [`serve`] puts
//! any [`Player`] behind them.

mod command;
mod memory;
mod option;
mod player;
mod reply;
mod session;
mod words;
mod worker;
mod zen_player;

pub use command::{Command, Go, Query};
pub use option::{OptionKind, OptionSpec, OptionValue};
pub use player::Player;
pub use reply::{Info, Reply, Response, Score};
pub use session::serve;
pub use words::BadLine;
pub use zen_player::ZenPlayer;

#[cfg(test)]
mod tests;
