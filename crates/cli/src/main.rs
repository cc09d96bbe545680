//! The `sholo-guti` command.

fn main() {}
