//! A tournament as it is sent.

use serde::{Deserialize, Serialize};
use sholo_guti_model::{
    GameId, PlayerId,
    player::Role,
    time::{Moment, millis},
    tournament::{self as model, Status},
};
use utoipa::{IntoParams, ToSchema};

use super::{BoardResult, Minutes, ParticipantStatus, System, Venue, coded::TournamentState};
use crate::tournaments::Snapshot;

/// Its page is `/tournament/{id}`.
#[derive(Serialize, ToSchema)]
pub struct Tournament {
    id: String,
    /// Differs after every change.
    version: i64,
    name: String,
    state: TournamentState,
    system: System,
    venue: Venue,
    /// The id of the class that alone can see it.
    #[schema(required)]
    class: Option<String>,
    minutes: Minutes,
    rated: bool,
    listed: bool,
    /// Whether it is the site's weekly tournament, which has no organiser.
    weekly: bool,
    #[schema(required)]
    organiser: Option<String>,
    /// It is there only if the organiser is a bot.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    organiser_computer: bool,
    /// The seven digits that lead to it, until it is finished. One on boards has none, nor has a class's.
    #[schema(required)]
    code: Option<String>,
    /// When its first round began, or the weekly one's will. Until then, when it was made.
    #[schema(format = DateTime)]
    held_at: String,
    /// How many rounds there are to be. It may follow the field until the first.
    planned_rounds: usize,
    /// The most rounds of a Swiss that can surely be paired, if all who are in stay.
    sure_rounds: usize,
    rounds_started: usize,
    /// Whether it finished before all its rounds had their results.
    ended_early: bool,
    /// Whether it keeps the tie-breaks of an earlier release, in which an unplayed round adds nothing.
    old_tie_breaks: bool,
    /// How many games of the latest round have no result.
    games_in_progress: usize,
    /// The break after which a round starts by itself.
    #[schema(required)]
    break_seconds: Option<u64>,
    paused: bool,
    /// Whether a round is due and waits for somebody to join, come back or end another game, or
    /// for a planned stop to pass.
    short_of_players: bool,
    /// The time until the next round, if that is being counted down.
    #[schema(required)]
    next_round_ms: Option<i64>,
    /// How many lines the whole standings have.
    players: usize,
    /// How many of them have neither withdrawn nor been removed.
    still_in: usize,
    /// The rounds that have started, in order.
    rounds: Vec<Round>,
    standings: Vec<Standing>,
    you: You,
}

#[derive(Serialize, ToSchema)]
struct Round {
    /// From 1.
    number: usize,
    /// The boards that have a game, or on real boards all of them. The top one is first.
    pairings: Vec<Board>,
    /// The boards of a round robin that have no game, since a player was away or had left.
    walkovers: Vec<Board>,
    /// How many boards the whole round has.
    boards: usize,
    /// The name of whoever was left over.
    #[schema(required)]
    bye: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Board {
    /// From 1.
    board: usize,
    /// A name, as in the standings.
    soldiers: String,
    t3rminators: String,
    #[schema(required)]
    game: Option<String>,
    /// What counts in the standings. It is null while the game is in progress.
    #[schema(required)]
    result: Option<BoardResult>,
    /// Whether the organiser set the result.
    corrected: bool,
}

#[derive(Serialize, ToSchema)]
#[schema(as = TournamentStanding)]
struct Standing {
    /// Those whom no tie-break separates share one.
    rank: usize,
    /// The name that they typed for this tournament, or else their own.
    name: String,
    points: f64,
    /// It is 0 in a round robin.
    buchholz: f64,
    sonneborn_berger: f64,
    /// Their points against those who are level on all three, if all those have met.
    #[schema(required)]
    head_to_head: Option<f64>,
    /// The games that they really played.
    played: usize,
    /// False if they left a round robin before half their games. Their results then count for nobody.
    counted: bool,
    /// Whether they were removed, and so come last.
    disqualified: bool,
    /// Tells one participant from another, whatever their names.
    number: usize,
    status: ParticipantStatus,
    /// Whether the name is an account's own, and so has a profile.
    account: bool,
    guest: bool,
    /// Whether the account has since become a bot.
    computer: bool,
    /// Whether they finished among the first three, with a game played and something scored.
    podium: bool,
}

/// What concerns whoever asks.
#[derive(Serialize, ToSchema)]
struct You {
    organiser: bool,
    /// Null if you have never joined.
    #[schema(required)]
    status: Option<ParticipantStatus>,
    #[schema(required)]
    standing: Option<Standing>,
    /// Your board in the latest round.
    #[schema(required)]
    board: Option<Board>,
    /// Whether you have the latest round's bye.
    bye: bool,
    /// For the organiser, those who were removed before they were paired, and so have no standing.
    removed: Vec<RemovedParticipant>,
}

#[derive(Serialize, ToSchema)]
struct RemovedParticipant {
    number: usize,
    name: String,
}

/// The part of a tournament that is asked for. By default it is all.
#[derive(Clone, Copy, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Window {
    /// List only this round, or the latest if it has not started.
    #[param(nullable = false, format = Int64, maximum = 4294967295_u32)]
    pub round: Option<u32>,
    /// List only so many lines of the standings, and so many boards of a round.
    #[param(nullable = false, format = Int64, maximum = 4294967295_u32)]
    pub rows: Option<u32>,
}

