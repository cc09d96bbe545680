//! Works out who is asking: the one step from a credential to a player with a role.

use std::sync::Arc;

use sholo_guti_model::{
    PlayerId, Refusal, TokenHash,
    circle::Reader,
    player::{Caller, Player, Role},
};
use sholo_guti_store::{Error, Lock, Store};

use crate::{changes::Changes, clock::Clock};

/// What a request offers as proof of who sends it. It has not been checked yet.
#[derive(Clone)]
pub struct Credential {
    pub token_hash: TokenHash,
    /// The only player as whom the request may be carried out, if it names one.
    pub meant_for: Option<PlayerId>,
}

impl Credential {
    pub fn may_act_as(&self, player: PlayerId) -> bool {
        self.meant_for.is_none_or(|meant| meant == player)
    }
}

impl From<&Caller> for Credential {
    fn from(caller: &Caller) -> Credential {
        Credential { token_hash: caller.token_hash.clone(), meant_for: Some(caller.player) }
    }
}

pub struct Identity {
    pub store: Store,
    pub clock: Arc<Clock>,
    pub changes: Arc<Changes>,
}

impl Identity {
    /// The player whom a token signs in, if any. One for whom the request is not meant is refused.
    pub async fn identify(&self, credential: Credential) -> Result<Option<Caller>, Error> {
        let (token_hash, now) = (credential.token_hash.clone(), self.clock.now());
        let holder =
            self.store.read(async move |db| db.token_holder(&token_hash, now).await).await?;
        let Some((player, caller)) = holder else { return Ok(None) };
        if !credential.may_act_as(player.id) {
            return Err(Refusal::OtherPlayer.into());
        }
        if player.is_new_visit(now) {
            // If it cannot be stored the player can still read, and their next request tries again.
            let _ = Box::pin(self.note_visit(player.id)).await;
        }
        Ok(Some(caller))
    }

    /// The player whom a token signs in, or a refusal.
    pub async fn require(&self, credential: Credential) -> Result<Caller, Error> {
        Ok(self.identify(credential).await?.ok_or(Refusal::NotSignedIn)?)
    }

    /// The caller, with the classes whose pupils they may see. A token sees none.
    pub async fn reader(&self, caller: &Caller) -> Result<Reader, Error> {
        let (player, mut classes) = (caller.player, Vec::from_iter(caller.circle.class()));
        if caller.role == Role::Account && !caller.is_program {
            let taught = self.store.read(async move |db| db.classes_taught_by(player).await);
            classes.extend(taught.await?.into_iter().map(|class| class.id));
        }
        Ok(Reader { player: Some(player), classes })
    }

    async fn note_visit(&self, id: PlayerId) -> Result<(), Error> {
        let note = self.changes.commit([Lock::player(id)], async move |change| {
            let now = change.now.service;
            if let Some(player) = change.tx.player(id).await?
                && player.is_new_visit(now)
            {
                change.tx.save_player(&Player { last_seen: Some(now), ..player }).await?;
            }
            Ok(())
        });
        note.await
    }
}
