//! Players: signing up, in and out, and what is known about them.

pub mod leaderboard;
mod lookalike;
mod name;
mod password;
mod token;

use std::time::Duration;

use sholo_guti_rules::{Minutes, STARTING_RATING};

pub use self::{
    name::{NameFault, NameKey},
    password::Passwords,
    token::{Token, TokenHash},
};
use crate::{
    error::Error,
    lobby,
    play::GameId,
    site::Site,
    time::{WallTime, millis},
};

/// How long a sign-in lasts.
pub const SIGN_IN_LIFE: Duration = Duration::from_secs(365 * 24 * 60 * 60);

/// Drawn at random, so that no database needs a sequence for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlayerId(pub i64);

/// What anybody may know about a player. The counts cover games against Zen too.
#[derive(Clone, Debug)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    pub rating: Option<i64>,
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
}

/// What a player is told about themselves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Me {
    pub name: String,
    pub rating: Option<i64>,
    pub playing: Vec<GameId>,
    pub seek: Option<Minutes>,
}

/// A player who is yet to be stored.
pub struct NewAccount {
    pub name: String,
    pub key: NameKey,
    pub password_hash: String,
    pub rating: i64,
}

/// One browser's or program's proof of who it is.
#[derive(Clone)]
pub struct SignIn {
    pub player: PlayerId,
    pub token_hash: TokenHash,
}

pub async fn sign_up(site: &Site, name: String, password: String) -> Result<(Token, Me), Error> {
    name::check(&name)?;
    password::check(&password)?;
    let key = NameKey::of(&name);
    // The constraint decides. Asking first only spares a hash.
    if site.store.player_named(&key).await?.is_some() {
        return Err(Error::NameTaken);
    }
    let password_hash = site.passwords.hash(password).await?;
    let account = NewAccount { name, key, password_hash, rating: STARTING_RATING.into() };
    let player = PlayerId(rand::random_range(1..i64::MAX));
    if !site.store.add_player(player, account, site.clock.wall()).await? {
        return Err(Error::NameTaken);
    }
    admit(site, player).await
}

pub async fn sign_in(site: &Site, name: &str, password: String) -> Result<(Token, Me), Error> {
    // Phone keyboards add a space after a word that they complete. Names are public, so
    // answering sooner for an unknown one gives nothing away.
    let stored = site.store.password_hash(&NameKey::of(name.trim())).await?;
    let (player, hash) = stored.ok_or(Error::WrongCredentials)?;
    if !site.passwords.verify(password, hash).await? {
        return Err(Error::WrongCredentials);
    }
    admit(site, player).await
}

/// Ends the sign-in and its sockets, and withdraws a seek that nobody would answer for.
pub async fn sign_out(site: &Site, token_hash: TokenHash) -> Result<(), Error> {
    if let Some(player) = site.store.signed_in_player(&token_hash, site.clock.wall()).await? {
        lobby::withdraw(site, player).await?;
        site.store.remove_sign_in(token_hash).await?;
        site.bus.publish_player(player);
    }
    Ok(())
}

pub async fn identify(site: &Site, token_hash: TokenHash) -> Result<SignIn, Error> {
    let player = site.store.signed_in_player(&token_hash, site.clock.wall()).await?;
    Ok(SignIn { player: player.ok_or(Error::NotSignedIn)?, token_hash })
}

pub async fn me(site: &Site, player: PlayerId) -> Result<Me, Error> {
    site.store.me(player, site.clock.now()).await?.ok_or(Error::NotSignedIn)
}

pub async fn named(site: &Site, name: &str) -> Result<Player, Error> {
    site.store.player_named(&NameKey::of(name)).await?.ok_or(Error::NoSuchPlayer)
}

async fn admit(site: &Site, player: PlayerId) -> Result<(Token, Me), Error> {
    let (token, now) = (Token::random(), site.clock.wall());
    let expiry = WallTime(now.0 + millis(SIGN_IN_LIFE));
    site.store.add_sign_in(SignIn { player, token_hash: token.hash() }, now, expiry).await?;
    Ok((token, me(site, player).await?))
}
