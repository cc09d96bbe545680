//! The layers hold: no circle between the server's modules, and no crate knows more than its job.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

type Uses = BTreeMap<String, BTreeSet<String>>;

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// The first name of each path that follows `prefix`, with those in a list in braces.
fn names_after(prefix: &str, source: &str) -> Vec<String> {
    let name = |text: &str| {
        text.trim_start()
            .chars()
            .take_while(|&c| c.is_alphanumeric() || c == '_')
            .collect::<String>()
    };
    let mut names = Vec::new();
    for rest in source.split(prefix).skip(1) {
        names.push(name(rest));
        let mut depth = 0;
        for (at, c) in rest.char_indices().take_while(|_| rest.starts_with('{')) {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match (c, depth) {
                ('{' | ',', 1) => names.push(name(&rest[at + 1..])),
                (_, 0) => break,
                _ => {}
            }
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

/// Each top-level module, and the names that it takes from the crate's root.
fn uses(src: &Path) -> Uses {
    let mut uses = Uses::new();
    for file in sources(src).iter().filter(|file| !file.ends_with("src/lib.rs")) {
        let inside = file.strip_prefix(src).unwrap().with_extension("");
        let module = inside.iter().next().unwrap().to_str().unwrap().to_owned();
        let to_root = "super::".repeat(inside.iter().filter(|&part| part != "mod").count());
        let source = fs::read_to_string(file).unwrap();
        let source = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let names = ["crate::", &to_root].into_iter().flat_map(|it| names_after(it, source));
        let others: Vec<_> = names.filter(|name| *name != module).collect();
        uses.entry(module).or_default().extend(others);
    }
    uses
}

/// The modules that are in a circle, or use one that is.
fn tangled(mut uses: Uses) -> Vec<String> {
    let is_free =
        |uses: &Uses, used: &BTreeSet<String>| used.iter().all(|it| !uses.contains_key(it));
    while let Some(free) = uses.iter().find(|(_, used)| is_free(&uses, used)).map(|it| it.0.clone())
    {
        uses.remove(&free);
    }
    uses.into_keys().collect()
}

#[test]
fn no_modules_of_the_server_use_each_other_in_a_circle() {
    let uses = uses(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    assert!(uses["http"].contains("play") && uses["play"].contains("bus"));
    // An item taken from the root would hide which module it is from.
    assert!(uses.values().flatten().all(|name| uses.contains_key(name)), "{uses:#?}");
    assert_eq!(tangled(uses), [""; 0]);
}

#[test]
fn a_circle_is_found_however_its_imports_are_written() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("b")).unwrap();
    for (file, source) in [
        ("a.rs", "use crate::{\n    leaf::{One, Two},\n    b::Three,\n};"),
        ("b/deep.rs", "fn f() { super::super::c::g() }"),
        ("c.rs", "use super::a;"),
        ("leaf.rs", "use std::fmt;"),
    ] {
        fs::write(folder.path().join(file), source).unwrap();
    }
    assert_eq!(tangled(uses(folder.path())), ["a", "b", "c"]);
}

#[test]
fn the_model_has_no_async_and_only_the_store_has_sql() {
    for (name, libraries) in
        [("model", "tokio futures sqlx axum"), ("store", "axum"), ("server", "sqlx")]
    {
        let manifest = format!("{}/../{name}/Cargo.toml", env!("CARGO_MANIFEST_DIR"));
        let manifest = fs::read_to_string(manifest).unwrap();
        let shipped = manifest.split("[dev-dependencies]").next().unwrap();
        assert!(libraries.split(' ').all(|library| !shipped.contains(library)), "{name}");
    }
}
