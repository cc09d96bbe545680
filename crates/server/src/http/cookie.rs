//! The cookies: one for each slot's sign-in, and those that mark an owner's device after it.

use std::time::Duration;

use axum::{
    http::{HeaderMap, HeaderName, HeaderValue, header},
    response::AppendHeaders,
};
use sholo_guti_model::{Token, TokenHash, player::SIGN_IN_LIFE};

use super::{PublicUrl, Site, named_player::PlayerSlot};

pub type SetCookies = AppendHeaders<Vec<(HeaderName, String)>>;

/// The first slot's cookie. Another's has `_` and the slot after this.
pub const SIGN_IN: &str = "guti_sign_in";

const DEVICE_MARK: &str = "guti_device";

/// How long a browser keeps a sign-in.
#[derive(Clone, Copy)]
pub enum Keep {
    ForAYear,
    UntilClosed,
}

/// The hash of the token that a slot holds.
pub fn read_sign_in(slot: &PlayerSlot, request: &HeaderMap) -> Option<TokenHash> {
    let wanted = sign_in_name(slot);
    let found = cookies(request).find(|&(name, _)| name == wanted.as_bytes());
    found.map(|(_, token)| TokenHash::of(token))
}

/// The hashes of all the device's marks, since a player may come back in another slot.
pub fn read_device_marks(request: &HeaderMap) -> Vec<TokenHash> {
    let marks = cookies(request).filter(|(name, _)| name.starts_with(DEVICE_MARK.as_bytes()));
    marks.map(|(_, mark)| TokenHash::of(mark)).collect()
}

pub fn sign_in(slot: &PlayerSlot, token: &Token, keep: Keep) -> SetCookies {
    let life = matches!(keep, Keep::ForAYear).then_some(SIGN_IN_LIFE);
    AppendHeaders(vec![set(&sign_in_name(slot), token.reveal(), "/", life)])
}

/// Empties a slot, and leaves the mark of the account that was in it.
pub fn sign_out(slot: &PlayerSlot, mark: Option<Token>) -> SetCookies {
    let mut cookies = vec![set(&sign_in_name(slot), "", "/", Some(Duration::ZERO))];
    if let Some(mark) = mark.as_ref().map(Token::reveal) {
        // Marks outlast their slots. Named by a digit of their own, they never number more than 17.
        let name = match slot {
            PlayerSlot::First => DEVICE_MARK.to_owned(),
            PlayerSlot::Other(_) => format!("{DEVICE_MARK}_{}", &mark[..1]),
        };
        cookies.push(set(&name, mark, "/api/v1/sign-in", Some(SIGN_IN_LIFE)));
    }
    AppendHeaders(cookies)
}

fn sign_in_name(slot: &PlayerSlot) -> String {
    match slot {
        PlayerSlot::First => SIGN_IN.to_owned(),
        PlayerSlot::Other(slot) => format!("{SIGN_IN}_{slot}"),
    }
}

/// Each name and value. They are bytes, since other sites on the same host may set cookies that
/// are not ASCII.
fn cookies(request: &HeaderMap) -> impl Iterator<Item = (&[u8], &[u8])> {
    let lines = request.get_all(header::COOKIE).iter();
    lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';')).filter_map(|pair| {
        let mut halves = pair.trim_ascii().splitn(2, |&byte| byte == b'=');
        halves.next().zip(halves.next())
    })
}

fn set(name: &str, value: &str, path: &str, life: Option<Duration>) -> (HeaderName, String) {
    let max_age = life.map_or(String::new(), |life| format!("; Max-Age={}", life.as_secs()));
    (header::SET_COOKIE, format!("{name}={value}; Path={path}{max_age}; HttpOnly; SameSite=Lax"))
}

/// Whether the browser has reached the site over HTTPS. Its `Origin` shows that even behind a proxy
/// of which the server was not told.
pub fn is_for_https(site: &Site, request: &HeaderMap) -> bool {
    site.public_url.as_ref().is_some_and(PublicUrl::is_https)
        || request
            .get(header::ORIGIN)
            .is_some_and(|origin| origin.as_bytes().starts_with(b"https://"))
}

/// Marks an answer's cookies, so that no plain request gives them away.
pub fn keep_to_https(answer: &mut HeaderMap) {
    for (_, cookie) in answer.iter_mut().filter(|(name, _)| *name == header::SET_COOKIE) {
        let marked = HeaderValue::from_bytes(&[cookie.as_bytes(), b"; Secure"].concat());
        *cookie = marked.expect("it was a header's value before");
    }
}
