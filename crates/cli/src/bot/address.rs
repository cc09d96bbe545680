//! The address of a site.

use std::{fmt, str::FromStr};

use anyhow::{Context, ensure};
use url::{Position, Url};

/// An `http` or `https` origin.
#[derive(Debug)]
pub struct Address(Url);

impl Address {
    pub fn is_https(&self) -> bool {
        self.0.scheme() == "https"
    }

    /// The name or IP address to connect to.
    pub fn host(&self) -> &str {
        self.0.host_str().unwrap_or_default().trim_matches(['[', ']'])
    }

    pub fn port(&self) -> u16 {
        self.0.port_or_known_default().unwrap_or_default()
    }

    /// The value of the `Host` header.
    pub fn authority(&self) -> &str {
        &self.0[Position::BeforeHost..Position::AfterPort]
    }
}

/// No error quotes the text, which may hold a secret that was put in the wrong place.
impl FromStr for Address {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Address> {
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.context("--server is a URL that starts with http:// or https://")?;
        ensure!(
            url.as_str() == format!("{}/", url.origin().ascii_serialization()),
            "--server is the site's address alone, with no user, path or query"
        );
        Ok(Address(url))
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0[..Position::AfterPort])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_gives_its_host_and_port() {
        for (text, host, port, authority) in [
            ("https://Guti.example/", "guti.example", 443, "guti.example"),
            ("http://guti.example", "guti.example", 80, "guti.example"),
            ("http://[::1]:8080", "::1", 8080, "[::1]:8080"),
        ] {
            let address: Address = text.parse().unwrap();
            assert_eq!((address.host(), address.port()), (host, port));
            assert_eq!(address.authority(), authority);
        }
    }

    #[test]
    fn anything_but_an_origin_is_refused_unquoted() {
        for text in [
            "secret",
            "secret:8080",
            "ws://secret",
            "http://",
            "http://me:secret@guti.example",
            "http://guti.example/secret",
            "http://guti.example?secret",
        ] {
            assert!(!text.parse::<Address>().unwrap_err().to_string().contains("secret"));
        }
    }
}
