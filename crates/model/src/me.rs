//! What a player is told about themselves.

use std::time::Duration;

use sholo_guti_rules::Minutes;

use crate::{
    GameId, InvitationId, PlayerId, class::Heading, invitation::Invitation, moderation::Staff,
    player::Role, seek::Wish, time::ServiceTime, tournament::Participation,
};

/// A player is told of no more than this many challenges, the newest.
pub const CHALLENGES_SHOWN: usize = 20;

/// A player, and all that they are doing or are asked to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Me {
    pub id: PlayerId,
    pub name: String,
    /// What a guest is called on their own devices.
    pub nickname: Option<String>,
    pub role: Role,
    /// A pupil's, until they are released.
    pub class: Option<Heading>,
    pub staff: Option<Staff>,
    pub is_bot: bool,
    pub face: Option<String>,
    pub rating: Option<i64>,
    pub playing: Vec<GameId>,
    pub seek: Option<(Wish, Option<Found>)>,
    pub invitation: Option<OwnInvitation>,
    pub challenges: Vec<Challenge>,
    /// The latest game whose opponent offers a rematch, and that opponent's name.
    pub rematch: Option<(GameId, String)>,
    pub tournaments: Vec<Participation>,
}

/// A game that the player's seek has found, which waits for a yes. The opponent is not named, so
/// that nobody can pick and choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    pub minutes: Minutes,
    pub rated: bool,
    pub time_left: Duration,
}

/// The player's open invitation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnInvitation {
    pub id: InvitationId,
    /// The name of the friend who waits on it.
    pub friend: Option<String>,
    /// The name of the player whom it challenges.
    pub to: Option<String>,
    pub is_to_bot: bool,
}

/// An open invitation that is addressed to the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub id: InvitationId,
    pub from: String,
    pub is_from_bot: bool,
    pub rating: Option<i64>,
    pub minutes: Minutes,
    pub rated: bool,
    pub host_ready: bool,
}

impl Challenge {
    pub fn of(invitation: &Invitation, now: ServiceTime) -> Challenge {
        let host = &invitation.host;
        Challenge {
            id: invitation.id,
            from: host.player.name.clone(),
            is_from_bot: host.player.is_bot,
            rating: host.player.rating_at_stake(),
            minutes: invitation.minutes,
            rated: invitation.terms(now).rated,
            host_ready: host.is_ready(now),
        }
    }
}
