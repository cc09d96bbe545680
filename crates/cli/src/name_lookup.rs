//! Keeps a statically linked build from loading the system's libraries to look up names.
//!
//! `/etc/nsswitch.conf` may name plug-ins, such as systemd's. They bring the system's own C library
//! with them, which can crash a program that holds another version.

#![allow(unsafe_code)]

use std::ffi::{c_char, c_int};

unsafe extern "C" {
    /// From glibc's `nss.h`. It overrides one line of `/etc/nsswitch.conf`.
    fn __nss_configure_lookup(database: *const c_char, sources: *const c_char) -> c_int;
}

/// Looks up hosts and users only in the sources that are built into glibc.
pub fn use_built_in_sources() {
    for (database, sources) in [(c"hosts", c"files dns"), (c"passwd", c"files")] {
        // SAFETY: both are C strings, which the function only reads.
        unsafe { __nss_configure_lookup(database.as_ptr(), sources.as_ptr()) };
    }
}
