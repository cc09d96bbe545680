//! Milliseconds from some fixed moment. WebAssembly has no clock, so the page lends its own.

// Sound because the import takes nothing and returns a number.
#[cfg(target_family = "wasm")]
#[link(wasm_import_module = "clock")]
unsafe extern "C" {
    pub safe fn now() -> f64;
}

/// Lets the crate link where it is only checked.
#[cfg(not(target_family = "wasm"))]
pub fn now() -> f64 {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64() * 1000.0
}
