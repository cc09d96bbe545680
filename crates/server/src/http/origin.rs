//! Keeps other sites' pages from acting with a player's cookie.

use std::{fmt, str::FromStr};

use axum::{
    extract::Request,
    http::{HeaderValue, header},
};
use url::Url;

use super::problem::{Code, Problem};

/// The address that players use: a scheme, a host and perhaps a port.
#[derive(Clone, Debug)]
pub struct PublicUrl(Url);

impl PublicUrl {
    pub(super) fn is_https(&self) -> bool {
        self.0.scheme() == "https"
    }
}

/// With no slash at the end.
impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.origin().ascii_serialization())
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the public address is written like https://example.org, with no path")]
pub struct InvalidPublicUrl;

impl FromStr for PublicUrl {
    type Err = InvalidPublicUrl;

    fn from_str(text: &str) -> Result<PublicUrl, InvalidPublicUrl> {
        let url = Url::parse(text).map_err(|_| InvalidPublicUrl)?;
        let is_bare = url.as_str() == format!("{}/", url.origin().ascii_serialization());
        let is_web = matches!(url.scheme(), "http" | "https");
        (is_bare && is_web).then_some(PublicUrl(url)).ok_or(InvalidPublicUrl)
    }
}

/// Refuses a change or a socket from a foreign origin. A request with none is a program's.
pub fn check(public_url: Option<&PublicUrl>, request: &Request) -> Result<(), Problem> {
    let headers = request.headers();
    let only_reads = request.method().is_safe() && !headers.contains_key(header::UPGRADE);
    let is_ours = |origin| is_ours(origin, public_url, headers.get(header::HOST)) == Some(true);
    if only_reads || headers.get_all(header::ORIGIN).iter().all(is_ours) {
        return Ok(());
    }
    let detail = "the request came from another site's page; \
                  behind a proxy, start the server with --public-url";
    Err(Problem::new(Code::ForeignOrigin, detail))
}

fn is_ours(
    origin: &HeaderValue,
    public_url: Option<&PublicUrl>,
    host: Option<&HeaderValue>,
) -> Option<bool> {
    let PublicUrl(origin) = origin.to_str().ok()?.parse().ok()?;
    Some(match public_url {
        Some(PublicUrl(ours)) => origin == *ours,
        // `Host` names no scheme, and a proxy in front may have taken off the TLS.
        None => {
            origin == Url::parse(&format!("{}://{}", origin.scheme(), host?.to_str().ok()?)).ok()?
        }
    })
}
