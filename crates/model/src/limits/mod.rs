//! How often a thing may be done.

mod address;
mod allowance;
pub mod guesses;

use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
    time::Duration,
};

pub use self::{
    address::{Address, Proxies},
    allowance::Allowance,
};
use crate::{PlayerId, Refusal, own_game, progress, study, time::WallTime};

/// Something that is limited, and who does it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LimitedAction {
    SignUp(Address),
    Guest(Address),
    SignIn(Address),
    Download(Address),
    StrangersSocket(Address),
    Search(Address),
    /// Having a board drawn.
    Picture(Address),
    Report(Address),
    /// Adding a player, a sign-in, a game or the like, of roughly a kilobyte with its indexes.
    NewRecord(Address),
    /// One byte by which a player's progress grows.
    ProgressByte(Address),
    /// One byte by which a player's studies grow.
    StudyByte(Address),
    NewTournament(PlayerId),
    /// Any change to a tournament, by a player or by its organiser.
    Tournament(PlayerId),
    /// Any change to a class, by a teacher.
    Class(PlayerId),
    /// Signing in by a card. A whole class does so at once, so its address is not limited.
    Card(PlayerId),
    Socket(PlayerId),
    Seek(PlayerId),
    NewGame(PlayerId),
    /// One player's challenge to another.
    Challenge(PlayerId, PlayerId),
    /// Following, blocking, and the choice of who may challenge.
    Relation(PlayerId),
    Settings(PlayerId),
    /// Choosing a face or a nickname.
    Face(PlayerId),
    /// Sending a game that was played on a device.
    OwnGame(PlayerId),
    Progress(PlayerId),
    Study(PlayerId),
    Greeting(PlayerId),
    /// Asking for notifications on a device, and ending them.
    Subscription(PlayerId),
    /// Notifying the player about one other player, by a hash of the kind and that name.
    NotificationAbout(PlayerId, u64),
    /// Notifying the player about anybody, by the kind.
    Notification(PlayerId, &'static str),
}

impl LimitedAction {
    /// What a notification spends, in this order, so that one pest cannot use up everybody's share.
    pub fn notifying(player: PlayerId, kind: &'static str, about: &str) -> [LimitedAction; 2] {
        let mut hasher = DefaultHasher::new();
        (kind, about).hash(&mut hasher);
        [
            LimitedAction::NotificationAbout(player, hasher.finish()),
            LimitedAction::Notification(player, kind),
        ]
    }

    /// Whether it is limited for another player's sake, which no proxy would see to.
    pub fn is_always_limited(self) -> bool {
        use LimitedAction::{Greeting, Notification, NotificationAbout};
        matches!(self, Greeting(_) | Notification(..) | NotificationAbout(..))
    }

    /// How often it may be done. An address may be a whole school or a carrier's customers, so
    /// its allowances are large.
    fn allowance(self) -> Allowance {
        match self {
            LimitedAction::SignUp(_) => Allowance::new(120, 5000),
            LimitedAction::Guest(_) => Allowance::new(200, 1000),
            LimitedAction::SignIn(_) => Allowance::new(200, 500),
            LimitedAction::Download(_) => Allowance::new(60, 10_000),
            LimitedAction::StrangersSocket(_) => Allowance::new(400, 100),
            LimitedAction::Search(_) => Allowance::new(300, 100),
            LimitedAction::Picture(_) => Allowance::new(60, 500),
            LimitedAction::Report(_) => Allowance::new(30, 600_000),
            LimitedAction::NewRecord(_) => Allowance::new(20_000, 4000),
            // The most that 64 players can have, and about as much again each day.
            LimitedAction::ProgressByte(_) => Allowance::new(64 * progress::MOST_BYTES as u32, 10),
            LimitedAction::StudyByte(_) => Allowance::new(16 * study::MOST_BYTES_IN_ALL as u32, 10),
            LimitedAction::NewTournament(_) => Allowance::new(20, 600_000),
            // An organiser may tap in the results of 250 boards at a sitting.
            LimitedAction::Tournament(_) => Allowance::new(300, 1000),
            LimitedAction::Class(_) => Allowance::new(300, 1000),
            LimitedAction::Card(_) => Allowance::new(60, 10_000),
            LimitedAction::Socket(_) => Allowance::new(60, 1000),
            LimitedAction::Seek(_) => Allowance::new(40, 500),
            LimitedAction::NewGame(_) => Allowance::new(30, 5000),
            LimitedAction::Challenge(..) => Allowance::new(10, 30_000),
            LimitedAction::Relation(_) => Allowance::new(100, 2000),
            LimitedAction::Settings(_) => Allowance::new(20, 30_000),
            LimitedAction::Face(_) => Allowance::new(30, 2000),
            // A phone that has long had no signal may bring all that a player can keep.
            LimitedAction::OwnGame(_) => Allowance::new(own_game::MOST_KEPT as u32, 1000),
            LimitedAction::Progress(_) => Allowance::new(60, 2000),
            // A new device fetches every study, and may bring as many.
            LimitedAction::Study(_) => Allowance::new(3 * study::MOST_STUDIES as u32, 1000),
            LimitedAction::Greeting(_) => Allowance::new(5, 10_000),
            LimitedAction::Subscription(_) => Allowance::new(30, 5000),
            LimitedAction::NotificationAbout(..) => Allowance::new(3, 600_000),
            LimitedAction::Notification(..) => Allowance::new(10, 120_000),
        }
    }
}

/// What is left of every allowance that has been used lately.
#[derive(Default)]
pub struct Allowances {
    whole_at: HashMap<LimitedAction, WallTime>,
    latest: WallTime,
    /// How far the wall clock has been set back in all.
    set_back: Duration,
}

impl Allowances {
    /// Spends `count` of the action's allowance, or refuses it and says how long to wait.
    pub fn spend(
        &mut self,
        action: LimitedAction,
        count: u32,
        now: WallTime,
    ) -> Result<(), Refusal> {
        let now = self.never_back(now);
        let spent = action.allowance().spend_many(count, self.whole_at.get(&action).copied(), now);
        self.whole_at.insert(action, spent.map_err(Refusal::TooOften)?);
        Ok(())
    }

    /// Gives back what was spent on something that did not happen.
    pub fn give_back(&mut self, action: LimitedAction, count: u32) {
        if let Some(whole_at) = self.whole_at.get_mut(&action) {
            *whole_at = *whole_at - action.allowance().every * count;
        }
    }

    /// Forgets the allowances that are whole again.
    pub fn forget_whole(&mut self, now: WallTime) {
        let now = self.never_back(now);
        self.whole_at.retain(|_, whole_at| *whole_at > now);
    }

    /// The wall clock without its steps back, each of which would lengthen every wait.
    fn never_back(&mut self, now: WallTime) -> WallTime {
        self.set_back += self.latest.since(now);
        self.latest = now;
        now + self.set_back
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_that_is_set_back_lengthens_no_wait() {
        let (mut all, action) = (Allowances::default(), LimitedAction::Greeting(PlayerId(1)));
        let mut spend = |now| all.spend(action, 1, WallTime(now)).map_err(|it| it.to_string());
        assert_eq!([9_000_000; 4].map(&mut spend), [const { Ok(()) }; 4]);
        assert_eq!(spend(5_400_000), Ok(()));
        assert!(spend(5_400_000).unwrap_err().ends_with("in 10 seconds"));
        assert_eq!(spend(5_410_000), Ok(()));
    }
}
