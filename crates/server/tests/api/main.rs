//! The server as a client sees it: real HTTP and sockets on loopback, and a clock moved by hand.

mod accounts;
mod backups;
mod bad_input;
mod client;
mod clocks;
mod company;
mod connections;
mod document;
mod guests;
mod harness;
mod invitations;
mod limits;
mod lists;
mod lobby;
mod monitoring;
mod moves;
mod nodes;
mod operator;
mod origin;
mod postgres;
mod roles;
mod settings;
mod sockets;
mod storage;
mod zen;
