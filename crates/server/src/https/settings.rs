//! How a node that serves HTTPS is set up.

use std::{
    fmt, fs,
    path::{Path, PathBuf},
    str::FromStr,
};

use url::{Host, Url};

use super::certificate::Certificate;

/// The settings of HTTPS.
#[derive(Clone)]
pub struct Https {
    pub domain: Domain,
    /// Where HTTPS is served. By default, port 443 of every address.
    pub listen: Option<String>,
    /// Where plain HTTP is redirected, and the authority's challenges are answered. By default, port 80.
    pub redirect_listen: Option<String>,
    pub source: CertificateSource,
}

/// Where the certificate comes from.
#[derive(Clone)]
pub enum CertificateSource {
    /// An authority that speaks ACME, and the roots to trust for it beside the system's.
    Acme { directory: String, ca: Option<PathBuf> },
    /// Files in PEM, which are read again every minute.
    Files { chain: PathBuf, key: PathBuf },
}

/// A domain name, in lower case and in ASCII.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Domain(String);

#[derive(Debug, thiserror::Error)]
#[error(
    "the domain is a name such as guti.example.org, with no port or path, and not an IP address"
)]
pub struct InvalidDomain;

/// Reads a name, which may have been copied from a browser's address bar.
impl FromStr for Domain {
    type Err = InvalidDomain;

    fn from_str(typed: &str) -> Result<Domain, InvalidDomain> {
        let bare = typed.trim().split_once("://").map_or(typed.trim(), |(_, rest)| rest);
        let url = Url::parse(&format!("https://{bare}")).map_err(|_| InvalidDomain)?;
        let Some(Host::Domain(host)) = url.host() else { return Err(InvalidDomain) };
        let name = host.strip_suffix('.').unwrap_or(host);
        let is_name = rustls::pki_types::DnsName::try_from(name).is_ok() && !name.ends_with('.');
        let is_bare = url.as_str() == format!("https://{host}/");
        (is_name && is_bare).then(|| Domain(name.to_owned())).ok_or(InvalidDomain)
    }
}

impl fmt::Display for Domain {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

pub(super) struct Files {
    pub chain: PathBuf,
    pub key: PathBuf,
}

impl Files {
    pub fn read(&self, domain: &Domain) -> Result<Certificate, String> {
        Certificate::read(&read_text(&self.chain)?, &read_text(&self.key)?, domain)
    }
}

pub(super) fn read_text(path: &Path) -> Result<String, String> {
    let bytes =
        fs::read(path).map_err(|cause| format!("cannot read {}: {cause}", path.display()))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_domain_is_read_as_people_copy_it() {
        for typed in ["guti.example.org", " Guti.Example.org. ", "https://guti.example.org/"] {
            assert_eq!(typed.parse::<Domain>().unwrap().0, "guti.example.org");
        }
        assert_eq!("গুটি.বাংলা".parse::<Domain>().unwrap().0.split("xn--").count(), 3);
        for typed in
            ["", "10.0.0.1", "[::1]", "a.org:8443", "a.org/play", "*.a.org", "a b", "me@a.org"]
        {
            assert!(typed.parse::<Domain>().is_err(), "{typed}");
        }
    }
}
