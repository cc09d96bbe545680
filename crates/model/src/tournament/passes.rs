//! Moving a guest's place to another phone, with a pass.

use super::{Participant, Status, Tournament, Venue};
use crate::{
    PlayerId, Refusal,
    codes::Pass,
    player::{Player, Role},
    time::{Moment, ServiceTime},
};

impl Participant {
    /// Whether the place is a guest's. It still is after they have lent their phone to another.
    pub fn is_guest(&self) -> bool {
        self.role == Role::Guest || self.player.is_none() && self.alias.is_some()
    }
}

impl Tournament {
    /// Makes `pass` the one pass to a guest's place.
    pub fn issue_pass(
        &mut self,
        number: usize,
        pass: Pass,
        now: ServiceTime,
    ) -> Result<(), Refusal> {
        self.check_unfinished()?;
        self.check_venue(Venue::Online)?;
        let is_shown = self.shown().contains(&number);
        let participant = self.participants.get_mut(number).ok_or(Refusal::NoSuchParticipant)?;
        if !is_shown || participant.status == Status::Removed {
            return Err(Refusal::HasLeft);
        }
        if !participant.is_guest() {
            return Err(Refusal::NotAGuest);
        }
        participant.pass = Some((pass.hash(), now + Pass::LIFE));
        Ok(())
    }

    /// Gives the place of a pass to `player`, and returns who held it.
    pub fn use_pass(
        &mut self,
        pass: Pass,
        player: &Player,
        now: Moment,
    ) -> Result<Option<PlayerId>, Refusal> {
        let hash = pass.hash();
        let opens = |it: &Participant| {
            let is_valid =
                it.pass.as_ref().is_some_and(|pass| pass.0 == hash && pass.1 > now.service);
            is_valid && it.is_guest() && it.status != Status::Removed
        };
        let number = self.shown().into_iter().find(|&it| opens(&self.participants[it]));
        let number = number.ok_or(Refusal::NoSuchCode)?;
        self.check_may_play(player)?;
        // The spare phone is often the teacher's, whose account would keep the place for good.
        if player.role != Role::Guest {
            return Err(Refusal::PassForGuests);
        }
        if let Some(own) = self.number_of(player.id).filter(|&own| own != number) {
            // A guest who has left may lend their phone.
            let lender = &mut self.participants[own];
            if lender.status.is_in() {
                return Err(Refusal::HasAPlace);
            }
            (lender.alias, lender.player) = (Some(lender.name().to_owned()), None);
        }
        let before = self.participants[number].clone();
        self.participants[number] = Participant {
            alias: Some(before.name().to_owned()),
            slot: before.slot,
            answers_roll_call: before.answers_roll_call,
            ..Participant::of(player)
        };
        self.player_came(now);
        Ok(before.player)
    }
}
