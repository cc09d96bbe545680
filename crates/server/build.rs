//! Compresses the built client, so that git holds one copy of each file and the server
//! compresses none of them while it runs.

use std::{
    env,
    fmt::Write as _,
    fs,
    io::{self, Write as _},
    path::{Path, PathBuf},
};

use brotlic::CompressorWriter;
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};

const CLIENT: &str = "../../web/dist";
const COMPRESSED_ALREADY: [&str; 3] = ["png", "table", "woff2"];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={CLIENT}");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));

    let mut list = String::new();
    for path in files_in(Path::new(CLIENT))? {
        if path.extension().is_some_and(|ending| COMPRESSED_ALREADY.iter().any(|it| ending == *it))
        {
            continue;
        }
        let plain = fs::read(path)?;
        let hash: [u8; 32] = Sha256::digest(&plain).into();
        let name: String = hash.iter().map(|byte| format!("{byte:02x}")).collect();
        let brotli = keep(&out, &format!("{name}.br"), || brotli(&plain))?;
        let gzip = keep(&out, &format!("{name}.gz"), || gzip(&plain))?;
        writeln!(list, "Compressed {{ hash: {hash:?}, brotli: {brotli}, gzip: {gzip} }},")
            .map_err(io::Error::other)?;
    }
    fs::write(out.join("compressed.rs"), format!("&[\n{list}]"))
}

/// Every file under `folder`, in a fixed order.
fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        files.extend(if path.is_dir() { files_in(&path)? } else { vec![path] });
    }
    files.sort();
    Ok(files)
}

/// Makes a file in `out`, unless an earlier build did. Returns the Rust that embeds it.
fn keep(out: &Path, name: &str, make: impl Fn() -> io::Result<Vec<u8>>) -> io::Result<String> {
    if !out.join(name).exists() {
        // A build that is stopped must not leave half a file under the final name.
        fs::write(out.join("unfinished"), make()?)?;
        fs::rename(out.join("unfinished"), out.join(name))?;
    }
    Ok(format!(r#"include_bytes!(concat!(env!("OUT_DIR"), "/{name}"))"#))
}

fn brotli(plain: &[u8]) -> io::Result<Vec<u8>> {
    let mut writer = CompressorWriter::new(Vec::new());
    writer.write_all(plain)?;
    Ok(writer.into_inner()?)
}

fn gzip(plain: &[u8]) -> io::Result<Vec<u8>> {
    let mut writer = GzEncoder::new(Vec::new(), Compression::best());
    writer.write_all(plain)?;
    writer.finish()
}
