//! What the database holds, read with none of the server's code.

mod reading;
mod tournaments;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use self::tournaments::{Board, Tournament, Tournaments};

#[derive(Default)]
pub struct Stored {
    /// Every game, the oldest first.
    pub games: Vec<Game>,
    pub players: Vec<Player>,
    /// Each player with a game that is marked as their live one.
    pub live_games: Vec<(i64, String)>,
    /// The side that was played in each game from a device, by its owner and key.
    pub own_games: BTreeMap<(i64, String), String>,
    /// Each player has one at most.
    pub studies: BTreeMap<i64, Study>,
    pub seeks: Vec<Seek>,
    pub invitations: Vec<Invitation>,
    pub relations: Vec<Relation>,
    pub tournaments: Tournaments,
    /// Each class with each of its teachers.
    pub teachers: Vec<(String, i64)>,
    /// The week by the wall clock.
    pub week: i64,
    /// The leaderboards of the weeks, by player and week.
    pub weeks: BTreeMap<(i64, i64), Tally>,
    /// Deleted players with the names that they had.
    pub held_names: Vec<(i64, String)>,
    /// The tallies of ranks and live games, by kind and key.
    pub tallies: BTreeMap<(String, i64), i64>,
    /// Each pair's decided games since `pair_window`, and the first player's wins.
    pub pairs: BTreeMap<[i64; 2], [i64; 2]>,
    pub pair_window: i64,
}

#[derive(Clone, Debug, Hash, PartialEq)]
pub struct Study {
    pub stamps: Vec<String>,
    pub record: String,
    pub is_shared: bool,
}

/// What some games add up to.
#[derive(Debug, Default, PartialEq)]
pub struct Tally {
    pub points: i64,
    /// Wins, draws and losses.
    pub results: [i64; 3],
}

#[derive(Debug)]
pub struct Seek {
    pub player: i64,
    pub wish: Wish,
    /// Whether it has not lapsed.
    pub is_alive: bool,
    /// Whether an opponent has been found, and somebody is yet to say yes.
    pub has_question: bool,
}

/// What a seek asks for. The fields are named as in its request.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub struct Wish {
    pub minutes: i64,
    pub any_clock: bool,
    pub casual: bool,
    pub ask_first: bool,
    pub lasting: bool,
}

#[derive(Debug)]
pub struct Invitation {
    pub id: String,
    pub host: i64,
    /// Whom it challenges.
    pub to: Option<i64>,
    pub wants_rated: bool,
    pub is_declined: bool,
    is_host_ready: bool,
    is_friend_ready: bool,
    pub game: Option<String>,
}

impl Invitation {
    pub fn is_open(&self) -> bool {
        self.game.is_none() && !self.is_declined
    }

    /// Whether the other side is ready.
    pub fn is_waiting_for(&self, player: i64) -> bool {
        let is_awaited = if player == self.host {
            self.is_friend_ready
        } else {
            self.is_host_ready && self.to.is_none_or(|to| to == player)
        };
        self.is_open() && is_awaited
    }
}

/// What stands between two players, as the first sees it.
#[derive(Debug)]
pub struct Relation {
    pub players: [i64; 2],
    stance: Option<String>,
    pub score: [i64; 3],
    pub have_played: bool,
}

/// A result, as its place in a count of wins, draws and losses.
#[derive(Clone, Copy)]
pub enum GameResult {
    Win,
    Draw,
    Loss,
}

#[derive(Debug, Hash)]
pub struct Game {
    pub id: String,
    pub version: i64,
    pub started_at: i64,
    pub origin: String,
    pub minutes: i64,
    pub rated: bool,
    /// The ratings that its seats show.
    pub ratings: [Option<i64>; 2],
    pub is_voided: bool,
    pub counted_week: Option<i64>,
    /// The game that followed it.
    pub rematch: Option<String>,
    pub rematch_offered_to: Option<i64>,
    /// The Soldiers' player and the T3rminators'. Zen has no id.
    pub players: [Option<i64>; 2],
    pub moves: Vec<String>,
    pub winner: Option<String>,
    pub reason: Option<String>,
    /// The side whose act or clock ended it.
    pub ended_by: Option<String>,
}

#[derive(Debug)]
pub struct Player {
    pub id: i64,
    pub name: String,
    pub is_deleted: bool,
    pub is_pupil: bool,
    pub class: Option<String>,
    pub is_banned: bool,
    pub rating: Option<i64>,
    /// Their wins, draws and losses.
    pub counts: [i64; 3],
    pub against_people: [i64; 3],
    pub is_bot: bool,
    pub challenges_from: String,
}

impl Game {
    pub fn is_live(&self) -> bool {
        self.reason.is_none()
    }

    pub fn is_between_people(&self) -> bool {
        self.players.iter().all(Option::is_some)
    }

    pub fn has(&self, player: i64) -> bool {
        self.players.contains(&Some(player))
    }

    /// Each player with their opponent. A game against Zen has none.
    pub fn pairs(&self) -> impl Iterator<Item = [i64; 2]> {
        let pair = self.players[0].zip(self.players[1]);
        pair.into_iter().flat_map(|(one, other)| [[one, other], [other, one]])
    }

    /// A live, abandoned or voided game has none.
    pub fn result_of(&self, player: i64) -> Option<GameResult> {
        let side = if self.players[0] == Some(player) { "soldiers" } else { "t3rminators" };
        match (self.winner.as_deref(), self.reason.as_deref()) {
            _ if self.is_voided => None,
            (Some(winner), _) if winner == side => Some(GameResult::Win),
            (Some(_), _) => Some(GameResult::Loss),
            (None, Some("forty-turns")) => Some(GameResult::Draw),
            (None, _) => None,
        }
    }
}

impl Stored {
    pub fn named(&self, name: &str) -> Option<&Player> {
        self.players.iter().find(|player| player.name == name)
    }

    pub fn player(&self, id: i64) -> &Player {
        self.players.iter().find(|player| player.id == id).expect("a row names a missing player")
    }

    pub fn players_of(&self, game: &Game) -> impl Iterator<Item = &Player> {
        game.players.into_iter().flatten().map(|id| self.player(id))
    }

    pub fn seek_of(&self, player: i64) -> Option<&Seek> {
        self.seeks.iter().find(|seek| seek.player == player)
    }

    pub fn follows(&self, [player, other]: [i64; 2]) -> bool {
        self.with_stance(player, "follows").any(|followed| followed == other)
    }

    pub fn blocked_by(&self, player: i64) -> impl Iterator<Item = i64> {
        self.with_stance(player, "blocks")
    }

    /// Whether either has blocked the other.
    pub fn is_blocked(&self, [one, other]: [i64; 2]) -> bool {
        self.blocked_by(one).any(|it| it == other) || self.blocked_by(other).any(|it| it == one)
    }

    fn with_stance(&self, player: i64, stance: &str) -> impl Iterator<Item = i64> {
        let theirs = self.relations.iter().filter(move |it| it.players[0] == player);
        theirs.filter(move |it| it.stance.as_deref() == Some(stance)).map(|it| it.players[1])
    }

    pub fn games_of(&self, player: i64) -> impl DoubleEndedIterator<Item = &Game> {
        self.games.iter().filter(move |game| game.has(player))
    }
}
