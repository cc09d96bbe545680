//! Classes and their pupils.

mod leaving;
mod privacy;
mod teaching;
