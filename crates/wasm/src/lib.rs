//! The client's three WebAssembly modules, a feature each: the rules, which every page needs, and
//! records and the engine, which load later. Internal: the exports may change at any time.
//!
//! The client's tests cover this crate, through the modules that it ships.

// `no_mangle` is sound here because a module is linked with nothing that has these names.
#![expect(unsafe_code, reason = "exports need `no_mangle`")]
#![cfg_attr(
    not(feature = "default"),
    allow(dead_code, reason = "no module needs all that is shared")
)]

#[cfg(feature = "engine")]
mod engine;
mod exchange;
mod json;
mod question;
#[cfg(feature = "records")]
mod records;
#[cfg(feature = "rules")]
mod rules;
