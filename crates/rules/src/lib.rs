//! The rules of T-3 Sholo Guti: positions, moves, games, clocks, notation and records. No I/O.
//!
//! ```
//! use sholo_guti_rules::{Game, Illegal};
//!
//! let mut game = Game::new();
//! game.play("c4-c5".parse()?)?;
//! assert_eq!(game.play("a6-a5".parse()?), Err(Illegal::MustCapture));
//! game.play("c6xc4".parse()?)?;
//! assert_eq!(game.position().to_string(), "TTT/TTT/TTTTT/TT1TT/5/SSTSS/SSSSS/SSS/SSS s 0");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Game`], [`Position`] and [`Move`] check everything they are given. [`Board`] and [`Effect`]
//! are the fast path beneath them, for searches.

#![deny(missing_docs)]

mod board;
mod chain;
mod clock;
mod effect;
mod game;
mod geometry;
mod legality;
mod moves;
mod outcome;
mod perft;
mod point;
mod points;
mod position;
mod position_text;
pub mod record;
mod side;

pub use board::Board;
pub use clock::{Clock, Deadline, InvalidMinutes, Minutes};
pub use effect::Effect;
pub use game::Game;
pub use geometry::LINES;
pub use legality::Illegal;
pub use moves::{Move, ParseMoveError};
pub use outcome::{Outcome, ParseReasonError, Reason, STARTING_RATING};
pub use perft::perft;
pub use point::{ParsePointError, Point};
pub use points::{Points, PointsIter};
pub use position::{InvalidPosition, Position};
pub use position_text::ParsePositionError;
pub use side::{ParseSideError, Side};

/// The pieces that each side starts with, and the most it can have.
pub const PIECES_A_SIDE: u32 = 16;

/// So many turns in a row without a capture draw the game.
pub const QUIET_TURNS_TO_DRAW: u8 = 40;
