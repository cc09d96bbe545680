//! How a request has reached this node, which decides whether it may be given what is private.

use std::{
    convert::Infallible,
    net::{IpAddr, SocketAddr},
};

use axum::{
    extract::{ConnectInfo, FromRequestParts},
    http::{HeaderName, Version, header, request::Parts, uri::Authority},
};

use super::{PublicUrl, SharedSite};

/// A proxy adds one of these, if it adds anything.
const PROXIES_HEADERS: [&str; 6] =
    ["forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip"];

/// How the client reached a proxy.
pub const FORWARDED_SCHEME: HeaderName = HeaderName::from_static("x-forwarded-proto");

/// Marks a request that came to the public HTTPS port.
#[derive(Clone)]
pub struct OverTls;

/// Marks a request whose connection comes from the machine that it goes to.
#[derive(Clone)]
pub struct SameMachine;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    /// Straight from a program on this machine.
    Local,
    /// Over HTTPS, to this node or to a proxy that it trusts.
    Encrypted,
    /// Whoever is on the way can read it.
    Exposed,
}

impl FromRequestParts<SharedSite> for Arrival {
    type Rejection = Infallible;

    async fn from_request_parts(
        parts: &mut Parts,
        site: &SharedSite,
    ) -> Result<Arrival, Infallible> {
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
        let is_from_proxy = peer.is_some_and(|peer| site.proxies.include(peer.ip()));
        let is_https = site.public_url.as_ref().is_some_and(PublicUrl::is_https);
        let scheme = parts.headers.get(FORWARDED_SCHEME);
        Ok(if parts.extensions.get::<OverTls>().is_some() {
            Arrival::Encrypted
        } else if parts.extensions.get::<SameMachine>().is_some() && is_direct(parts) {
            Arrival::Local
        } else if is_from_proxy && is_https && scheme.is_none_or(|scheme| scheme == "https") {
            Arrival::Encrypted
        } else {
            Arrival::Exposed
        })
    }
}

/// Whether nothing shows a proxy. One that adds no header still passes the site's name on, or
/// speaks HTTP/1.0, as nginx does unless it is told otherwise.
fn is_direct(request: &Parts) -> bool {
    let host = request.headers.get(header::HOST);
    let host = host.and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let names_no_site = |host: Authority| {
        let name = host.host().trim_matches(['[', ']']);
        name.eq_ignore_ascii_case("localhost") || name.parse::<IpAddr>().is_ok()
    };
    request.version > Version::HTTP_10
        && host.is_some_and(names_no_site)
        && PROXIES_HEADERS.iter().all(|name| !request.headers.contains_key(*name))
}
