//! The client's three WebAssembly modules, a feature each: the rules, which every page needs, and
//! records and the engine, which load later. Internal: the exports may change at any time.
//!
//! The client's tests cover this crate, through the modules that it ships. Its own test holds the
//! client's types to the calls that are declared here.

// Naming exports is sound here because a module is linked with nothing that has these names.
#![expect(unsafe_code, reason = "exports need fixed names")]
#![cfg_attr(
    not(feature = "default"),
    allow(dead_code, reason = "no module needs all that is shared")
)]

#[macro_use]
mod call;
#[macro_use]
mod json;

mod argument;
#[cfg(feature = "engine")]
mod engine;
mod game;
#[cfg(feature = "records")]
mod records;
#[cfg(feature = "rules")]
mod rules;
#[cfg(all(test, feature = "default"))]
mod typescript;
