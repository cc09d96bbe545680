//! The names that an organiser enters for a tournament on real boards.

use super::{Participant, Status, Tournament, Venue};
use crate::{
    Refusal,
    name::{NameKey, Register},
    player::Player,
};

impl Tournament {
    /// Enters players by name. The name of somebody who has left brings them back, and that of
    /// one of the class's `pupils` enters that pupil. Any other namesake gets a number.
    pub fn enter(&mut self, names: &[String], pupils: &[Player]) -> Result<(), Refusal> {
        self.check_venue(Venue::Boards)?;
        self.check_unfinished()?;
        let mut register = Register::of(self.participants.iter().map(Participant::name));
        let pupils: Vec<_> = pupils.iter().map(|pupil| (NameKey::of(&pupil.name), pupil)).collect();
        let left = self.numbers(|place| !place.status.is_in() && place.may_return());
        let mut left: Vec<_> =
            left.map(|at| (NameKey::of(self.participants[at].name()), at)).collect();
        for name in names {
            let key = NameKey::of(name);
            if let Some(at) = left.iter().position(|(left, _)| *left == key) {
                self.bring_back(left.swap_remove(at).1, Status::Playing)?;
                continue;
            }
            let free = register.add(name);
            let pupil = pupils
                .iter()
                .find(|(own, pupil)| *own == key && self.number_of(pupil.id).is_none());
            let entrant = match pupil {
                Some((_, pupil)) if free == *name => Participant::of(pupil),
                _ => Participant::named(free),
            };
            self.seat(None, entrant)?;
        }
        Ok(())
    }

    /// Mends a name that the organiser has typed.
    pub fn rename(&mut self, number: usize, name: String) -> Result<(), Refusal> {
        self.check_venue(Venue::Boards)?;
        let others = self.numbers(|_| true).filter(|&other| other != number);
        if Register::of(others.map(|other| self.participants[other].name())).has(&name) {
            return Err(Refusal::NameTaken);
        }
        match self.participants.get_mut(number) {
            Some(participant) if participant.bar.is_some() => Err(Refusal::Barred),
            Some(participant) => {
                participant.alias = Some(name);
                Ok(())
            }
            None => Err(Refusal::NoSuchParticipant),
        }
    }

    /// Lets somebody who has left play again, since they have no device to join on.
    pub(super) fn bring_back(&mut self, number: usize, status: Status) -> Result<(), Refusal> {
        self.seat(Some(number), Participant { status, ..self.participants[number].clone() })
    }
}
