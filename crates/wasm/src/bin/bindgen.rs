//! `bindgen MODULE FOLDER NAME` runs wasm-bindgen on a module, for `scripts/build-wasm`.
//!
//! Its own command takes far longer to install, and `Cargo.lock` would not hold its version.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [module, folder, name] = &arguments[..] else {
        return Err("usage: bindgen MODULE FOLDER NAME".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.web(true)?.typescript(true).remove_name_section(true).remove_producers_section(true);
    Ok(bindgen.input_path(module).out_name(name).generate(folder)?)
}
