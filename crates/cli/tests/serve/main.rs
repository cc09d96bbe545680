//! `sholo-guti serve` as an operator meets it: the real binary, started, killed and refused.

#![cfg(unix)]

mod node;
mod restarts;
mod starting;
