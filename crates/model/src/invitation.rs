//! Inviting a friend by a link, or challenging a player by name.
//!
//! The game starts only while both are on the page.

use std::time::Duration;

use sholo_guti_rules::Minutes;

use crate::{
    GameId, InvitationId, PlayerId, Refusal,
    circle::{Circle, Private, Reader},
    codes::InvitationCode,
    game::{Origin, Terms},
    player::Player,
    time::ServiceTime,
};

const LIFE: Duration = Duration::from_hours(24);

/// A page says every few seconds that its reader is there. A frozen one cannot say that they left.
const READY_FOR: Duration = Duration::from_secs(8);

/// An offer of a game to whoever has its link. If it is addressed to one player, it is a challenge.
#[derive(Clone, Debug)]
pub struct Invitation {
    pub id: InvitationId,
    /// A challenge has none. It is given up when the game begins, for another invitation to draw.
    pub code: Option<InvitationCode>,
    pub minutes: Minutes,
    /// Whether the host asked for a rated game.
    pub wants_rated: bool,
    pub to: Option<Player>,
    pub is_declined: bool,
    pub expiry: ServiceTime,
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

impl Private for Invitation {
    const MISSING: Refusal = Refusal::NoSuchInvitation;

    fn is_shown_to(&self, reader: &Reader) -> bool {
        let attendees = self.friend.iter().chain([&self.host]).map(|attendee| &attendee.player);
        reader.sees_all(attendees.chain(&self.to).map(|player| (player.id, player.circle())))
    }
}

impl Invitation {
    pub fn new(
        id: InvitationId,
        (host, to): (Player, Option<Player>),
        minutes: Minutes,
        wants_rated: bool,
        now: ServiceTime,
    ) -> Invitation {
        let host = Attendee { player: host, ready_until: ServiceTime(0), leave_zen: false };
        let (expiry, is_declined) = (now + LIFE, false);
        Invitation {
            id,
            code: None,
            minutes,
            wants_rated,
            to,
            is_declined,
            expiry,
            host,
            friend: None,
            game: None,
        }
    }

    /// The terms of its game, as far as its players are known.
    pub fn terms(&self, now: ServiceTime) -> Terms {
        let players = [Some(&self.host.player), self.to.as_ref().or(self.friend_at(now))];
        let can_be_rated = players.iter().flatten().all(|it| it.rating_at_stake().is_some());
        let rated = self.wants_rated && can_be_rated;
        Terms { minutes: self.minutes, rated, origin: Origin::Invitation }
    }

    /// The players who are told of it: its host, and whoever it challenges.
    pub fn concerns(&self) -> impl Iterator<Item = PlayerId> + use<> {
        self.to.as_ref().map(|to| to.id).into_iter().chain([self.host.player.id])
    }

    /// The friend who is ready now, or who took the invitation up.
    pub fn friend_at(&self, now: ServiceTime) -> Option<&Player> {
        let friend = self.friend.as_ref().filter(|it| self.game.is_some() || it.is_ready(now));
        friend.map(|friend| &friend.player)
    }

    /// Refuses anybody whom a challenge is not for, and a latecomer. A link may go to a whole group, and the first to come keeps the place
    /// for as long as they stay.
    pub fn check_open_to(&self, player: PlayerId, now: ServiceTime) -> Result<(), Refusal> {
        if self.to.is_some() && self.concerns().all(|it| it != player) {
            return Err(Refusal::NotChallenged);
        }
        if self.is_declined {
            return Err(Refusal::ChallengeDeclined);
        }
        let is_open = player == self.host.player.id
            || self.friend_at(now).map_or(self.game.is_none(), |friend| friend.id == player);
        if is_open { Ok(()) } else { Err(Refusal::InvitationTaken) }
    }

    /// Refuses anybody who may not meet the host. A stranger does not learn that a pupil has invited.
    pub fn check_within_circle(&self, player: &Player) -> Result<(), Refusal> {
        let host = &self.host.player;
        match host.circle().check_meets(player.circle()) {
            _ if player.id == host.id => Ok(()),
            Err(_) if host.circle() != Circle::Public => Err(Refusal::NoSuchInvitation),
            met => met,
        }
    }

    pub fn check_host(&self, player: PlayerId) -> Result<(), Refusal> {
        if player == self.host.player.id { Ok(()) } else { Err(Refusal::NotTheHost) }
    }

    /// The challenge after its player has said no. A game that has begun stands.
    pub fn declined_by(self, player: PlayerId) -> Result<Invitation, Refusal> {
        match &self.to {
            Some(to) if to.id == player && self.game.is_some() => Ok(self),
            Some(to) if to.id == player => {
                Ok(Invitation { is_declined: true, ..self.with_unready(player) })
            }
            _ => Err(Refusal::NotChallenged),
        }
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

    /// The invitation after a game has come of it.
    pub fn with_game(self, game: GameId) -> Invitation {
        Invitation { game: Some(game), code: None, ..self }
    }

    /// The host and the friend, if both are ready.
    pub fn ready_pair(&self, now: ServiceTime) -> Option<[&Attendee; 2]> {
        Some([&self.host, self.friend.as_ref()?]).filter(|it| it.iter().all(|it| it.is_ready(now)))
    }
}
