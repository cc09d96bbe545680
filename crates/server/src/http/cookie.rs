//! The cookie that carries a sign-in.

use std::time::Duration;

use axum::http::{HeaderMap, HeaderName, header};

use super::PublicUrl;
use crate::{
    accounts::{SIGN_IN_LIFE, Token, TokenHash},
    site::Site,
};

pub const NAME: &str = "guti_sign_in";

pub type SetCookie = [(HeaderName, String); 1];

/// Works on bytes, since other sites on the same host may set cookies that are not ASCII.
pub fn read(headers: &HeaderMap) -> Option<TokenHash> {
    (headers.get_all(header::COOKIE).iter())
        .flat_map(|line| line.as_bytes().split(|&byte| byte == b';'))
        .find_map(|pair| pair.trim_ascii().strip_prefix(NAME.as_bytes())?.strip_prefix(b"="))
        .map(TokenHash::of)
}

pub fn set(site: &Site, token: &Token) -> SetCookie {
    write(site, token.reveal(), SIGN_IN_LIFE)
}

pub fn clear(site: &Site) -> SetCookie {
    write(site, "", Duration::ZERO)
}

fn write(site: &Site, value: &str, life: Duration) -> SetCookie {
    let https = site.public_url.as_ref().is_some_and(PublicUrl::is_https);
    let (seconds, secure) = (life.as_secs(), if https { "; Secure" } else { "" });
    let cookie =
        format!("{NAME}={value}; Path=/; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}");
    [(header::SET_COOKIE, cookie)]
}
