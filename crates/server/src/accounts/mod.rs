//! Players: who they are, how they get in, and what they can do to their own account.

pub mod guests;
pub mod leaderboard;
mod lookalike;
pub mod name;
pub mod password;
mod recovery;
pub mod settings;
pub mod sign_ins;
mod token;

use sholo_guti_rules::Minutes;

pub use self::{
    name::{NameFault, NameKey},
    password::Passwords,
    recovery::RecoveryCode,
    sign_ins::SignIn,
    token::{Token, TokenHash},
};
use crate::{error::Error, id::InvitationId, play::GameId, site::Site, time::WallTime};

/// Drawn at random, so that no database needs a sequence for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlayerId(pub i64);

impl PlayerId {
    pub fn random() -> PlayerId {
        PlayerId(rand::random_range(1..i64::MAX))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Membership {
    Account,
    /// No password and no rating.
    Guest,
    /// Only a nameless seat in other people's games is left.
    Deleted,
}

/// What anybody may know about a player. The counts cover games against Zen too.
#[derive(Clone, Debug)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    pub membership: Membership,
    pub rating: Option<i64>,
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
    pub joined_at: WallTime,
}

/// What a player is told about themselves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Me {
    pub name: String,
    pub membership: Membership,
    pub rating: Option<i64>,
    pub playing: Vec<GameId>,
    pub seek: Option<Minutes>,
    /// Their open invitation, and the name of the friend who waits on it.
    pub invitation: Option<(InvitationId, Option<String>)>,
}

/// An account that is yet to be stored.
#[derive(Clone)]
pub struct NewAccount {
    pub name: String,
    pub password_hash: String,
    pub recovery_hash: String,
    pub rating: i64,
}

/// What an account is opened with.
#[derive(Clone)]
pub struct Locks {
    pub player: PlayerId,
    pub password_hash: String,
    pub recovery_hash: String,
    pub is_banned: bool,
}

pub async fn me(site: &Site, player: PlayerId) -> Result<Me, Error> {
    site.store.me(player, site.clock.moment()).await?.ok_or(Error::NotSignedIn)
}

pub async fn named(site: &Site, name: &str) -> Result<Player, Error> {
    site.store.player_named(&NameKey::of(name)).await?.ok_or(Error::NoSuchPlayer)
}
