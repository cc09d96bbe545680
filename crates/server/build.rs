//! Rebuilds the crate when a folder that it embeds gains, loses or changes a file.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=../../web/dist");
}
