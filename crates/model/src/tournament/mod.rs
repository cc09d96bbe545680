//! A tournament: who is in it, its rounds and results, and every way in which it changes.

mod calendar;
mod csv;
mod entries;
mod participants;
mod passes;
mod plan;
mod record;
mod results;
mod schedule;
mod standings;
#[cfg(test)]
mod tests;
mod tie_breaks;
mod weekly;

use std::time::Duration;

use sholo_guti_rules::Minutes;

pub use self::{
    participants::{Application, Bar, Participant, Status},
    plan::Plan,
    results::{Board, BoardResult, Round},
    schedule::{Alarm, FORGOTTEN_AFTER, FURTHEST_ALARM, Phase, Rescheduling, check_break},
    standings::Standing,
    weekly::{Occurrence, Stage, Weekly, WeeklyFault},
};
use crate::{
    ClassId, GameId, PlayerId, Refusal, TournamentId,
    circle::{Circle, Private, Reader},
    codes::JoinCode,
    game::{Origin, Terms},
    name,
    pairing::{berger, swiss},
    time::{Moment, ServiceTime, WallTime},
};

pub const MOST_SWISS_ROUNDS: usize = 20;

/// How many unfinished tournaments a player may organise, and how many they may be in.
pub const MOST_UNFINISHED: usize = 10;

coded_enum! {
    /// How the players are paired.
    pub enum System {
        Swiss = "swiss",
        RoundRobin = "round-robin",
    }
}

impl System {
    pub fn most_players(self) -> usize {
        match self {
            System::Swiss => 500,
            System::RoundRobin => 32,
        }
    }

    /// The rounds that the organiser asks for, after so many have started. A round robin's table
    /// decides its own.
    pub fn check_rounds(
        self,
        asked: Option<usize>,
        started: usize,
    ) -> Result<Option<usize>, Refusal> {
        let allowed = started.max(1)..=MOST_SWISS_ROUNDS;
        match asked.filter(|_| self == System::Swiss) {
            Some(rounds) if !allowed.contains(&rounds) => {
                Err(Refusal::RoundCount(*allowed.start()))
            }
            rounds => Ok(rounds),
        }
    }
}

coded_enum! {
    /// Where the games are played.
    pub enum Venue {
        Online = "online",
        /// On real boards. The organiser enters the players and the results.
        Boards = "boards",
    }
}

coded_enum! {
    /// How far a tournament has come.
    pub enum State {
        Open = "open",
        Running = "running",
        Finished = "finished",
    }
}

impl State {
    pub fn of(phase: Phase, rounds_started: usize) -> State {
        match (phase, rounds_started) {
            (Phase::Finished, _) => State::Finished,
            (_, 0) => State::Open,
            _ => State::Running,
        }
    }
}

/// What the organiser chooses at the start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub name: String,
    pub system: System,
    pub venue: Venue,
    /// Only this class can see it, and its teachers organise it.
    pub class: Option<ClassId>,
    pub minutes: Minutes,
    pub rated: bool,
    /// The rounds of a Swiss. With none, the field at the first round decides.
    pub rounds: Option<usize>,
    /// The break after which the next round starts by itself. With none, it waits for the organiser.
    pub break_length: Option<Duration>,
}

pub fn check_name(typed: &str) -> Result<String, Refusal> {
    name::line(typed).ok_or(Refusal::TournamentName)
}

impl Settings {
    /// Refuses what does not go together.
    pub fn check(&self) -> Result<(), Refusal> {
        let is_on_boards = self.venue == Venue::Boards;
        let clashes = self.rated && (is_on_boards || self.class.is_some())
            || is_on_boards && self.break_length.is_some();
        if clashes { Err(Refusal::SchoolSettings) } else { Ok(()) }
    }

    /// Who may see it, and play in it.
    pub fn circle(&self) -> Circle {
        self.class.map_or(Circle::Public, Circle::Class)
    }
}

/// Whoever runs a tournament, as they are now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Organiser {
    pub id: PlayerId,
    pub name: String,
    pub is_bot: bool,
}

/// A whole tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub id: TournamentId,
    pub version: i64,
    pub settings: Settings,
    /// The weekly tournament has none.
    pub organiser: Option<Organiser>,
    /// Those of its class.
    pub teachers: Vec<PlayerId>,
    pub weekly: Option<Occurrence>,
    pub is_listed: bool,
    /// It is given up at the end, for another tournament to draw.
    pub code: Option<JoinCode>,
    /// When it was made, and then when its first round began.
    pub held_at: WallTime,
    /// How often that has changed, by which a calendar knows the later event.
    pub times_moved: i64,
    /// It is ended then, unless something happens first.
    pub deadline: ServiceTime,
    pub phase: Phase,
    /// While it is, no round starts by itself. Games in progress go on.
    pub is_paused: bool,
    /// Whether it finished under a release that had other tie-breaks, and so keeps those.
    pub has_old_tie_breaks: bool,
    /// Everybody who has joined. A participant's number is their index here.
    pub participants: Vec<Participant>,
    pub rounds: Vec<Round>,
}

