//! Zen, the computer player, at every level. Internal: it has no stable interface.

pub mod bench;
mod book;
pub mod endings;
mod fallible;
mod handicap;
mod level;
#[cfg(feature = "native")]
mod limits;
mod master;
pub mod network;
pub mod review;
mod score;
mod search;
mod space;
mod style;
mod symmetry;
#[cfg(feature = "native")]
mod zen;

pub use fallible::Skill;
pub use handicap::Handicap;
pub use level::Level;
#[cfg(feature = "native")]
pub use limits::{GameClock, Limits};
pub use master::{Aim, Master, Settings};
pub use score::Score;
pub use search::{Budget, Line, Report};
pub use style::Style;
pub use symmetry::Symmetry;
#[cfg(feature = "native")]
pub use zen::Zen;

#[cfg(feature = "native")]
pub mod ugi;
