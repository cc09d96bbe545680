//! Any text as a domain, and any bytes as a certificate. The target writes them as PEM.

#![no_main]

use base64::prelude::{BASE64_STANDARD, Engine};
use sholo_guti_fuzz::read;
use sholo_guti_server::{Certificate, Domain};

/// It is no real key, so a certificate that is read to its end is still refused.
const KEY: &str = "-----BEGIN PRIVATE KEY-----\nAAAA\n-----END PRIVATE KEY-----\n";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    read::<Domain>(&text);
    let body = BASE64_STANDARD.encode(bytes);
    let pem = format!("-----BEGIN CERTIFICATE-----\n{body}\n-----END CERTIFICATE-----\n");
    let domain = "guti.example.org".parse().expect("it is a domain");
    for chain in [&*pem, &*text] {
        assert!(Certificate::read(chain, KEY, &domain).is_err_and(|cause| !cause.is_empty()));
    }
});