/// A tournament as a list shows it.
#[derive(Clone, Debug)]
pub struct Summary {
    pub id: TournamentId,
    pub settings: Settings,
    pub state: State,
    pub is_weekly: bool,
    pub is_listed: bool,
    pub held_at: WallTime,
    /// The lines of its standings.
    pub players: i64,
    /// Whether the player who asks organises it.
    pub is_organiser: bool,
    /// The name that they typed for it.
    pub alias: Option<String>,
    /// Their place, if it was among the first three.
    pub podium: Option<i64>,
}

/// An unfinished tournament that a player is in, as they are told of it on every page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Participation {
    pub id: TournamentId,
    pub name: String,
    pub is_weekly: bool,
    pub is_absent: bool,
    pub rounds_started: i64,
    /// Their live game in it.
    pub game: Option<GameId>,
    /// The time until the next round, if that is set.
    pub next_round_in: Option<Duration>,
}

impl Private for Tournament {
    const MISSING: Refusal = Refusal::NoSuchTournament;

    fn is_shown_to(&self, reader: &Reader) -> bool {
        reader.sees(self.settings.circle())
    }
}

impl Tournament {
    pub fn new(id: TournamentId, settings: Settings, code: JoinCode, now: WallTime) -> Tournament {
        let is_open_to_all = settings.venue == Venue::Online && settings.class.is_none();
        Tournament {
            id,
            version: 0,
            settings,
            organiser: None,
            teachers: Vec::new(),
            weekly: None,
            is_listed: false,
            code: is_open_to_all.then_some(code),
            held_at: now,
            times_moved: 0,
            deadline: ServiceTime::default(),
            phase: Phase::Idle,
            is_paused: false,
            has_old_tie_breaks: false,
            participants: Vec::new(),
            rounds: Vec::new(),
        }
    }

    pub fn state(&self) -> State {
        State::of(self.phase, self.rounds.len())
    }

    pub fn terms(&self) -> Terms {
        let Settings { minutes, rated, .. } = self.settings;
        Terms { minutes, rated, origin: Origin::Tournament }
    }

    pub fn is_organised_by(&self, player: PlayerId) -> bool {
        self.organiser.as_ref().is_some_and(|organiser| organiser.id == player)
            || self.teachers.contains(&player)
    }

    pub fn check_organiser(&self, player: PlayerId) -> Result<(), Refusal> {
        if self.is_organised_by(player) { Ok(()) } else { Err(Refusal::NotTheOrganiser) }
    }

    fn check_unfinished(&self) -> Result<(), Refusal> {
        if self.phase == Phase::Finished { Err(Refusal::TournamentOver) } else { Ok(()) }
    }

    pub fn check_venue(&self, needed: Venue) -> Result<(), Refusal> {
        match self.settings.venue {
            venue if venue == needed => Ok(()),
            Venue::Online => Err(Refusal::PlayedOnline),
            Venue::Boards => Err(Refusal::PlayedOnBoards),
        }
    }

    /// How many have neither withdrawn nor been removed.
    pub fn still_in(&self) -> usize {
        self.numbers(|place| place.status.is_in()).count()
    }

    /// The most rounds of a Swiss that can surely be paired, if they all stay.
    pub fn sure_rounds(&self) -> usize {
        swiss::sure_rounds(self.still_in()).min(MOST_SWISS_ROUNDS)
    }

    /// Whether it finished before all its rounds had their results.
    pub fn has_ended_early(&self) -> bool {
        self.phase == Phase::Finished
            && (self.rounds.len() < self.planned_rounds() || !self.is_between_rounds())
    }

    /// How many rounds there are to be. Until the first, it may follow the field.
    pub fn planned_rounds(&self) -> usize {
        let players = self.still_in();
        match (self.settings.system, self.settings.rounds) {
            (System::Swiss, rounds) => rounds.unwrap_or_else(|| suggested_rounds(players)),
            (System::RoundRobin, _) if self.rounds.is_empty() => berger::rounds(players.max(2)),
            (System::RoundRobin, _) => berger::rounds(self.table().len()),
        }
    }

    /// Gives the tournament its next version. The time is in it, so that a database which has
    /// gone back does not use a version twice.
    pub fn mark_changed(&mut self, now: Moment) {
        self.version = self.version.saturating_add(1).max(now.wall.0);
        self.deadline = now.service + self.patience();
    }

    /// The players who are told something else of the tournament than they were `before`.
    pub fn concerned_since(&self, before: &Tournament) -> Vec<PlayerId> {
        let news = |it: &Tournament| (it.phase, it.rounds.len(), it.stage(), it.held_at);
        let is_news_to_all =
            news(self) != news(before) || self.settings.name != before.settings.name;
        let mut concerned = Vec::new();
        for (number, now) in self.participants.iter().enumerate() {
            let was = before.participants.get(number);
            if was != Some(now) || is_news_to_all && now.status.is_in() {
                concerned.extend(now.player.into_iter().chain(was.and_then(|it| it.player)));
            }
        }
        concerned
    }

    /// How near it is, if it is the weekly tournament.
    pub fn stage(&self) -> Option<Stage> {
        self.weekly.as_ref().map(|it| it.stage)
    }
}

/// Enough rounds to leave one winner, and one more to sort those behind. A small field gets fewer,
/// since it would run out of opponents.
fn suggested_rounds(players: usize) -> usize {
    let to_find_a_winner = players.next_power_of_two().ilog2() as usize;
    (to_find_a_winner + 1).min(swiss::sure_rounds(players))
}
