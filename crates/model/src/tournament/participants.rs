//! Joining a tournament, leaving it, and coming back.

use super::{Phase, Round, System, Tournament, Venue};
use crate::{
    PlayerId, Refusal,
    name::{self, NameForms, NameKey},
    player::{DELETED_NAME, Player, Role},
    time::{Moment, ServiceTime},
};

/// The most places. Those who withdrew without playing count here, until their places are needed.
const MOST_PARTICIPANTS: usize = 1000;

coded_enum! {
    /// Whether a participant is to be paired.
    pub enum Status {
        Playing = "playing",
        /// They missed a game, and are not paired until they join again.
        Absent = "absent",
        Withdrawn = "withdrawn",
        /// The organiser removed them, or they were banned. They cannot join again.
        Removed = "removed",
    }
}

impl Status {
    /// Whether they are expected to play again.
    pub fn is_in(self) -> bool {
        matches!(self, Status::Playing | Status::Absent)
    }
}

/// Why the site's staff removed a participant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bar {
    /// It ends with the ban.
    Ban,
    ForGood,
}

/// One place in a tournament, and who holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Participant {
    /// A name that the organiser entered has none, and nor has a player who was cleared away.
    pub player: Option<PlayerId>,
    /// The player's name, role and rating as they are now.
    pub own_name: String,
    pub role: Role,
    pub is_bot: bool,
    pub rating: Option<i64>,
    /// The name that they typed for this tournament.
    pub alias: Option<String>,
    pub status: Status,
    /// No organiser can undo it.
    pub bar: Option<Bar>,
    /// Their place in a round robin's table.
    pub slot: Option<usize>,
    /// Whether their page says when they are at the board. Anybody else is taken to be there.
    pub answers_roll_call: bool,
    /// The hash of a pass to this place, and when it expires.
    pub pass: Option<(String, ServiceTime)>,
}

/// A place that nobody holds.
impl Default for Participant {
    fn default() -> Participant {
        Participant {
            player: None,
            own_name: DELETED_NAME.to_owned(),
            role: Role::Deleted,
            is_bot: false,
            rating: None,
            alias: None,
            status: Status::Playing,
            bar: None,
            slot: None,
            answers_roll_call: false,
            pass: None,
        }
    }
}

impl Participant {
    /// A new place for a player.
    pub fn of(player: &Player) -> Participant {
        Participant {
            player: Some(player.id),
            own_name: player.name.clone(),
            role: player.role,
            is_bot: player.is_bot,
            rating: player.rating,
            ..Participant::default()
        }
    }

    pub(super) fn named(name: String) -> Participant {
        Participant { alias: Some(name), ..Participant::default() }
    }

    /// Whether the organiser of a tournament on boards may enter them again.
    pub(super) fn may_return(&self) -> bool {
        self.bar.is_none() && (self.alias.is_some() || self.role == Role::Pupil)
    }

    /// The name that the tournament shows.
    pub fn name(&self) -> &str {
        self.alias.as_deref().unwrap_or(&self.own_name)
    }
}

/// What a player asks for as they join.
#[derive(Clone, Default)]
pub struct Application {
    pub alias: Option<String>,
    pub answers_roll_call: bool,
}

impl Tournament {
    pub fn number_of(&self, player: PlayerId) -> Option<usize> {
        self.participants.iter().position(|it| it.player == Some(player))
    }

    /// The name that a player has typed for this tournament.
    pub fn alias_of(&self, player: PlayerId) -> Option<&str> {
        self.participants[self.number_of(player)?].alias.as_deref()
    }

