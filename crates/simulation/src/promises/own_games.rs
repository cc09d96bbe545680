//! What must hold of the games that players bring from their devices.

use anyhow::ensure;

use crate::{people::Request, stored::Stored};

/// The games that were acknowledged since the last check: the owner, the key, and whether as new.
#[derive(Default)]
pub struct OwnGames(Vec<(i64, String, bool)>);

impl OwnGames {
    pub fn note(&mut self, Request { route, body, .. }: &Request, status: u16) {
        if route == "/me/games"
            && status < 300
            && let Some(owner) = body["owner"].as_str().and_then(|id| id.parse().ok())
            && let Some(key) = body["key"].as_str()
        {
            self.0.push((owner, key.to_owned(), status == 201));
        }
    }

    /// A key is new once, and keeps the game that it first came with for as long as its player stays.
    pub fn check(&mut self, before: &Stored, stored: &Stored) -> anyhow::Result<()> {
        let mut known: Vec<_> = before.own_games.keys().cloned().collect();
        self.0.sort_by_key(|&(.., is_new)| !is_new);
        for (owner, key, is_new) in self.0.drain(..) {
            let id = (owner, key);
            ensure!(stored.own_games.contains_key(&id), "the acknowledged own game {id:?} is gone");
            ensure!(is_new != known.contains(&id), "the own game {id:?} was not new exactly once");
            known.push(id);
        }
        for (id @ (owner, _), side) in &before.own_games {
            let stays = stored.players.iter().any(|it| it.id == *owner && !it.is_deleted);
            let now = stored.own_games.get(id);
            ensure!(now == stays.then_some(side), "the own game {id:?} is now {now:?}");
        }
        Ok(())
    }
}
