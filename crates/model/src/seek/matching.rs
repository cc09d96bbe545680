//! Which seeks fit, which goes first, and the question that a busy player is asked.

use std::time::Duration;

use sholo_guti_rules::{Minutes, STARTING_RATING};

use super::Seek;
use crate::{
    PlayerId,
    game::{Origin, Terms},
    time::ServiceTime,
};

/// How long a busy player has to say yes.
const ANSWER_WITHIN: Duration = Duration::from_secs(20);

/// A seek that was first passed over this long ago goes before any nearer rating.
const PASSED_OVER_FOR: Duration = Duration::from_secs(10);

/// A game that two seeks will start once neither player is still to say yes. Each seek holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub opponent: PlayerId,
    pub minutes: Minutes,
    pub rated: bool,
    pub answer_by: ServiceTime,
}

impl Seek {
    /// The terms of a game with another seek's player, if the two fit.
    pub fn terms_with(self, other: Seek) -> Option<Terms> {
        let minutes = match (self.wish.any_clock, other.wish.any_clock) {
            (true, true) if self.queued < other.queued => self.wish.minutes,
            (true, _) => other.wish.minutes,
            (false, true) => self.wish.minutes,
            (false, false) => Some(self.wish.minutes).filter(|&it| it == other.wish.minutes)?,
        };
        let rated = self.rating.is_some() && other.rating.is_some();
        let fits = self.player != other.player && (rated || self.wish.casual && other.wish.casual);
        fits.then_some(Terms { minutes, rated, origin: Origin::Seek })
    }

    /// Whether a game between the two may start with nobody asked.
    pub fn is_ready_for(self, other: Seek) -> bool {
        !self.wish.ask_first && !other.wish.ask_first
    }

    /// The seek's question, if it still stands on both sides.
    pub fn open_question(self, stored: &[Seek], now: ServiceTime) -> Option<Question> {
        let question = self.question.filter(|it| it.answer_by > now)?;
        let other = *stored.iter().find(|it| it.player == question.opponent)?;
        let stands = other.is_alive(now)
            && other.question.is_some_and(|it| it.opponent == self.player)
            && self.terms_with(other).is_some();
        stands.then_some(question)
    }

    /// The seeks that this one can meet now, the first choice first, with their games' terms.
    ///
    /// Two who are ready always meet, so that nobody waits for another's answer when they could
    /// play. Nobody is asked two questions at once.
    pub fn matches(self, stored: &[Seek], now: ServiceTime) -> Vec<(Seek, Terms)> {
        let asked = self.open_question(stored, now).map(|it| it.opponent);
        let can_meet = |other: &Seek| {
            let are_free = || asked.is_none() && other.open_question(stored, now).is_none();
            self.is_alive(now) && other.is_alive(now) && (self.is_ready_for(*other) || are_free())
        };
        let others = stored.iter().copied().filter(can_meet);
        let mut found: Vec<_> = others.filter_map(|it| Some((it, self.terms_with(it)?))).collect();
        let rating = |seek: Seek| seek.rating.unwrap_or(STARTING_RATING.into());
        found.sort_by_key(|&(other, _)| {
            let is_due = other.passed_over.is_some_and(|at| at + PASSED_OVER_FOR <= now);
            let distance = (!is_due).then(|| rating(self).abs_diff(rating(other)));
            let is_new = asked != Some(other.player);
            (is_new, other.wish.ask_first, distance, other.queued, other.player)
        });
        found
    }

    /// The seek with the question of a game against `other`.
    pub fn asking(
        self,
        other: Seek,
        Terms { minutes, rated, .. }: Terms,
        now: ServiceTime,
    ) -> Seek {
        let answer_by = now + ANSWER_WITHIN;
        Seek {
            question: Some(Question { opponent: other.player, minutes, rated, answer_by }),
            ..self
        }
    }

    /// The seek after `chosen` went before it, if that is the first time that a later one has.
    pub fn passed_over_for(self, chosen: Seek, now: ServiceTime) -> Option<Seek> {
        let is_first_time = self.passed_over.is_none() && self.queued <= chosen.queued;
        is_first_time.then_some(Seek { passed_over: Some(now), ..self })
    }
}
