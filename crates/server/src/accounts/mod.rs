//! Players: who they are, how they get in, and what they can do to their own account.

mod guests;
mod own_games;
mod password;
mod personal_data;
mod programs;
mod progress;
mod settings;
mod sign_ins;

use std::sync::Arc;

use sholo_guti_model::{
    PlayerId, Refusal,
    me::Me,
    name::{self, NameForms, NameKey},
    player::{Caller, Player, Role},
    time::ServiceTime,
};
use sholo_guti_store::{Error, Store, StoreError};

pub use self::{
    own_games::Kept,
    password::Passwords,
    personal_data::{PersonalData, games_of, own_games_of},
};
use crate::{changes::Changes, clock::Clock, limits::Limits};

pub struct Accounts {
    pub store: Store,
    pub clock: Arc<Clock>,
    pub changes: Arc<Changes>,
    pub limits: Arc<Limits>,
    pub passwords: Passwords,
}

impl Accounts {
    pub async fn me(&self, player: PlayerId) -> Result<Me, Error> {
        Ok(self.me_until(player).await?.0)
    }

    /// The player, and the time at which something in that will lapse with no change being made.
    pub async fn me_until(&self, player: PlayerId) -> Result<(Me, Option<ServiceTime>), Error> {
        let now = self.clock.moment();
        let me = self.store.read(async move |db| db.me(player, now).await).await?;
        Ok(me.ok_or(Refusal::NotSignedIn)?)
    }

    /// The player whom a name means to the caller. Only to a pupil can that be a pupil.
    pub async fn named(&self, name: &str, caller: Option<&Caller>) -> Result<Player, Error> {
        if let Some(&Caller { player, circle, .. }) =
            caller.filter(|caller| caller.role == Role::Pupil)
        {
            let known = self.store.read(async move |db| match circle.class() {
                Some(class) => db.pupils(class).await,
                None => db.player(player).await.map(Vec::from_iter),
            });
            // A pupil's name keeps the signs that `holder` would tidy away.
            let (known, key) = (known.await?, NameKey::of(name));
            let exact = known.iter().find(|pupil| NameKey::of(&pupil.name) == key).cloned();
            if let Some(pupil) = exact.or_else(|| name::holder(name, known)) {
                return Ok(pupil);
            }
        }
        Ok(find_named(&self.store, name).await?.ok_or(Refusal::NoSuchPlayer)?)
    }

    /// Clears away expired sign-ins, and guests who have not returned.
    pub async fn tidy(&self) -> Result<(), Error> {
        self.remove_expired_sign_ins().await?;
        self.clear_old_guests().await
    }
}

/// The player whom a typed name means.
pub async fn find_named(store: &Store, typed: &str) -> Result<Option<Player>, StoreError> {
    Ok(name::holder(typed, named_like(store, typed).await?))
}

async fn named_like(store: &Store, name: &str) -> Result<Vec<Player>, StoreError> {
    let name = NameForms::of(name);
    store.read(async move |db| db.players_named_like(&name).await).await
}
