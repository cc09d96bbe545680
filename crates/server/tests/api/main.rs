//! The server as a client sees it: real HTTP and sockets on loopback, and a clock moved by hand.

mod accounts;
mod bad_input;
mod client;
mod clocks;
mod company;
mod guests;
mod harness;
mod invitations;
mod limits;
mod lists;
mod lobby;
mod moves;
mod origin;
mod settings;
mod sockets;
mod storage;
mod zen;
