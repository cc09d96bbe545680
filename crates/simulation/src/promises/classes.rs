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
    /// The newest code of any pupil whose name starts so.
    pub fn latest(&self, start: &str) -> Option<String> {
        self.0.iter().rfind(|(name, _)| name.starts_with(start)).map(|(_, code)| code.clone())
    }

    pub fn replaced(&self) -> Option<String> {
        (0..self.0.len()).rfind(|&at| self.is_replaced(at)).map(|at| self.0[at].1.clone())
    }

    fn is_replaced(&self, at: usize) -> bool {
        self.0[at + 1..].iter().any(|(name, _)| *name == self.0[at].0)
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
        let (name, is_replaced) = (&self.0[at].0, self.is_replaced(at));
        let is_right = status != 200 || !is_replaced && reply["name"] == *name;
        ensure!(is_right, "a card of {name}, replaced: {is_replaced}, signed in {reply}");
        Ok(is_replaced)
    }
}

pub fn pupils_stay_in_their_class(before: &Stored, stored: &Stored) -> anyhow::Result<()> {
    let may_meet = |one: &Player, other: &Player| {
        !one.is_pupil && !other.is_pupil || one.class.is_some() && one.class == other.class
    };
    for game in stored.games.iter().filter(|game| before.games.iter().all(|old| old.id != game.id))
    {
        // In a race, a pupil may be released just after the start.
        let then =
            |id| before.players.iter().find(|player| player.id == id).unwrap_or(stored.player(id));
        let is_within = game.pairs().all(|[one, other]| may_meet(then(one), then(other)));
        ensure!(is_within, "{game:?} crosses the edge of a class");
    }
    for challenge in stored.invitations.iter().filter(|invitation| invitation.is_open()) {
        let host = stored.player(challenge.host);
        let is_within = challenge.to.is_none_or(|to| may_meet(host, stored.player(to)));
        ensure!(is_within, "{challenge:?} crosses the edge of a class");
    }
    for pupil in stored.players.iter().filter(|player| player.is_pupil) {
        let mut open =
            stored.tournaments.all.iter().filter(|tournament| tournament.class.is_none());
        ensure!(
            pupil.rating.is_none()
                && stored.seek_of(pupil.id).is_none()
                && !open.any(|tournament| stored.tournaments.has_place(&tournament.id, pupil.id)),
            "{pupil:?} is among strangers"
        );
    }
    Ok(())
}