    /// Adds a player, or brings back one who was absent or had withdrawn.
    pub fn join(&mut self, player: &Player, asks: Application, now: Moment) -> Result<(), Refusal> {
        self.check_may_play(player)?;
        let number = self.number_of(player.id);
        let before = number.map(|number| &self.participants[number]);
        let mut joined = before.cloned().unwrap_or(Participant::of(player));
        if joined.status == Status::Removed {
            return Err(Refusal::RemovedFromTournament);
        }
        // The names of a class differ already, and only its teacher changes them.
        if self.settings.class.is_none() {
            if let Some(typed) = asks.alias {
                joined.alias = self.check_alias(&typed, player)?;
            }
            let (shown, name) = (self.shown(), NameForms::of(joined.name()));
            let is_known = number.is_some_and(|number| shown.contains(&number))
                && before.is_some_and(|place| place.name() == joined.name());
            let mut others = shown.into_iter().filter(|&other| Some(other) != number);
            if !is_known && others.any(|other| name.is_like(self.participants[other].name())) {
                return Err(Refusal::NameTaken);
            }
        }
        joined.answers_roll_call |= asks.answers_roll_call;
        self.seat(number, Participant { status: Status::Playing, ..joined })?;
        self.player_came(now);
        Ok(())
    }

    /// Puts somebody in their old place or in a new one, if the standings have room for them.
    pub(super) fn seat(
        &mut self,
        number: Option<usize>,
        mut it: Participant,
    ) -> Result<(), Refusal> {
        let (shown, most) = (self.shown(), self.settings.system.most_players());
        if number.is_none_or(|number| !shown.contains(&number)) {
            if shown.len() >= most {
                return Err(Refusal::TournamentFull(most));
            }
            it.slot = self.free_slot()?;
        }
        match number {
            Some(number) => self.participants[number] = it,
            None if self.participants.len() < MOST_PARTICIPANTS => self.participants.push(it),
            None => {
                let withdrawn = self.numbers(|place| place.status == Status::Withdrawn);
                let unused = withdrawn.filter(|number| shown.binary_search(number).is_err()).min();
                self.participants[unused.ok_or(Refusal::TournamentFull(most))?] = it;
            }
        }
        Ok(())
    }

    pub(super) fn check_may_play(&self, player: &Player) -> Result<(), Refusal> {
        self.check_unfinished()?;
        self.check_venue(Venue::Online)?;
        self.settings.circle().check_meets(player.circle())?;
        if self.settings.rated { player.check_account() } else { player.check_present() }?;
        if player.is_bot { Err(Refusal::BotInTournament) } else { Ok(()) }
    }

    /// The alias that is typed. A player's own name is none, and keeps the link to their profile.
    fn check_alias(&self, typed: &str, player: &Player) -> Result<Option<String>, Refusal> {
        if self.settings.rated {
            return Err(Refusal::AliasWhenRated);
        }
        if name::tidy(typed) == player.name {
            return Ok(None);
        }
        Ok(Some(name::accept(typed)?))
    }

    /// The place in a round robin's table for one who comes late. Only an odd field has one.
    fn free_slot(&self) -> Result<Option<usize>, Refusal> {
        if self.settings.system == System::Swiss || self.rounds.is_empty() {
            return Ok(None);
        }
        let taken = self.table().len();
        if taken.is_multiple_of(2) { Err(Refusal::TableFixed) } else { Ok(Some(taken)) }
    }

    /// The numbers of a round robin's players, in the order of its table.
    pub(super) fn table(&self) -> Vec<usize> {
        let mut table: Vec<_> = self.numbers(|it| it.slot.is_some()).collect();
        table.sort_by_key(|&number| self.participants[number].slot);
        table
    }

    pub(super) fn numbers(
        &self,
        is_wanted: impl Fn(&Participant) -> bool,
    ) -> impl Iterator<Item = usize> {
        (0..self.participants.len()).filter(move |&number| is_wanted(&self.participants[number]))
    }

    /// The numbers of those in the standings: all but whoever left before they were ever paired.
    pub fn shown(&self) -> Vec<usize> {
        let mut is_shown: Vec<_> = self.participants.iter().map(|it| it.status.is_in()).collect();
        self.rounds.iter().flat_map(Round::paired).for_each(|number| is_shown[number] = true);
        (0..is_shown.len()).filter(|&number| is_shown[number]).collect()
    }

