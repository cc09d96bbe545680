//! When a tournament's next round starts, and when the tournament ends.

use std::time::Duration;

use super::{Round, Stage, Tournament, Venue};
use crate::{
    Refusal,
    time::{Moment, ServiceTime, WallTime},
};

/// The warning that players get of a round which they did not know was coming.
const COUNTDOWN: Duration = Duration::from_secs(5);

const LONGEST_BREAK: Duration = Duration::from_hours(1);

const RETRY_AFTER: Duration = Duration::from_secs(30);

/// How long before the weekly tournament its players are reminded.
const REMINDER: Duration = Duration::from_mins(10);

/// How long the weekly tournament waits for enough players. It has no organiser to end it.
const WEEKLY_PATIENCE: Duration = Duration::from_mins(15);

/// A tournament in which nothing has happened for this long is ended.
pub const FORGOTTEN_AFTER: Duration = Duration::from_hours(60 * 24);

/// A week, and a day for a change of summer time. An alarm beyond that was set by a wrong clock.
pub const FURTHEST_ALARM: Duration = Duration::from_hours(8 * 24);

/// What the next round waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The games in progress, or the organiser's word.
    Idle,
    Countdown(ServiceTime),
    /// Somebody to join or come back, since it was due and could not be paired.
    ShortOfPlayers,
    /// Another try at this time, since it was due during a planned stop or a player's other game.
    PutOff(ServiceTime),
    Finished,
}

impl Phase {
    /// The time until the next round, if it is counted down. The weekly tournament's first is,
    /// from its reminder on.
    pub fn time_left(
        self,
        stage: Option<Stage>,
        held_at: WallTime,
        now: Moment,
    ) -> Option<Duration> {
        match (self, stage) {
            (Phase::Countdown(at), _) => Some(at.since(now.service)),
            (Phase::Idle, Some(Stage::Reminded)) => Some(held_at.since(now.wall)),
            _ => None,
        }
    }
}

/// Something that has fallen due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    Remind,
    /// The weekly tournament counts down, and the next one is made.
    Begin,
    /// The server was off at the weekly tournament's hour, or its clock has jumped.
    Move,
    GiveUp,
}

/// What the organiser changes. Whatever is `None` stays.
#[derive(Clone, Copy, Default)]
pub struct Rescheduling {
    pub rounds: Option<usize>,
    pub break_length: Option<Option<Duration>>,
    pub is_paused: Option<bool>,
}

/// The break that the organiser asks for. Zero stands for none.
pub fn check_break(asked: Duration) -> Result<Option<Duration>, Refusal> {
    match asked {
        Duration::ZERO => Ok(None),
        _ if (COUNTDOWN..=LONGEST_BREAK).contains(&asked) => Ok(Some(asked)),
        _ => Err(Refusal::BreakLength),
    }
}

impl Tournament {
    pub fn is_between_rounds(&self) -> bool {
        self.rounds.last().is_none_or(Round::is_over)
    }

    /// Whether the next round is to be tried by itself now.
    pub fn is_round_due(&self, now: ServiceTime) -> bool {
        matches!(self.phase, Phase::Countdown(at) | Phase::PutOff(at) if at <= now)
    }

    /// Refuses unless `round` can start now. Returns false if it has started already.
    pub fn check_next_round(&self, round: usize) -> Result<bool, Refusal> {
        if (1..=self.rounds.len()).contains(&round) {
            return Ok(false);
        }
        self.check_unfinished()?;
        if round != self.rounds.len() + 1 {
            return Err(Refusal::WrongRound(self.rounds.len() + 1));
        }
        if self.is_between_rounds() { Ok(true) } else { Err(Refusal::RoundInProgress) }
    }

    /// Has the next round start in a few seconds, unless it is due sooner.
    pub fn count_down(&mut self, now: Moment) {
        let soon = now.service + COUNTDOWN;
        if !matches!(self.phase, Phase::Countdown(at) if at <= soon) {
            self.phase = Phase::Countdown(soon);
        }
    }