/// A tournament's game, as the tournament shows it.
#[derive(Serialize, ToSchema)]
pub struct TournamentGame {
    /// From 1.
    round: usize,
    board: Board,
}

impl TournamentGame {
    pub fn of(it: &model::Tournament, game: GameId) -> Option<TournamentGame> {
        (1..).zip(&it.rounds).find_map(|(round, model::Round { boards, .. })| {
            let board = (1..).zip(boards).find(|(_, board)| board.game == Some(game))?;
            Some(TournamentGame { round, board: Board::of(it, board) })
        })
    }
}

impl Tournament {
    pub fn of(
        snapshot: &Snapshot,
        window: Window,
        reader: Option<PlayerId>,
        now: Moment,
    ) -> Tournament {
        let Snapshot { tournament: it, standings, .. } = snapshot;
        let rows = window.rows.map_or(usize::MAX, |rows| rows as usize);
        let only = window.round.map(|round| (round as usize).min(it.rounds.len()));
        let rounds = (1..).zip(&it.rounds).filter(|&(at, _)| only.is_none_or(|only| only == at));
        let latest = it.rounds.last().map_or(&[][..], |round| &round.boards);
        Tournament {
            id: it.id.to_string(),
            version: it.version,
            name: it.settings.name.clone(),
            state: TournamentState(it.state()),
            system: System(it.settings.system),
            venue: Venue(it.settings.venue),
            class: it.settings.class.map(|id| id.to_string()),
            minutes: it.settings.minutes.into(),
            rated: it.settings.rated,
            listed: it.is_listed,
            weekly: it.weekly.is_some(),
            organiser: it.organiser.as_ref().map(|organiser| organiser.name.clone()),
            organiser_computer: it.organiser.as_ref().is_some_and(|organiser| organiser.is_bot),
            code: it.code.map(|code| code.to_string()),
            held_at: it.held_at.to_string(),
            planned_rounds: it.planned_rounds(),
            sure_rounds: it.sure_rounds(),
            rounds_started: it.rounds.len(),
            ended_early: it.has_ended_early(),
            old_tie_breaks: it.has_old_tie_breaks,
            games_in_progress: latest.iter().filter(|board| board.result().is_none()).count(),
            break_seconds: it.settings.break_length.map(|length| length.as_secs()),
            paused: it.is_paused,
            short_of_players: it.is_held_up(),
            next_round_ms: it.phase.time_left(it.stage(), it.held_at, now).map(millis),
            players: standings.len(),
            still_in: it.still_in(),
            rounds: rounds.map(|(number, round)| Round::of(it, number, round, rows)).collect(),
            standings: standings.iter().take(rows).map(|line| Standing::of(it, line)).collect(),
            you: You::of(snapshot, reader),
        }
    }
}

