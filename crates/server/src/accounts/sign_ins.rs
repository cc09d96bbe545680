//! Signing up, in and out.

use std::{sync::Arc, time::Duration};

use sholo_guti_rules::STARTING_RATING;

use super::{
    Locks, Me, Membership, NameKey, NewAccount, PlayerId, RecoveryCode, Token, TokenHash, guests,
    me, name, password,
};
use crate::{
    error::Error,
    limits::{self, Address, Deed, guesses::Guess},
    lobby, play,
    site::Site,
};

/// How long a sign-in lasts.
pub const SIGN_IN_LIFE: Duration = Duration::from_secs(365 * 24 * 60 * 60);

/// One browser's or program's proof of who it is.
#[derive(Clone)]
pub struct SignIn {
    pub player: PlayerId,
    pub membership: Membership,
    pub token_hash: TokenHash,
}

/// A guest who signs up becomes the account, and so keeps their games.
pub async fn sign_up(
    site: &Site,
    (address, signed_in): (Address, Option<SignIn>),
    name: String,
    password: String,
) -> Result<(Token, Me, RecoveryCode), Error> {
    name::check(&name)?;
    password::check(&password)?;
    // The store decides. Asking first only spares a hash.
    if site.store.player_named(&NameKey::of(&name)).await?.is_some() {
        return Err(Error::NameTaken);
    }
    limits::allow(site, Deed::SignUp(address))?;
    let (token, code) = (Token::random(), RecoveryCode::random());
    let account = NewAccount {
        name,
        password_hash: site.passwords.hash(password).await?,
        recovery_hash: code.hash(),
        rating: STARTING_RATING.into(),
    };
    let guest = signed_in.map(|sign_in| sign_in.player);
    let added = site.store.add_account(account, guest, token.hash(), site.clock.wall()).await?;
    let me = me(site, added.ok_or(Error::NameTaken)?).await?;
    // A guest's live games now show the new name.
    for &game in &me.playing {
        site.bus.publish_game(&Arc::new(play::table(site, game).await?));
    }
    Ok((token, me, code))
}

/// `mark` is what `sign_out` left on this device, if anything.
pub async fn sign_in(
    site: &Site,
    (address, mark): (Address, Option<TokenHash>),
    name: &str,
    password: String,
) -> Result<(Token, Me), Error> {
    // Names are public, so answering sooner for an unknown one gives nothing away.
    let locks = locks_named(site, name).await?.ok_or(Error::WrongCredentials)?;
    let marked = mark.filter(|mark| *mark == device_mark(&locks).hash());
    let marked = marked.map(|mark| Guess::from_owners_device(locks.player, &mark));
    // Whoever uses a shared computer next has the mark too, and may have spent its allowance.
    let mut verified = Ok(false);
    for guess in marked.into_iter().chain([Guess::from_address(locks.player, address)]) {
        verified = guess.verify(site, password.clone(), &locks).await;
        if !matches!(verified, Err(Error::TooOften(_))) {
            break;
        }
    }
    if !verified? {
        return Err(Error::WrongCredentials);
    }
    admit(site, locks).await
}

/// Ends the sign-in and its sockets, and withdraws a seek that nobody would answer for.
///
/// It gives a mark for the device, by which the owner gets in again while others are guessing.
pub async fn sign_out(site: &Site, sign_in: SignIn) -> Result<Option<Token>, Error> {
    lobby::withdraw(site, sign_in.player).await?;
    site.store.remove_sign_in(sign_in.token_hash).await?;
    site.bus.publish_player(sign_in.player);
    Ok(site.store.locks(sign_in.player).await?.as_ref().map(device_mark))
}

pub async fn sign_out_everywhere(site: &Site, player: PlayerId) -> Result<(), Error> {
    site.store.shut_out(player).await?;
    site.bus.publish_player(player);
    Ok(())
}

pub async fn identify(site: &Site, token_hash: TokenHash) -> Result<Option<SignIn>, Error> {
    let found = site.store.sign_in(token_hash, site.clock.wall()).await?;
    let Some((sign_in, guest_seen_at)) = found else { return Ok(None) };
    if let Some(seen_at) = guest_seen_at {
        guests::note_visit(site, sign_in.player, seen_at).await?;
    }
    Ok(Some(sign_in))
}

pub(super) async fn locks_named(site: &Site, name: &str) -> Result<Option<Locks>, Error> {
    // Phone keyboards add a space after a word that they complete.
    Ok(site.store.locks_named(&NameKey::of(name.trim())).await?)
}

/// Signs in someone who has opened these locks, unless they were changed in the meantime.
pub(super) async fn admit(site: &Site, locks: Locks) -> Result<(Token, Me), Error> {
    let (token, player) = (Token::random(), locks.player);
    if locks.is_banned {
        return Err(Error::Banned);
    }
    if !site.store.add_sign_in(locks, token.hash(), site.clock.wall()).await? {
        return Err(Error::WrongCredentials);
    }
    Ok((token, me(site, player).await?))
}

/// It opens nothing. The hash's salt keeps it secret, and a new password ends it.
fn device_mark(locks: &Locks) -> Token {
    Token::derived_from(&locks.password_hash)
}
