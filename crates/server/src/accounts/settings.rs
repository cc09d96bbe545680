//! What players do to their own accounts: a new password, recovery, and deletion.

use std::sync::Arc;

use super::{
    Locks, Me, Membership, RecoveryCode, SignIn, Token, me, password,
    sign_ins::{admit, locks_named},
};
use crate::{
    error::Error,
    limits::guesses::Guess,
    play::{self, Action, Actor},
    site::Site,
};

/// Signs out every other device, and replaces the recovery code, which a thief may have renewed.
pub async fn change_password(
    site: &Site,
    sign_in: SignIn,
    old: String,
    new: String,
) -> Result<RecoveryCode, Error> {
    password::check(&new)?;
    let locks = unlock(site, &sign_in, old).await?;
    let (hash, code) = (site.passwords.hash(new).await?, RecoveryCode::random());
    let changed =
        site.store.change_locks(locks, hash, code.hash(), Some(sign_in.token_hash)).await?;
    site.bus.publish_player(sign_in.player);
    changed.map(|_| code).ok_or(Error::WrongPassword)
}

/// The old code stops working.
pub async fn renew_recovery_code(
    site: &Site,
    sign_in: SignIn,
    password: String,
) -> Result<RecoveryCode, Error> {
    let (locks, code) = (unlock(site, &sign_in, password).await?, RecoveryCode::random());
    let password_hash = locks.password_hash.clone();
    let changed = site.store.change_locks(locks, password_hash, code.hash(), None).await?;
    changed.map(|_| code).ok_or(Error::WrongPassword)
}

/// A code works once, so a new one is given. It is too long to guess, and needs no limit of its own.
pub async fn recover(
    site: &Site,
    name: &str,
    code: RecoveryCode,
    new_password: String,
) -> Result<(Token, Me, RecoveryCode), Error> {
    password::check(&new_password)?;
    let locks = locks_named(site, name).await?.filter(|locks| locks.recovery_hash == code.hash());
    let locks = locks.ok_or(Error::WrongRecoveryCode)?;
    if locks.is_banned {
        return Err(Error::Banned);
    }
    let (hash, next_code) = (site.passwords.hash(new_password).await?, RecoveryCode::random());
    let changed = site.store.change_locks(locks, hash, next_code.hash(), None).await?;
    let locks = changed.ok_or(Error::WrongRecoveryCode)?;
    site.bus.publish_player(locks.player);
    let (token, me) = admit(site, locks).await?;
    Ok((token, me, next_code))
}

/// Live games are resigned, and opponents keep their games under an anonymous name.
pub async fn delete(site: &Arc<Site>, sign_in: SignIn, password: String) -> Result<(), Error> {
    if sign_in.membership == Membership::Account {
        unlock(site, &sign_in, password).await?;
    }
    let player = sign_in.player;
    for game in me(site, player).await?.playing {
        match play::act(site, game, Action::Resign { by: Actor::Person(player) }).await {
            Ok(_) | Err(Error::GameOver | Error::Overdue) => {}
            Err(error) => return Err(error),
        }
    }
    site.store.delete_player(player, site.clock.wall()).await?;
    site.bus.publish_player(player);
    Ok(())
}

/// A device that is left signed in must not be enough to take over the account.
async fn unlock(site: &Site, sign_in: &SignIn, password: String) -> Result<Locks, Error> {
    let locks = site.store.locks(sign_in.player).await?.ok_or(Error::AccountNeeded)?;
    let guess = Guess::from_owners_device(sign_in.player, &sign_in.token_hash);
    if guess.verify(site, password, &locks).await? { Ok(locks) } else { Err(Error::WrongPassword) }
}
