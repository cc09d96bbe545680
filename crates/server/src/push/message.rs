//! A notification as the request that a push service takes (RFC 8030).

use std::time::Duration;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use hyper::{Request, header};
use serde::Serialize;
use sha2::{Digest, Sha256};
use sholo_guti_model::{
    Notification,
    me::Me,
    push::{Endpoint, PushService, Subscription},
};

use super::encryption::Recipient;

/// What the service worker is sent. It has the words for each `kind`, and shows one that it does
/// not know in general words.
#[derive(Serialize)]
pub struct Message {
    pub kind: &'static str,
    /// The player or the tournament that it is about.
    pub name: String,
    computer: bool,
    /// The page that a tap opens.
    page: String,
    /// How long it is worth delivering to a device that is out of reach.
    #[serde(skip)]
    life: Duration,
}

impl From<Notification> for Message {
    fn from(notification: Notification) -> Message {
        match notification {
            Notification::InvitationOpened { invitation, friend } => Message {
                kind: "invitation-opened",
                name: friend,
                computer: false,
                page: format!("/invite/{invitation}"),
                life: Duration::from_mins(15),
            },
            Notification::Challenged { invitation, from, computer } => Message {
                kind: "challenged",
                name: from,
                computer,
                page: format!("/invite/{invitation}"),
                life: Duration::from_hours(1),
            },
            Notification::RoundBegun { tournament, name, is_weekly, game } => Message {
                kind: if is_weekly { "weekly-round-begun" } else { "round-begun" },
                name,
                computer: false,
                page: format!("/game/{game}?tournament={tournament}"),
                // By then both first moves are overdue.
                life: Duration::from_mins(2),
            },
            Notification::WeeklySoon { tournament } => Message {
                kind: "weekly-soon",
                name: String::new(),
                computer: false,
                page: format!("/tournament/{tournament}"),
                life: Duration::from_mins(10),
            },
        }
    }
}

/// The player whom a message is for. A browser has one endpoint for all its players.
#[derive(Serialize)]
pub struct Addressee {
    id: String,
    /// As their own device shows it.
    name: String,
}

impl From<Me> for Addressee {
    fn from(me: Me) -> Addressee {
        Addressee { id: me.id.0.to_string(), name: me.nickname.unwrap_or(me.name) }
    }
}

#[derive(Serialize)]
struct Addressed<'a> {
    #[serde(flatten)]
    message: &'a Message,
    to: &'a Addressee,
    language: &'a str,
}

impl Message {
    /// What it is limited by. Rounds may follow each other quickly, and none is a repeat.
    pub fn subject(&self) -> &str {
        if self.kind.ends_with("round-begun") { &self.page } else { &self.name }
    }

    /// The request for one device, or `None` if its subscription cannot be used.
    pub fn request(
        &self,
        to: &Addressee,
        subscription: &Subscription,
        endpoint: &Endpoint,
        authorization: String,
    ) -> Option<reqwest::Request> {
        let recipient = Recipient::of(subscription)?;
        let json =
            serde_json::to_vec(&Addressed { message: self, to, language: &subscription.language });
        let mut request = Request::post(endpoint.as_str())
            .header(header::AUTHORIZATION, authorization)
            .header(header::CONTENT_ENCODING, "aes128gcm")
            .header(header::CONTENT_TYPE, "application/octet-stream")
            .header("ttl", self.life.as_secs())
            // Somebody is waiting, and a phone that is saving power would hold back anything less.
            .header("urgency", "high");
        // Apple is reported to refuse topics that the standard allows, and the message with them.
        if endpoint.service() != PushService::Apple {
            request = request.header("topic", self.topic(to, &recipient));
        }
        request.body(recipient.encrypt(&json.ok()?)?).ok()?.try_into().ok()
    }

    /// A message replaces an undelivered one of its kind with the same `to` and `name`. The push
    /// service reads the topic, so those are hashed with a secret that it lacks.
    fn topic(&self, to: &Addressee, recipient: &Recipient) -> String {
        let hash =
            Sha256::new().chain_update(recipient.auth).chain_update(&to.id).chain_update(self.kind);
        BASE64_URL_SAFE_NO_PAD.encode(&hash.chain_update(&self.name).finalize()[..24])
    }
}
