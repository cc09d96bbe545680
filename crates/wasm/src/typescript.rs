//! Writes the client's types for the calls, and tests that the committed ones are current.

use std::{env, fs};

use sholo_guti_rules::{Move, Point, Position, Reason, Side};
use ts_rs::{Config, TS};

use crate::{argument::Bytes, engine, game, json::Text, records, rules};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/src/platform/rules/calls.d.ts");

const HEADING: &str = "// Made from crates/wasm by scripts/wasm-types. Do not edit.\n\n\
                       import type { Point } from \"../board/geometry\";\n";

/// Gives each kind of text its name in TypeScript.
macro_rules! text_types {
    ($($type:ty => $name:literal,)*) => {$(
        impl TS for Text<$type> {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(_: &Config) -> String {
                $name.to_owned()
            }

            fn inline(config: &Config) -> String {
                <Self as TS>::name(config)
            }
        }
    )*};
}

text_types! {
    Move => "string",
    Point => "Point",
    Position => "string",
    Reason => "Reason",
    Side => "Side",
}

pub fn name_of<T: TS>() -> String {
    T::name(&Config::new())
}

pub fn declaration<T: TS>() -> String {
    format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(&Config::new()))
}

pub fn interface(name: &str, methods: &[String]) -> String {
    format!("\nexport interface {name} {{\n{}}}\n", methods.concat())
}

pub fn method(docs: &[&str], name: &str, arguments: &[(&str, String)], answer: String) -> String {
    let argument = |(name, kind): &(&str, String)| {
        format!("{name}: {}", kind.replace("Array<", "ReadonlyArray<"))
    };
    let arguments: Vec<String> = arguments.iter().map(argument).collect();
    format!("  /**{} */\n  {name}({}): {answer};\n", docs.concat(), arguments.join(", "))
}

fn union(name: &str, codes: &[&str]) -> String {
    format!("\nexport type {name} = \"{}\";\n", codes.join("\" | \""))
}

#[test]
fn the_clients_types_are_current() {
    let fresh = [
        HEADING.to_owned(),
        union("Side", &Side::BOTH.map(Side::code)),
        union("Reason", &Reason::ALL.map(Reason::code)),
        declaration::<Bytes>(),
        game::types(),
        declaration::<rules::Pieces>(),
        rules::types(),
        rules::calls(),
        declaration::<records::fault::Fact>(),
        records::fault::types(),
        records::types(),
        records::calls(),
        declaration::<engine::findings::Mistake>(),
        engine::findings::types(),
        engine::calls(),
    ]
    .concat();
    if env::var_os("GUTI_WRITE_TYPES").is_some() {
        fs::write(FILE, &fresh).unwrap();
    }
    let stale = "the client's types are older than the calls: run scripts/wasm-types";
    assert!(fs::read_to_string(FILE).unwrap() == fresh, "{stale}");
}