    /// Puts off a round that was due and cannot be paired. It is tried again if the cause will
    /// pass unannounced, as another game or a planned stop does.
    pub fn put_off_round(&mut self, will_pass: bool, now: Moment) {
        let retry = Phase::PutOff(now.service + RETRY_AFTER);
        self.phase = if will_pass { retry } else { Phase::ShortOfPlayers };
    }

    /// Whether a round fell due, and could not be started.
    pub fn is_held_up(&self) -> bool {
        matches!(self.phase, Phase::ShortOfPlayers | Phase::PutOff(_))
    }

    pub(super) fn player_came(&mut self, now: Moment) {
        if self.is_held_up() {
            self.count_down(now);
        }
    }

    /// Does what follows a round that is over: the end, or the break before the next.
    pub fn move_on(&mut self, now: Moment) {
        if self.rounds.is_empty() || !self.is_between_rounds() {
            return;
        }
        if self.rounds.len() >= self.planned_rounds() {
            self.finish();
        } else if let (Phase::Idle, Some(length)) = (self.phase, self.settings.break_length)
            && !self.is_paused
        {
            self.phase = Phase::Countdown(now.service + length);
        }
    }

    pub fn reschedule(&mut self, to: Rescheduling, now: Moment) -> Result<(), Refusal> {
        self.check_unfinished()?;
        let rounds = self.settings.system.check_rounds(to.rounds, self.rounds.len())?;
        self.settings.rounds = rounds.or(self.settings.rounds);
        let old_break = self.settings.break_length;
        self.settings.break_length = to.break_length.unwrap_or(old_break);
        if self.settings.break_length.is_some() {
            self.check_venue(Venue::Online)?;
        }
        self.is_paused = to.is_paused.unwrap_or(self.is_paused);
        self.phase = match (to.is_paused, self.phase) {
            (Some(true), _) => Phase::Idle,
            (_, Phase::Countdown(_)) if self.settings.break_length != old_break => Phase::Idle,
            (_, phase) => phase,
        };
        self.move_on(now);
        Ok(())
    }

    /// Ends the tournament as it stands. Games in progress go on, and do not count in it.
    pub fn finish(&mut self) {
        (self.phase, self.is_paused, self.code) = (Phase::Finished, false, None);
        self.participants.iter_mut().for_each(|it| it.pass = None);
    }

    /// How long it waits for something to happen.
    pub(super) fn patience(&self) -> Duration {
        match (self.phase, self.stage()) {
            (Phase::ShortOfPlayers, Some(_)) => WEEKLY_PATIENCE,
            _ => FORGOTTEN_AFTER,
        }
    }

    /// The next alarm of a weekly tournament that has not begun, and its time.
    pub fn alarm(&self) -> Option<(Alarm, WallTime)> {
        match (self.phase, self.stage()?) {
            (Phase::Finished, _) | (_, Stage::Begun) => None,
            (_, Stage::Announced) => Some((Alarm::Remind, self.held_at - REMINDER)),
            (_, Stage::Reminded) => Some((Alarm::Begin, self.held_at - COUNTDOWN)),
        }
    }

    fn due_alarm(&self, now: Moment) -> Option<Alarm> {
        let Some((alarm, at)) = self.alarm() else {
            let is_forgotten = self.phase != Phase::Finished && self.deadline <= now.service;
            return is_forgotten.then_some(Alarm::GiveUp);
        };
        if self.held_at + WEEKLY_PATIENCE < now.wall || at > now.wall + FURTHEST_ALARM {
            Some(Alarm::Move)
        } else {
            (at <= now.wall).then_some(alarm)
        }
    }

    /// Acts on the alarm that is due, and returns it.
    pub fn ring(&mut self, now: Moment) -> Option<Alarm> {
        let alarm = self.due_alarm(now)?;
        match (alarm, &mut self.weekly) {
            (Alarm::Remind, Some(weekly)) => weekly.stage = Stage::Reminded,
            (Alarm::Begin, Some(weekly)) => {
                weekly.stage = Stage::Begun;
                self.count_down(now);
            }
            (Alarm::Move, Some(this)) => {
                let weekly = this.weekly.clone();
                self.move_to(weekly, now.wall);
            }
            _ => self.finish(),
        }
        Some(alarm)
    }
}
