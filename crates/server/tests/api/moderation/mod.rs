//! Keeping order.

mod actions;
mod deleting;
mod names;
mod network;
mod reports;
mod set_up;
mod settings;
mod stops;
mod voiding;