    /// The numbers of those who were removed before they were paired, and so are in no standings.
    pub fn removed_unpaired(&self) -> Vec<usize> {
        let shown = self.shown();
        let removed = self.numbers(|it| it.status == Status::Removed);
        removed.filter(|number| shown.binary_search(number).is_err()).collect()
    }

    /// Sets a status. Whoever leaves a round robin before they are paired frees their slot, so
    /// that nobody wins against them by forfeit.
    fn mark(&mut self, number: usize, status: Status) {
        self.participants[number].status = status;
        if self.participants[number].slot.is_some() && !self.shown().contains(&number) {
            self.participants[number].slot = None;
        }
    }

    /// Takes a player out of the rounds to come, as `Withdrawn`, or as `Removed` by a ban.
    /// Their game goes on.
    pub fn leave(&mut self, player: PlayerId, status: Status) {
        if let Some(number) = self.number_of(player).filter(|_| self.check_unfinished().is_ok())
            && self.participants[number].status != Status::Removed
        {
            self.mark(number, status);
            self.participants[number].bar = (status == Status::Removed).then_some(Bar::Ban);
        }
    }

    /// Puts a cheat last, unless they have yet to be paired here.
    pub fn disqualify(&mut self, player: PlayerId) {
        let has_part = |number: &usize| {
            self.phase == Phase::Finished
                || self.rounds.iter().flat_map(Round::paired).any(|paired| paired == *number)
        };
        if let Some(number) = self.number_of(player).filter(has_part) {
            self.bar(number);
        }
    }

    fn bar(&mut self, number: usize) {
        self.mark(number, Status::Removed);
        self.participants[number].bar = Some(Bar::ForGood);
    }

    /// Removes whoever is shown under a name, for a moderator, even after the end. Returns them,
    /// with the alias that it erased.
    pub fn remove_named(&mut self, name: &str) -> Result<Participant, Refusal> {
        let shown_as = |name: &str| {
            let (forms, own) =
                (NameForms::of(name), |number: usize| self.participants[number].name());
            let alike = self.shown().into_iter().filter(|&number| forms.is_like(own(number)));
            // Older accounts may look alike.
            alike.min_by_key(|&number| NameKey::of(own(number)) != forms.key)
        };
        // An entered name keeps the signs that a typed one loses.
        let exact =
            self.shown().into_iter().find(|&at| self.participants[at].name() == name.trim());
        let number =
            exact.or_else(|| shown_as(name)).or_else(|| shown_as(&name::guest_name(name)?));
        let number = number.ok_or(Refusal::NoSuchParticipant)?;
        self.bar(number);
        let alias = self.participants[number].alias.take();
        Ok(Participant { alias, ..self.participants[number].clone() })
    }

    /// Leaves it to the organiser to let a player back whose ban is lifted, or does so if there is none.
    pub fn readmit(&mut self, player: PlayerId) {
        let Some(number) = self.number_of(player) else { return };
        let participant = &mut self.participants[number];
        if participant.bar.take_if(|bar| *bar == Bar::Ban).is_some() && self.organiser.is_none() {
            participant.status = Status::Withdrawn;
        }
    }

    /// Sets a status for the organiser. Online, they cannot make anybody play who has left.
    pub fn set_status(
        &mut self,
        number: usize,
        status: Status,
        now: Moment,
    ) -> Result<(), Refusal> {
        self.check_unfinished()?;
        let participant = self.participants.get(number).ok_or(Refusal::NoSuchParticipant)?;
        if participant.bar.is_some() && status != Status::Removed {
            return Err(Refusal::Barred);
        }
        if status.is_in() && !participant.status.is_in() {
            let may_return = !self.has_games() && participant.may_return();
            return if may_return {
                self.bring_back(number, status)
            } else {
                Err(Refusal::HasLeft)
            };
        }
        self.mark(number, status);
        if status == Status::Playing {
            self.player_came(now);
        }
        Ok(())
    }
}