impl Round {
    fn of(it: &model::Tournament, number: usize, round: &model::Round, rows: usize) -> Round {
        let boards = (1..).zip(&round.boards).take(rows).map(|board| Board::of(it, board));
        let (pairings, walkovers) =
            boards.partition(|board| board.game.is_some() || !it.has_games());
        let bye = round.bye.map(|number| it.participants[number].name().to_owned());
        Round { number, pairings, walkovers, boards: round.boards.len(), bye }
    }
}

impl Board {
    fn of(it: &model::Tournament, (number, board): (usize, &model::Board)) -> Board {
        let [soldiers, t3rminators] = board.players.map(|at| it.participants[at].name().to_owned());
        Board {
            board: number,
            soldiers,
            t3rminators,
            game: board.game.map(|id| id.to_string()),
            result: board.result().map(BoardResult),
            corrected: board.correction.is_some(),
        }
    }
}

impl Standing {
    fn of(it: &model::Tournament, standing: &model::Standing) -> Standing {
        let (participant, halved) = (&it.participants[standing.number], |n: i64| n as f64 / 2.0);
        Standing {
            rank: standing.rank,
            name: participant.name().to_owned(),
            points: halved(standing.half_points),
            buchholz: halved(standing.buchholz),
            sonneborn_berger: halved(standing.sonneborn_berger) / 2.0,
            head_to_head: standing.head_to_head.map(halved),
            played: standing.played,
            counted: standing.is_counted,
            disqualified: participant.status == Status::Removed,
            number: standing.number,
            status: ParticipantStatus(participant.status),
            account: participant.role == Role::Account && participant.alias.is_none(),
            guest: participant.is_guest() && it.has_games(),
            computer: participant.is_bot,
            podium: standing.is_on_podium,
        }
    }
}

impl You {
    fn of(Snapshot { tournament: it, standings, .. }: &Snapshot, reader: Option<PlayerId>) -> You {
        let (number, latest) = (reader.and_then(|id| it.number_of(id)), it.rounds.last());
        let is_own =
            |(_, board): &(usize, &model::Board)| board.players.map(Some).contains(&number);
        let board = latest.and_then(|round| (1..).zip(&round.boards).find(is_own));
        let standing = standings.iter().find(|line| Some(line.number) == number);
        let organiser = reader.is_some_and(|id| it.is_organised_by(id));
        let removed = if organiser { it.removed_unpaired() } else { Vec::new() };
        let named = |number: usize| RemovedParticipant {
            number,
            name: it.participants[number].name().to_owned(),
        };
        You {
            organiser,
            removed: removed.into_iter().map(named).collect(),
            status: number.map(|number| ParticipantStatus(it.participants[number].status)),
            standing: standing.map(|line| Standing::of(it, line)),
            board: board.map(|board| Board::of(it, board)),
            bye: number.is_some() && latest.is_some_and(|round| round.bye == number),
        }
    }
}

/// A tournament in a list.
#[derive(Serialize, ToSchema)]
pub struct TournamentSummary {
    id: String,
    name: String,
    state: TournamentState,
    system: System,
    venue: Venue,
    minutes: Minutes,
    rated: bool,
    weekly: bool,
    #[schema(format = DateTime)]
    held_at: String,
    /// How many lines its standings have.
    players: i64,
    /// In a list of your own, whether you organise it.
    organiser: bool,
    /// In a list of your own, the name that you typed for it.
    #[schema(required)]
    alias: Option<String>,
}

impl From<model::Summary> for TournamentSummary {
    fn from(it: model::Summary) -> TournamentSummary {
        TournamentSummary {
            id: it.id.to_string(),
            name: it.settings.name,
            state: TournamentState(it.state),
            system: System(it.settings.system),
            venue: Venue(it.settings.venue),
            minutes: it.settings.minutes.into(),
            rated: it.settings.rated,
            weekly: it.is_weekly,
            held_at: it.held_at.to_string(),
            players: it.players,
            organiser: it.is_organiser,
            alias: it.alias,
        }
    }
}
