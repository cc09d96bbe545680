//! The server as a client sees it: real HTTP and sockets on loopback, and a clock moved by hand.

mod accounts;
mod bad_input;
mod client;
mod clocks;
mod harness;
mod lists;
mod lobby;
mod moves;
mod origin;
mod sockets;
mod storage;
mod zen;
