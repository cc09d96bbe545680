//! The rows of a tournament's three tables.

use std::time::Duration;

use sholo_guti_model::{
    ClassId, GameId, PlayerId, TournamentId, UnknownCode,
    codes::JoinCode,
    time::{ServiceTime, WallTime},
    tournament::{
        Board, BoardResult, Phase, Settings, Stage, Status, System, Tournament, Venue, Weekly,
    },
};
use sholo_guti_rules::Minutes;

use crate::{connection::unreadable, rows::row};

row! {
    pub(super) struct TournamentRow in "tournaments" by "id" {
        id: TournamentId,
        version: i64,
        name: String,
        organiser_id: Option<PlayerId>,
        system: System,
        venue: Venue,
        class_id: Option<ClassId>,
        minutes: Minutes,
        rated: bool,
        planned_rounds: Option<usize>,
        rounds_started: usize,
        break_ms: Option<usize>,
        weekly: Option<Weekly>,
        weekly_stage: Option<Stage>,
        listed: bool,
        code: Option<JoinCode>,
        held_at: WallTime,
        times_moved: i64,
        deadline: ServiceTime,
        phase: String,
        paused: bool,
        old_tie_breaks: bool,
        /// The lines of its standings.
        players: i64,
        next_round: Option<ServiceTime>,
        alarm_at: Option<WallTime>,
    }
}

row! {
    pub(super) struct ParticipantRow in "participants" by "tournament_id, number" {
        tournament_id: TournamentId,
        number: usize,
        player_id: Option<PlayerId>,
        alias: Option<String>,
        status: Status,
        /// 0, or 1 for a ban, or 2 for good.
        barred: i64,
        slot: Option<usize>,
        roll_call: bool,
        pass_hash: Option<String>,
        pass_expiry: Option<ServiceTime>,
        /// Null until the tournament is over. Then it is the place on the podium, or 0 for none.
        podium: Option<usize>,
    }
}

row! {
    /// Rounds and boards count from 1, and the sides are participants' numbers. Board 0 is the bye.
    pub(super) struct BoardRow in "boards" by "tournament_id, round, board" {
        tournament_id: TournamentId,
        round: usize,
        board: usize,
        soldiers: usize,
        t3rminators: Option<usize>,
        game_id: Option<GameId>,
        played: Option<BoardResult>,
        correction: Option<BoardResult>,
        awaits_roll_call: bool,
    }
}

/// A phase as the columns `phase` and `next_round`.
fn phase_columns(phase: Phase) -> (&'static str, Option<ServiceTime>) {
    match phase {
        Phase::Idle => ("idle", None),
        Phase::Countdown(at) => ("countdown", Some(at)),
        Phase::ShortOfPlayers => ("short-of-players", None),
        Phase::PutOff(at) => ("put-off", Some(at)),
        Phase::Finished => ("finished", None),
    }
}

impl TournamentRow {
    pub fn of(tournament: &Tournament) -> TournamentRow {
        let Tournament { settings, weekly, .. } = tournament;
        let (phase, next_round) = phase_columns(tournament.phase);
        TournamentRow {
            id: tournament.id,
            version: tournament.version,
            name: settings.name.clone(),
            organiser_id: tournament.organiser.as_ref().map(|organiser| organiser.id),
            system: settings.system,
            venue: settings.venue,
            class_id: settings.class,
            minutes: settings.minutes,
            rated: settings.rated,
            planned_rounds: settings.rounds,
            rounds_started: tournament.rounds.len(),
            break_ms: settings.break_length.map(|length| length.as_millis() as usize),
            weekly: weekly.as_ref().map(|occurrence| occurrence.weekly.clone()),
            weekly_stage: tournament.stage(),
            listed: tournament.is_listed,
            code: tournament.code,
            held_at: tournament.held_at,
            times_moved: tournament.times_moved,
            deadline: tournament.deadline,
            phase: phase.into(),
            paused: tournament.is_paused,
            old_tie_breaks: tournament.has_old_tie_breaks,
            players: tournament.shown().len() as i64,
            next_round,
            alarm_at: tournament.alarm().map(|(_, at)| at),
        }
    }

    pub fn phase(&self) -> sqlx::Result<Phase> {
        let timed = [Phase::Countdown, Phase::PutOff]
            .map(|phase| phase(self.next_round.unwrap_or_default()));
        let others = [Phase::Idle, Phase::ShortOfPlayers, Phase::Finished];
        let found =
            timed.into_iter().chain(others).find(|&phase| phase_columns(phase).0 == self.phase);
        found.ok_or_else(|| unreadable(UnknownCode(self.phase.clone())))
    }

    pub fn settings(&self) -> Settings {
        Settings {
            name: self.name.clone(),
            system: self.system,
            venue: self.venue,
            class: self.class_id,
            minutes: self.minutes,
            rated: self.rated,
            rounds: self.planned_rounds,
            break_length: self.break_ms.map(|ms| Duration::from_millis(ms as u64)),
        }
    }
}

impl BoardRow {
    pub fn of(
        (tournament_id, round, number): (TournamentId, usize, usize),
        board: &Board,
    ) -> BoardRow {
        let Board { players: [soldiers, t3rminators], game, played, correction, awaits_roll_call } =
            *board;
        let (board, t3rminators) = (number, Some(t3rminators));
        BoardRow {
            tournament_id,
            round,
            board,
            soldiers,
            t3rminators,
            game_id: game,
            played,
            correction,
            awaits_roll_call,
        }
    }

    pub fn bye(tournament_id: TournamentId, round: usize, soldiers: usize) -> BoardRow {
        let (board, t3rminators, game_id, played, correction, awaits_roll_call) =
            Default::default();
        BoardRow {
            tournament_id,
            round,
            board,
            soldiers,
            t3rminators,
            game_id,
            played,
            correction,
            awaits_roll_call,
        }
    }

    /// The bye has none.
    pub fn to_board(&self) -> Option<Board> {
        let BoardRow { game_id: game, played, correction, awaits_roll_call, .. } = *self;
        Some(Board {
            players: [self.soldiers, self.t3rminators?],
            game,
            played,
            correction,
            awaits_roll_call,
        })
    }
}
