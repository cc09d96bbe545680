//! What the site tells those who are watching.

use std::{str::FromStr, sync::Arc};

use crate::{GameId, InvitationId, PlayerId, TournamentId, UnknownCode, game::GameState};

/// The result of a change, which is published once the change is committed.
#[derive(Clone, Debug)]
pub enum Event {
    GameStarted(Arc<GameState>),
    GameChanged(Arc<GameState>),
    GameEnded(Arc<GameState>),
    /// Zen's turn has gone unanswered, and this node takes it over.
    ZenTurnClaimed(Arc<GameState>),
    /// A player's name, rating, games, seek, invitation or sign-ins changed. Readers ask how.
    PlayerChanged(PlayerId),
    /// Something that the player would want to hear of with no page open.
    Notify(PlayerId, Notification),
}

/// What a player who has asked for notifications is told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notification {
    /// A friend waits on the player's invitation or challenge.
    InvitationOpened {
        invitation: InvitationId,
        friend: String,
    },
    Challenged {
        invitation: InvitationId,
        from: String,
        computer: bool,
    },
    /// The player's game in a tournament has started.
    RoundBegun {
        tournament: TournamentId,
        name: String,
        is_weekly: bool,
        game: GameId,
    },
    /// The weekly tournament, which the player has joined, is about to begin.
    WeeklySoon {
        tournament: TournamentId,
    },
}

/// What one player of a game says to the other. There is no free text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Greeting(Phrase),
    Reaction(Emoji),
}

impl Remark {
    /// A code that tells it from every other remark.
    pub fn code(self) -> String {
        match self {
            Remark::Greeting(phrase) => phrase.code().to_owned(),
            Remark::Reaction(emoji) => format!(":{}", emoji.code()),
        }
    }
}

impl FromStr for Remark {
    type Err = UnknownCode;

    fn from_str(code: &str) -> Result<Remark, UnknownCode> {
        match code.strip_prefix(':') {
            Some(emoji) => emoji.parse().map(Remark::Reaction),
            None => code.parse().map(Remark::Greeting),
        }
    }
}

coded_enum! {
    /// A reaction. None of them can mock.
    pub enum Emoji {
        ThumbsUp = "thumbs-up",
        Clap = "clap",
        Smile = "smile",
        Wow = "wow",
        Sad = "sad",
        Thanks = "thanks",
    }
}

coded_enum! {
    /// A greeting. Each reader's page words it in their own language.
    pub enum Phrase {
        Hello = "hello",
        GoodLuck = "good-luck",
        NiceMove = "nice-move",
        Oops = "oops",
        Thanks = "thanks",
        GoodGame = "good-game",
    }
}
