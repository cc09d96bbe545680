//! What both requests and sockets send: a game, the player, the lobby, and a tournament.

mod coded;
mod game;
mod opponent;
mod player;
mod tournament;

use serde::{Deserialize, Serialize};
use sholo_guti_model as model;
use sholo_guti_rules as rules;
use utoipa::{
    ToSchema,
    openapi::{ObjectBuilder, Type},
};

pub use self::{
    coded::{
        BoardResult, Challengers, Emoji, GameResult, ParticipantStatus, Phrase, Rank, Reason,
        ReportReason, System, Venue, WorkKind,
    },
    game::Game,
    opponent::Opponent,
    player::{Lobby, Me},
    tournament::{Tournament, TournamentGame, TournamentSummary, Window},
};
use super::{
    extract::whole_number,
    problem::{Code, Problem},
};

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Soldiers,
    T3rminators,
}

impl From<rules::Side> for Side {
    fn from(side: rules::Side) -> Side {
        [Side::Soldiers, Side::T3rminators][side as usize]
    }
}

impl From<Side> for rules::Side {
    fn from(side: Side) -> rules::Side {
        rules::Side::BOTH[side as usize]
    }
}

/// How some games have ended. Abandoned ones are left out.
#[derive(Serialize, ToSchema)]
pub struct Score {
    wins: i64,
    draws: i64,
    losses: i64,
}

impl From<model::player::Score> for Score {
    fn from(model::player::Score { wins, draws, losses }: model::player::Score) -> Score {
        Score { wins, draws, losses }
    }
}

/// Minutes as they are sent, and as they arrive before they are checked.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Minutes(#[serde(deserialize_with = "whole_number")] i64);

impl Minutes {
    pub fn check(self) -> Result<rules::Minutes, Problem> {
        rules::Minutes::try_from(self.0)
            .map_err(|error| Problem::new(Code::InvalidMinutes, error.to_string()))
    }
}

impl From<rules::Minutes> for Minutes {
    fn from(minutes: rules::Minutes) -> Minutes {
        Minutes(minutes.get().into())
    }
}

impl Default for Minutes {
    fn default() -> Minutes {
        rules::Minutes::default().into()
    }
}

impl utoipa::PartialSchema for Minutes {
    fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
        ObjectBuilder::new()
            .schema_type(Type::Integer)
            .description(Some(
                "Each player's game clock. Where a new game may leave it out, it is 15.",
            ))
            .enum_values(Some(rules::Minutes::ALL.map(rules::Minutes::get)))
            .into()
    }
}

impl ToSchema for Minutes {}

/// What a player asks of a game that is about to start.
#[derive(Default, Deserialize, ToSchema)]
pub struct Start {
    /// When it starts, your live game against Zen ends as `abandoned`, with no result.
    #[serde(default)]
    pub leave_zen: bool,
}

/// What a socket sends. Ignore the types that you do not know.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum SocketMessage {
    Game { game: Box<Game> },
    Me { me: Box<Me> },
    Lobby { lobby: Lobby },
    Presence { presence: Presence },
    Greeting { greeting: Greeting },
    Reaction { reaction: Reaction },
    Heartbeat,
}

/// Which players have the game's socket open. Zen always has.
#[derive(Serialize, ToSchema)]
pub struct Presence {
    pub soldiers: bool,
    pub t3rminators: bool,
}

#[derive(Serialize, ToSchema)]
pub struct Greeting {
    pub side: Side,
    pub phrase: Phrase,
}

#[derive(Serialize, ToSchema)]
pub struct Reaction {
    pub side: Side,
    pub emoji: Emoji,
}

/// Writes a view as JSON. It starts with room for most games, since growing the text costs more
/// than writing it.
pub fn to_json(view: &impl Serialize) -> String {
    let mut json = Vec::with_capacity(1536);
    serde_json::to_writer(&mut json, view).expect("a view is plain data");
    String::from_utf8(json).expect("JSON is UTF-8")
}
