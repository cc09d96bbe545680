//! Inviting a friend by a link. The game starts only while both are on the page.

use std::time::Duration;

use sholo_guti_rules::Minutes;

use crate::{
    GameId, InvitationId, PlayerId, Refusal,
    game::{Origin, Terms},
    player::Player,
    time::{ServiceTime, WallTime},
};

const LIFE: Duration = Duration::from_hours(24);

/// A page says every few seconds that its reader is there. A frozen one cannot say that they left.
const READY_FOR: Duration = Duration::from_secs(8);

/// An offer of a game to whoever has its link.
#[derive(Clone, Debug)]
pub struct Invitation {
    pub id: InvitationId,
    pub minutes: Minutes,
    pub expires_at: WallTime,
    pub host: Attendee,
    /// The last friend to have been ready.
    pub friend: Option<Attendee>,
    pub game: Option<GameId>,
}

/// The host or the friend of an invitation.
#[derive(Clone, Debug)]
pub struct Attendee {
    pub player: Player,
    pub ready_until: ServiceTime,
    /// Whether the game's start calls off their game against Zen.
    pub leave_zen: bool,
}

impl Attendee {
    pub fn is_ready(&self, now: ServiceTime) -> bool {
        self.ready_until > now
    }
}

impl Invitation {
    pub fn new(id: InvitationId, host: Player, minutes: Minutes, now: WallTime) -> Invitation {
        let host = Attendee { player: host, ready_until: ServiceTime(0), leave_zen: false };
        Invitation { id, minutes, expires_at: now + LIFE, host, friend: None, game: None }
    }

    pub fn terms(&self) -> Terms {
        Terms { minutes: self.minutes, rated: true, origin: Origin::Invitation }
    }

    /// The friend who is ready now, or who took the invitation up.
    pub fn friend_at(&self, now: ServiceTime) -> Option<&Player> {
        let friend = self.friend.as_ref().filter(|it| self.game.is_some() || it.is_ready(now));
        friend.map(|friend| &friend.player)
    }

    /// Refuses a latecomer. A link may go to a whole group, and the first to come keeps the place
    /// for as long as they stay.
    pub fn check_open_to(&self, player: PlayerId, now: ServiceTime) -> Result<(), Refusal> {
        let is_open = player == self.host.player.id
            || self.friend_at(now).map_or(self.game.is_none(), |friend| friend.id == player);
        if is_open { Ok(()) } else { Err(Refusal::InvitationTaken) }
    }

    pub fn check_host(&self, player: PlayerId) -> Result<(), Refusal> {
        if player == self.host.player.id { Ok(()) } else { Err(Refusal::NotTheHost) }
    }

    /// The invitation after a player to whom it is open has said that they are ready.
    pub fn with_ready(self, player: Player, leave_zen: bool, now: ServiceTime) -> Invitation {
        let attendee = Attendee { player, ready_until: now + READY_FOR, leave_zen };
        if attendee.player.id == self.host.player.id {
            Invitation { host: attendee, ..self }
        } else {
            Invitation { friend: Some(attendee), ..self }
        }
    }

    /// The invitation after a player has said that they have gone.
    pub fn with_unready(mut self, player: PlayerId) -> Invitation {
        for attendee in self.friend.iter_mut().chain([&mut self.host]) {
            if attendee.player.id == player {
                attendee.ready_until = ServiceTime(0);
            }
        }
        self
    }

    /// The host and the friend, if both are ready.
    pub fn ready_pair(&self, now: ServiceTime) -> Option<[&Attendee; 2]> {
        Some([&self.host, self.friend.as_ref()?]).filter(|it| it.iter().all(|it| it.is_ready(now)))
    }
}
