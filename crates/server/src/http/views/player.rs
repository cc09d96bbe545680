//! What a player is told of themselves and of the lobby.

use serde::Serialize;
use sholo_guti_model::{
    player::{self, Role},
    seek::Waiting,
};
use sholo_guti_rules as rules;
use utoipa::ToSchema;

use super::Minutes;

/// The player who is signed in.
#[derive(Serialize, ToSchema)]
pub struct Me {
    /// Tells one player from another. It outlasts signing up and a change of name.
    id: String,
    name: String,
    guest: bool,
    /// The code of the chosen face. Later releases may add others.
    #[schema(required)]
    face: Option<String>,
    /// Every account has one, and no guest.
    #[schema(required)]
    rating: Option<i64>,
    /// The ids of live games: at most one against a person, then at most one against Zen.
    playing: Vec<String>,
    #[schema(required)]
    seek: Option<Seek>,
    #[schema(required)]
    invitation: Option<OpenInvitation>,
    /// The latest open offer of a rematch to this player. It is left out if there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    rematch: Option<RematchOffer>,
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
}

#[derive(Serialize, ToSchema)]
struct Seek {
    minutes: Minutes,
}

impl From<player::Me> for Me {
    fn from(me: player::Me) -> Me {
        Me {
            id: me.id.0.to_string(),
            name: me.name,
            guest: me.role == Role::Guest,
            face: me.face,
            rating: me.rating,
            playing: me.playing.iter().map(ToString::to_string).collect(),
            seek: me.seek.map(|minutes| Seek { minutes: minutes.into() }),
            invitation: me
                .invitation
                .map(|(id, friend)| OpenInvitation { id: id.to_string(), friend }),
            rematch: me.rematch.map(|(game, from)| RematchOffer { game: game.to_string(), from }),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Lobby {
    /// All four clocks, shortest first.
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
