//! What a player is told of themselves and of the lobby.

use std::ops::Not;

use serde::Serialize;
use sholo_guti_model::{me, player::Role, seek::Waiting, time::millis, tournament};
use sholo_guti_rules as rules;
use utoipa::ToSchema;

use super::{Minutes, Rank};

/// The player who is signed in.
#[derive(Serialize, ToSchema)]
pub struct Me {
    /// Tells one player from another. It outlasts signing up and a change of name.
    id: String,
    name: String,
    /// What a guest has chosen to be called on their own devices. Signing up ends it.
    #[schema(required)]
    nickname: Option<String>,
    guest: bool,
    /// It is there only for a pupil.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pupil: Option<Pupillage>,
    /// Whether the account is a bot.
    computer: bool,
    /// It is there only for the site's staff.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    staff: Option<Rank>,
    /// The code of the chosen face. Later releases may add others.
    #[schema(required)]
    face: Option<String>,
    /// Every account has one, and no guest or pupil.
    #[schema(required)]
    rating: Option<i64>,
    /// The ids of live games: at most one against a person, then at most one against Zen.
    playing: Vec<String>,
    #[schema(required)]
    seek: Option<Seek>,
    #[schema(required)]
    invitation: Option<OpenInvitation>,
    /// The open challenges to this player, newest first. At most 20 are listed.
    challenges: Vec<Challenge>,
    /// The latest open offer of a rematch to this player. It is left out if there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    rematch: Option<RematchOffer>,
    /// The unfinished tournaments that the player is in. It is left out if there are none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tournaments: Vec<Participation>,
}

#[derive(Serialize, ToSchema)]
struct Pupillage {
    /// Null once the pupil is released, and may sign up.
    #[schema(required)]
    class: Option<ClassHeading>,
}

#[derive(Serialize, ToSchema)]
struct ClassHeading {
    id: String,
    name: String,
    /// It grows when `GET /me/class` has something new.
    version: i64,
}

#[derive(Serialize, ToSchema)]
struct Participation {
    id: String,
    name: String,
    weekly: bool,
    /// Whether the player is left out of its rounds until they join again.
    absent: bool,
    rounds_started: i64,
    /// The id of the player's live game in it.
    #[schema(required)]
    game: Option<String>,
    /// The time until its next round, if that is being counted down.
    #[schema(required)]
    next_round_ms: Option<i64>,
}

#[derive(Serialize, ToSchema)]
struct RematchOffer {
    /// The id of the finished game.
    game: String,
    /// The opponent's name.
    from: String,
}

#[derive(Serialize, ToSchema)]
struct OpenInvitation {
    id: String,
    /// The name of the friend who is ready.
    #[schema(required)]
    friend: Option<String>,
    /// The name of the player whom it challenges. It is left out of an invitation by link.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    to: Option<String>,
    /// It is there only if that player is a bot.
    #[serde(skip_serializing_if = "Not::not")]
    to_computer: bool,
}

/// An invitation that is addressed to the player.
#[derive(Serialize, ToSchema)]
struct Challenge {
    /// The invitation's id.
    id: String,
    /// The challenger's name.
    from: String,
    computer: bool,
    #[schema(required)]
    rating: Option<i64>,
    minutes: Minutes,
    rated: bool,
    /// Whether the challenger is waiting now.
    host_ready: bool,
}

/// What is false or absent is left out.
#[derive(Serialize, ToSchema)]
struct Seek {
    minutes: Minutes,
    #[serde(skip_serializing_if = "Not::not")]
    any_clock: bool,
    #[serde(skip_serializing_if = "Not::not")]
    casual: bool,
    #[serde(skip_serializing_if = "Not::not")]
    ask_first: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    found: Option<Found>,
}

/// A game that waits for a yes: from you if your seek is `ask_first`, and otherwise from the other.
#[derive(Serialize, ToSchema)]
struct Found {
    minutes: Minutes,
    rated: bool,
    /// The time that is left for the answer.
    ms_left: i64,
}

impl From<me::Me> for Me {
    fn from(me: me::Me) -> Me {
        let class = me.class.map(|it| ClassHeading {
            id: it.id.to_string(),
            name: it.name,
            version: it.version,
        });
        Me {
            id: me.id.0.to_string(),
            name: me.name,
            nickname: me.nickname,
            guest: me.role == Role::Guest,
            pupil: (me.role == Role::Pupil).then_some(Pupillage { class }),
            computer: me.is_bot,
            staff: me.staff.map(Rank),
            face: me.face,
            rating: me.rating,
            playing: me.playing.iter().map(ToString::to_string).collect(),
            seek: me.seek.map(|(wish, found)| Seek {
                minutes: wish.minutes.into(),
                any_clock: wish.any_clock,
                casual: wish.casual,
                ask_first: wish.ask_first,
                found: found.map(Found::from),
            }),
            invitation: (me.invitation).map(|it| OpenInvitation {
                id: it.id.to_string(),
                friend: it.friend,
                to: it.to,
                to_computer: it.is_to_bot,
            }),
            challenges: me.challenges.into_iter().map(Challenge::from).collect(),
            rematch: me.rematch.map(|(game, from)| RematchOffer { game: game.to_string(), from }),
            tournaments: me.tournaments.into_iter().map(Participation::from).collect(),
        }
    }
}

impl From<tournament::Participation> for Participation {
    fn from(it: tournament::Participation) -> Participation {
        Participation {
            id: it.id.to_string(),
            name: it.name,
            weekly: it.is_weekly,
            absent: it.is_absent,
            rounds_started: it.rounds_started,
            game: it.game.map(|id| id.to_string()),
            next_round_ms: it.next_round_in.map(millis),
        }
    }
}

impl From<me::Found> for Found {
    fn from(me::Found { minutes, rated, time_left }: me::Found) -> Found {
        Found { minutes: minutes.into(), rated, ms_left: millis(time_left) }
    }
}

impl From<me::Challenge> for Challenge {
    fn from(challenge: me::Challenge) -> Challenge {
        Challenge {
            id: challenge.id.to_string(),
            from: challenge.from,
            computer: challenge.is_from_bot,
            rating: challenge.rating,
            minutes: challenge.minutes.into(),
            rated: challenge.rated,
            host_ready: challenge.host_ready,
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Lobby {
    /// All four clocks, shortest first. Each counts the accounts whose seeks name its minutes.
    waiting: Vec<Queue>,
}

#[derive(Serialize, ToSchema)]
struct Queue {
    minutes: Minutes,
    count: i64,
}

impl From<Waiting> for Lobby {
    fn from(Waiting(counts): Waiting) -> Lobby {
        let queues = rules::Minutes::ALL.into_iter().zip(counts);
        let queue =
            |(minutes, count): (rules::Minutes, i64)| Queue { minutes: minutes.into(), count };
        Lobby { waiting: queues.map(queue).collect() }
    }
}
