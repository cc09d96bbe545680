//! A person's token, which they use for some of their requests, even after revoking it.

use anyhow::ensure;
use reqwest::Method;
use serde_json::Value;

use crate::people::Request;

/// The routes that only the account's owner may use.
const SETTINGS: [&str; 5] = ["/classes", "/me/tokens", "/me/privacy", "/me/bot", "/me/delete"];

/// The ends of the routes that a token may use only if it was made to organise.
const ORGANISING: [&str; 7] =
    ["/tournaments", "/entries", "/results", "/rounds", "/schedule", "/corrections", "/end"];

pub struct Token {
    pub secret: String,
    pub id: String,
    organises: bool,
    /// Whether the server has acknowledged its end.
    pub is_revoked: bool,
}

impl Token {
    /// The token in a reply, if it holds one.
    pub fn in_reply(reply: &Value) -> Option<Token> {
        let [secret, id] = ["token", "id"].map(|field| reply[field].as_str().map(String::from));
        Some(Token {
            secret: secret?,
            id: id?,
            organises: reply["organise"] == true,
            is_revoked: false,
        })
    }

    pub fn route(&self) -> String {
        format!("/me/tokens/{}", self.id)
    }

    /// Notes a request of its owner's that succeeded.
    pub fn note_success(&mut self, Request { method, route, .. }: &Request) {
        self.is_revoked |= method == Method::DELETE && *route == self.route()
            || ["/sign-out-everywhere", "/me/delete"].contains(&route.as_str());
    }

    /// Checks the status of a request that was made with it.
    pub fn check_answer(&self, route: &str, status: u16) -> anyhow::Result<()> {
        // A move's token is checked by its own write, whose commit may fail.
        ensure!(!self.is_revoked || [401, 503].contains(&status), "a revoked token got {status}");
        let is_barred = SETTINGS.iter().any(|setting| route.starts_with(setting))
            || !self.organises && ORGANISING.iter().any(|end| route.ends_with(end));
        ensure!(!is_barred || [401, 403].contains(&status), "a token got {status} on {route}");
        Ok(())
    }
}
