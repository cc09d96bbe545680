//! Which challenge or offer of a rematch to answer next. Time is an argument.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use super::views::Me;

/// How long the site counts a player as ready.
const READY_FOR: Duration = Duration::from_secs(8);

const REPEAT_AFTER: Duration = Duration::from_secs(4);

/// For so long the bot is ready for a new challenge unasked, in case its maker is waiting for that.
const NEW_FOR: Duration = Duration::from_secs(15);

/// Somebody's request for a game.
#[derive(Clone, Debug, Hash, PartialEq, Eq)]
pub enum Request {
    /// It holds the invitation's id.
    Challenge(String),
    /// It holds the finished game's id.
    Rematch(String),
}

impl Request {
    /// A POST to it accepts, and a DELETE takes that back.
    pub fn route(&self) -> String {
        match self {
            Request::Challenge(id) => format!("/invitations/{id}/ready"),
            Request::Rematch(game) => format!("/games/{game}/rematch"),
        }
    }
}

/// The open requests, and what has been done about each.
#[derive(Default)]
pub struct Requests(HashMap<Request, History>);

#[derive(Clone, Copy)]
struct History {
    appeared: Instant,
    accepted: Option<Instant>,
}

impl Requests {
    /// Picks a request to accept now. Those whose makers are waiting go first, oldest first, and
    /// none is picked twice running, so one that starts no game holds up no other.
    pub fn pick(&mut self, me: &Me, now: Instant) -> Option<Request> {
        let challenges = me.challenges.iter().rev();
        let challenges = challenges.map(|it| (Request::Challenge(it.id.clone()), it.host_ready));
        let rematch = me.rematch.iter().map(|it| (Request::Rematch(it.game.clone()), true));
        let mut open: Vec<_> = challenges.chain(rematch).collect();
        open.sort_by_key(|&(_, is_waiting)| !is_waiting);

        let new = History { appeared: now, accepted: None };
        let history = |request| self.0.get(request).copied().unwrap_or(new);
        self.0 = open.iter().map(|(request, _)| (request.clone(), history(request))).collect();

        let (request, _) = open.into_iter().find(|(request, is_waiting)| {
            let History { appeared, accepted } = self.0[request];
            (*is_waiting || now < appeared + NEW_FOR)
                && accepted.is_none_or(|accepted| now >= accepted + REPEAT_AFTER)
        })?;
        self.0.get_mut(&request)?.accepted = Some(now);
        Some(request)
    }

    /// Notes that no acceptance stands, as after the start of a game.
    pub fn forget_acceptances(&mut self) {
        self.0.values_mut().for_each(|history| history.accepted = None);
    }

    /// The requests of which a game could still come without another word from the bot.
    pub fn standing(&self, now: Instant) -> impl Iterator<Item = &Request> {
        let stands = move |it: &History| it.accepted.is_some_and(|at| now < at + READY_FOR);
        self.0.iter().filter(move |(_, history)| stands(history)).map(|(request, _)| request)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::views::{Challenge, RematchOffer};

    /// The challenges are given newest first.
    fn challenged(challenges: &[(&str, bool)]) -> Me {
        let challenge = |&(id, host_ready): &(&str, bool)| Challenge { id: id.into(), host_ready };
        Me { challenges: challenges.iter().map(challenge).collect(), ..Me::default() }
    }

    fn challenge(id: &str) -> Option<Request> {
        Some(Request::Challenge(id.into()))
    }

    #[test]
    fn those_who_wait_go_first_and_each_gets_a_turn() {
        let mut me = challenged(&[("late", true), ("early", true), ("away", false)]);
        me.rematch = Some(RematchOffer { game: "last".into() });
        let (mut requests, now) = (Requests::default(), Instant::now());
        let rematch = Some(Request::Rematch("last".into()));
        assert_eq!(
            [(); 5].map(|()| requests.pick(&me, now)),
            [challenge("early"), challenge("late"), rematch, challenge("away"), None]
        );
    }

    #[test]
    fn a_new_challenge_is_accepted_for_a_while_and_then_only_when_its_maker_waits() {
        let (mut requests, start) = (Requests::default(), Instant::now());
        let away = challenged(&[("a", false)]);
        let at = |second| start + Duration::from_secs(second);
        let accepted: Vec<_> =
            (0..60).filter(|&it| requests.pick(&away, at(it)).is_some()).collect();
        assert_eq!(accepted, [0, 4, 8, 12]);
        assert_eq!(requests.pick(&challenged(&[("a", true)]), at(60)), challenge("a"));
    }

    #[test]
    fn an_acceptance_stands_until_it_lapses_or_a_game_starts() {
        let (mut requests, now) = (Requests::default(), Instant::now());
        let me = challenged(&[("a", true)]);
        requests.pick(&me, now);
        assert_eq!([now, now + READY_FOR].map(|at| requests.standing(at).count()), [1, 0]);
        requests.forget_acceptances();
        assert_eq!(requests.standing(now).count(), 0);
        assert_eq!(requests.pick(&me, now), challenge("a"));
    }
}
