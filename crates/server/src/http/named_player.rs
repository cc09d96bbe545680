//! Which of a device's players a request is for. Each has a slot, with a cookie of its own.

use axum::{extract::FromRequestParts, http::request::Parts};
use sholo_guti_model::PlayerId;
use url::form_urlencoded;

use super::problem::{Code, Problem};

const HEADER: &str = "guti-player";

/// For sockets and links, which can set no header.
const QUERY_FIELD: &str = "player";

const LONGEST_SLOT: usize = 16;

/// A player's place on a device. A request that names none is for the first, `0`.
#[derive(Default, PartialEq, Eq)]
pub enum PlayerSlot {
    #[default]
    First,
    Other(String),
}

impl PlayerSlot {
    pub fn as_str(&self) -> &str {
        match self {
            PlayerSlot::First => "0",
            PlayerSlot::Other(name) => name,
        }
    }

    fn parse(name: &str) -> Option<PlayerSlot> {
        let is_slot = (1..=LONGEST_SLOT).contains(&name.len())
            && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
        match name {
            "0" => Some(PlayerSlot::First),
            _ => is_slot.then(|| PlayerSlot::Other(name.to_owned())),
        }
    }
}

/// What a request names, as `SLOT` or `SLOT.ID`.
#[derive(Default, PartialEq, Eq)]
pub struct NamedPlayer {
    pub slot: PlayerSlot,
    /// Whom the page takes the slot to hold. Another tab may have put somebody else there.
    pub id: Option<PlayerId>,
}

impl NamedPlayer {
    pub fn of(request: &Parts) -> Result<NamedPlayer, Problem> {
        let in_headers = request.headers.get_all(HEADER).iter();
        let in_headers = in_headers.map(|value| NamedPlayer::parse(value.to_str().ok()?));
        let fields = form_urlencoded::parse(request.uri.query().unwrap_or("").as_bytes());
        let in_query = fields.filter(|(name, _)| name == QUERY_FIELD);
        let mut all = in_headers.chain(in_query.map(|(_, value)| NamedPlayer::parse(&value)));
        let Some(first) = all.next() else { return Ok(NamedPlayer::default()) };
        let agreed = first.filter(|first| all.all(|other| other.as_ref() == Some(first)));
        agreed.ok_or_else(|| {
            let detail = format!(
                "`Guti-Player` and `{QUERY_FIELD}` name one player, as SLOT or SLOT.ID: a slot \
                 has 1 to {LONGEST_SLOT} of a-z and 0-9, and the id is `me.id`"
            );
            Problem::new(Code::InvalidPlayer, detail)
        })
    }

    fn parse(text: &str) -> Option<NamedPlayer> {
        let (slot, id) = match text.split_once('.') {
            Some((slot, id)) if id.bytes().all(|byte| byte.is_ascii_digit()) => {
                (slot, Some(PlayerId(id.parse().ok()?)))
            }
            Some(_) => return None,
            None => (text, None),
        };
        Some(NamedPlayer { slot: PlayerSlot::parse(slot)?, id })
    }
}

impl<S: Sync> FromRequestParts<S> for PlayerSlot {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<PlayerSlot, Problem> {
        Ok(NamedPlayer::of(parts)?.slot)
    }
}
