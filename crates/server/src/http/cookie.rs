//! The cookies: one that carries a sign-in, and one that marks the owner's device after it.

use std::time::Duration;

use axum::{
    http::{HeaderMap, HeaderName, header},
    response::AppendHeaders,
};
use sholo_guti_model::{Token, TokenHash, player::SIGN_IN_LIFE};

use super::{PublicUrl, Site};

pub type SetCookies = AppendHeaders<Vec<(HeaderName, String)>>;

pub struct Cookie {
    pub name: &'static str,
    path: &'static str,
}

impl Cookie {
    pub const SIGN_IN: Cookie = Cookie { name: "guti_sign_in", path: "/" };
    pub const DEVICE: Cookie = Cookie { name: "guti_device", path: "/api/v1/sign-in" };

    /// The hash of the cookie's value. It is read as bytes, since other sites on the same host may
    /// set cookies that are not ASCII.
    pub fn read(&self, headers: &HeaderMap) -> Option<TokenHash> {
        (headers.get_all(header::COOKIE).iter())
            .flat_map(|line| line.as_bytes().split(|&byte| byte == b';'))
            .find_map(|pair| {
                pair.trim_ascii().strip_prefix(self.name.as_bytes())?.strip_prefix(b"=")
            })
            .map(TokenHash::of)
    }

    pub fn set(&self, site: &Site, token: &Token) -> String {
        self.write(site, token.reveal(), SIGN_IN_LIFE)
    }

    fn write(&self, site: &Site, value: &str, life: Duration) -> String {
        let Cookie { name, path } = self;
        let https = site.public_url.as_ref().is_some_and(PublicUrl::is_https);
        let (seconds, secure) = (life.as_secs(), if https { "; Secure" } else { "" });
        format!("{name}={value}; Path={path}; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}")
    }
}

pub fn sign_in(site: &Site, token: &Token) -> SetCookies {
    AppendHeaders(vec![(header::SET_COOKIE, Cookie::SIGN_IN.set(site, token))])
}

pub fn sign_out(site: &Site) -> SetCookies {
    AppendHeaders(vec![(header::SET_COOKIE, Cookie::SIGN_IN.write(site, "", Duration::ZERO))])
}
