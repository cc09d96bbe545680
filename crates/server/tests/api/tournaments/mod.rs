//! Tournaments.

mod afternoons;
mod boards;
mod fairness;
mod files;
mod joining;
mod rounds;
mod weekly;
