//! Seeks: people who wait for an opponent.

mod matching;
mod queue;
#[cfg(test)]
mod tests;

use std::{collections::HashMap, time::Duration};

use sholo_guti_rules::Minutes;

pub use self::{
    matching::Question,
    queue::{Pairing, Queue, Seeker},
};
use crate::{
    PlayerId, Refusal,
    player::{Player, Role},
    time::ServiceTime,
};

/// A seek lapses this long after it was last renewed.
const SEEK_LIFE: Duration = Duration::from_secs(15);

/// The seek of a player who is online is renewed once it has no more than this left.
const RENEWED_WITHIN: Duration = Duration::from_secs(10);

/// How long a lasting seek waits for its page to come back.
const KEPT_FOR_RELOAD: Duration = Duration::from_secs(30);

/// What a player asks for when they seek.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wish {
    pub minutes: Minutes,
    /// Whether other minutes will do.
    pub any_clock: bool,
    /// Whether an unrated game with a guest will do.
    pub casual: bool,
    /// Whether the player is busy, and must say yes before a game starts.
    pub ask_first: bool,
    /// Whether the seek outlasts the closing of the player's last page.
    pub lasting: bool,
    /// Whether pairing calls off the player's game against Zen.
    pub leave_zen: bool,
}

impl Wish {
    /// Refuses a bot, since whoever seeks is promised a person, a pupil, and a guest
    /// who asks for a rated game.
    pub fn check_for(self, player: &Player) -> Result<(), Refusal> {
        match player.role {
            _ if player.is_bot => Err(Refusal::BotAccount),
            Role::Pupil => Err(Refusal::Pupil),
            Role::Guest if !self.casual => Err(Refusal::AccountNeeded),
            _ => Ok(()),
        }
    }
}

/// One player's wait for an opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seek {
    pub player: PlayerId,
    /// The player's rating now. A guest has none.
    pub rating: Option<i64>,
    pub wish: Wish,
    /// When it joined the queue.
    pub queued: ServiceTime,
    /// When it lapses. Nobody is paired with a lapsed seek, but it can still be renewed.
    pub deadline: ServiceTime,
    /// When a later seek was first chosen before it.
    pub passed_over: Option<ServiceTime>,
    /// The game that it was last found, which waited for a yes. It may have fallen through.
    pub question: Option<Question>,
}

/// What a seek needs from the node that looks at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upkeep {
    Renew,
    /// Its question has fallen through, so it looks for somebody else.
    Resume,
    Remove,
}

impl Seek {
    /// A seek as it is posted. It keeps the place of the player's earlier one for the same clocks.
    pub fn new(player: &Player, wish: Wish, stored: &[Seek], now: ServiceTime) -> Seek {
        let clocks = |wish: Wish| (wish.minutes, wish.any_clock);
        let earlier =
            stored.iter().find(|it| it.player == player.id && clocks(it.wish) == clocks(wish));
        Seek {
            player: player.id,
            rating: player.rating,
            wish,
            queued: earlier.map_or(now, |earlier| earlier.queued),
            deadline: now + SEEK_LIFE,
            passed_over: earlier.and_then(|earlier| earlier.passed_over),
            question: earlier.and_then(|earlier| earlier.question),
        }
    }

    pub fn renewed(self, now: ServiceTime) -> Seek {
        Seek { deadline: self.deadline.max(now + SEEK_LIFE), ..self }
    }

    /// The seek after its player's last page has closed. A lasting one starts no game unasked.
    pub fn left(self, now: ServiceTime) -> Seek {
        if self.wish.lasting {
            let wish = Wish { ask_first: true, ..self.wish };
            Seek { wish, deadline: now + KEPT_FOR_RELOAD, ..self }
        } else {
            Seek { deadline: self.deadline.min(now), ..self }
        }
    }

    pub fn is_alive(self, now: ServiceTime) -> bool {
        self.deadline > now && !self.has_missed_question(now)
    }

    /// What is due now. `grace` is how long a lapsed seek is kept for another node to renew.
    pub fn upkeep(
        self,
        stored: &[Seek],
        is_online: bool,
        grace: Duration,
        now: ServiceTime,
    ) -> Option<Upkeep> {
        if self.deadline + grace <= now || self.has_missed_question(now) {
            Some(Upkeep::Remove)
        } else if is_online && self.deadline <= now + RENEWED_WITHIN {
            Some(Upkeep::Renew)
        } else {
            let fell_through = self.question != self.open_question(stored, now);
            (fell_through && self.is_alive(now)).then_some(Upkeep::Resume)
        }
    }

    fn has_missed_question(self, now: ServiceTime) -> bool {
        self.wish.ask_first && self.question.is_some_and(|it| it.answer_by <= now)
    }
}

/// How many seek each clock, in the order of `Minutes::ALL`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waiting(pub [i64; 4]);

/// Which account seeks which clock. Guests are left out, since a plain seek never meets one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seekers(HashMap<PlayerId, Minutes>);

impl Seekers {
    pub fn at(seeks: &[Seek], now: ServiceTime) -> Seekers {
        let alive = seeks.iter().filter(|seek| seek.is_alive(now) && seek.rating.is_some());
        Seekers(alive.map(|seek| (seek.player, seek.wish.minutes)).collect())
    }

    /// Counts everybody but the reader, whose own seek would look like an opponent.
    pub fn count_without(&self, reader: Option<PlayerId>) -> Waiting {
        let others = || self.0.iter().filter(|&(&player, _)| Some(player) != reader);
        Waiting(Minutes::ALL.map(|clock| others().filter(|&(_, &m)| m == clock).count() as i64))
    }
}
