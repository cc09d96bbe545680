//! Keeping order.

mod actions;
mod names;
mod reports;
mod stops;
mod voiding;
