//! What must hold of pupils and their cards.

use anyhow::ensure;
use serde_json::Value;

use crate::{
    people::Request,
    stored::{Player, Stored},
};

/// Every card that the server has acknowledged, as a pupil's name and a code, the oldest first.
#[derive(Default)]
pub struct Cards(Vec<(String, String)>);

impl Cards {
    pub fn named(&self, start: &str) -> Vec<String> {
        let own = self.0.iter().filter(|(name, _)| name.starts_with(start));
        own.map(|(_, code)| code.clone()).collect()
    }

    /// Notes the cards in a reply, and checks the answer to one. Returns whether that was replaced.
    pub fn note(&mut self, request: &Request, status: u16, reply: &Value) -> anyhow::Result<bool> {
        for card in reply["pupils"].as_array().into_iter().flatten() {
            if let (Some(name), Some(code)) = (card["name"].as_str(), card["code"].as_str()) {
                self.0.push((name.to_owned(), code.to_owned()));
            }
        }
        let Some(at) = self.0.iter().position(|(_, code)| request.body["code"] == *code) else {
            return Ok(false);
        };
        let name = &self.0[at].0;
        let is_replaced = self.0[at + 1..].iter().any(|(other, _)| other == name);
        let is_right = status != 200 || !is_replaced && reply["name"] == *name;
        ensure!(is_right, "a card of {name}, replaced: {is_replaced}, signed in {reply}");
        Ok(is_replaced)
    }
}

pub fn pupils_stay_in_their_class(before: &Stored, stored: &Stored) -> anyhow::Result<()> {
    let may_meet = |one: &Player, other: &Player| {
        !one.is_pupil && !other.is_pupil || one.class.is_some() && one.class == other.class
    };
    for game in stored.games.iter().filter(|it| before.games.iter().all(|old| old.id != it.id)) {
        let is_within =
            game.pairs().all(|[one, other]| may_meet(stored.player(one), stored.player(other)));
        ensure!(is_within, "{game:?} crosses the edge of a class");
    }
    for challenge in stored.invitations.iter().filter(|it| it.is_open()) {
        let host = stored.player(challenge.host);
        let is_within = challenge.to.is_none_or(|to| may_meet(host, stored.player(to)));
        ensure!(is_within, "{challenge:?} crosses the edge of a class");
    }
    for pupil in stored.players.iter().filter(|player| player.is_pupil) {
        let mut open = stored.tournaments.all.iter().filter(|it| it.class.is_none());
        ensure!(
            pupil.rating.is_none()
                && stored.seek_of(pupil.id).is_none()
                && !open.any(|it| stored.tournaments.has_place(&it.id, pupil.id)),
            "{pupil:?} is among strangers"
        );
    }
    Ok(())
}
