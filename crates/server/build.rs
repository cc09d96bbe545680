//! Rebuilds the crate when a folder that it embeds gains, loses or changes a file.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // A debug build reads the client from disk, so a change to it needs no new binary.
    if std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        println!("cargo::rerun-if-changed=../../web/dist");
    }
}
