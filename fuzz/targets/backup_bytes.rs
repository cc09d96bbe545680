//! Any bytes as a backup. One that is accepted must be refused without its last byte.

#![no_main]

use sholo_guti_server::backup::check;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if check(file).is_ok() {
        assert!(check(&file[..file.len() - 1]).is_err());
    }
});
