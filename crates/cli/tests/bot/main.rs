//! `sholo-guti bot` and the documented Python bot, each against the real server.

#![cfg(unix)]

mod challenges;
mod engines;
mod example;
mod network;
#[expect(dead_code, reason = "the tests of `serve` use the rest")]
#[path = "../serve/node.rs"]
mod node;
mod relay;
mod site;
mod starting;
