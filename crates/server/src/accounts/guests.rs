//! Guests, who play without an account and are cleared away if they never return.

use futures_util::future::join_all;
use sholo_guti_model::{
    PlayerId, Refusal, Token,
    me::Me,
    name::{self, NameForms},
    player::{Player, Role, clearing_cutoff},
};
use sholo_guti_store::{Connection, Error, Lock};

use super::{Accounts, sign_ins::add_sign_in};
use crate::{names, standing};

/// Few enough that clearing never holds up a move for long.
const CLEARED_AT_ONCE: usize = 16;

impl Accounts {
    /// Makes a guest, and signs them in.
    pub async fn welcome_guest(&self) -> Result<(Token, Me), Error> {
        let token = Token::random();
        let token_hash = token.hash();
        let add = self.changes.commit([], async move |change| {
            loop {
                let guest = Player::guest(&mut change.chance, change.now);
                let name = NameForms::of(&guest.name);
                change.tx.lock([Lock::text(name.key.as_str()), Lock::player(guest.id)]).await?;
                if change.tx.players_named_like(&name).await?.is_empty() {
                    change.tx.save_player(&guest).await?;
                    return add_sign_in(change, guest.id, &token_hash).await.map(|()| guest.id);
                }
            }
        });
        Ok((token, self.me(add.await?).await?))
    }

    /// Gives a guest a name for their own devices. It need not differ from anybody's.
    pub async fn choose_nickname(&self, id: PlayerId, typed: &str) -> Result<Me, Error> {
        let nickname = name::accept(typed).map_err(Refusal::from)?;
        let choose = self.changes.commit([Lock::player(id)], async move |change| {
            standing::find(change, id).await?.check_may_have_nickname()?;
            names::screen_nickname(change, &nickname).await?;
            change.tx.save_nickname(id, Some(nickname)).await?;
            change.players_changed([id]);
            Ok(())
        });
        choose.await?;
        self.me(id).await
    }

    /// Clears away the guests, released pupils and deleted players who have been gone for long enough.
    pub(super) async fn clear_old_guests(&self) -> Result<(), Error> {
        let now = self.clock.now();
        loop {
            let find =
                async move |db: &mut Connection| db.players_to_clear(now, CLEARED_AT_ONCE).await;
            let gone = self.store.read(find).await?;
            let cleared = join_all(gone.iter().map(|&player| self.clear(player))).await;
            cleared.into_iter().collect::<Result<(), Error>>()?;
            if gone.len() < CLEARED_AT_ONCE {
                return Ok(());
            }
        }
    }

    /// Clears a player away, unless they have come back in the meantime.
    async fn clear(&self, id: PlayerId) -> Result<(), Error> {
        let clear = self.changes.commit([Lock::player(id)], async move |change| {
            let Some(player) = change.tx.player(id).await? else { return Ok(()) };
            let cutoff = clearing_cutoff(player.role, change.now.service);
            match player.role {
                _ if player.last_seen.is_none_or(|seen| seen >= cutoff) => Ok(()),
                Role::Pupil => standing::delete(change, id).await,
                _ => standing::erase(change, id, None).await,
            }
        });
        clear.await
    }
}
