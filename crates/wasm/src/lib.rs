//! The client's three WebAssembly modules, a feature each: the rules, which every page needs, and
//! records and the engine, which load later. Internal: the exports may change at any time.
//!
//! The client's tests cover this crate, through the modules that it ships.

#![cfg(feature = "module")]
#![cfg_attr(
    not(feature = "default"),
    allow(dead_code, reason = "no module needs all that is shared")
)]

mod answer;
#[cfg(feature = "engine")]
pub mod engine;
mod game;
#[cfg(feature = "records")]
pub mod records;
#[cfg(feature = "rules")]
pub mod rules;
mod text;
