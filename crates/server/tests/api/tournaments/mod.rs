//! Tournaments.

mod afternoons;
mod files;
mod joining;
mod rounds;
mod weekly;
