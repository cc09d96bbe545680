//! Any bytes as a file of records, which must read the same however they are cut into pieces.

#![no_main]

use std::io::{BufRead, BufReader};

use sholo_guti_fuzz::checked;
use sholo_guti_rules::record::{Reader, Record};

fn records(source: impl BufRead) -> Vec<Option<Record>> {
    Reader::new(source).map(checked).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    assert_eq!(records(bytes), records(BufReader::with_capacity(1, bytes)));
});
