//! Rate limits. Each node counts for itself, except for guesses, which are stored.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use sholo_guti_model::{
    Refusal,
    limits::{
        Address, Allowances, LimitedAction,
        guesses::{Charge, Guess},
    },
};
use sholo_guti_store::{Error, Lock};

use crate::{changes::Changes, clock::Clock};

pub struct Limits {
    pub are_on: bool,
    clock: Arc<Clock>,
    changes: Arc<Changes>,
    allowances: Mutex<Allowances>,
}

impl Limits {
    pub fn new(are_on: bool, clock: Arc<Clock>, changes: Arc<Changes>) -> Limits {
        Limits { are_on, clock, changes, allowances: Mutex::default() }
    }

    /// Spends one of the action's allowance, or refuses it.
    pub fn allow(&self, action: LimitedAction) -> Result<(), Refusal> {
        self.allow_many(action, 1)
    }

    /// Spends `count` of the action's allowance, or refuses them all.
    pub fn allow_many(&self, action: LimitedAction, count: u32) -> Result<(), Refusal> {
        if self.are_on || action.is_always_limited() {
            self.allowances().spend(action, count, self.clock.wall())?;
        }
        Ok(())
    }

    /// Gives back what was spent on something that did not happen.
    pub fn give_back(&self, action: LimitedAction, count: u32) {
        self.allowances().give_back(action, count);
    }

    /// Charges a guess to its allowances, or refuses it. Returns what a right guess gets back.
    ///
    /// This holds with the limits off too, since no proxy can tell a wrong password from a right one.
    pub async fn charge(&self, guess: Guess) -> Result<Vec<Charge>, Error> {
        let keys: Vec<_> = guess.keys().cloned().collect();
        let locks: Vec<_> = keys.iter().map(|key| Lock::text(key)).collect();
        let charge = self.changes.commit(locks, async move |change| {
            let whole_at = change.tx.guesses_whole_at(&keys).await?;
            let charges = guess.charges(|key| whole_at.get(key).copied(), change.now.wall);
            let charges = charges.map_err(Refusal::TooOften)?;
            change.tx.charge_guess(&charges).await?;
            Ok(charges)
        });
        charge.await
    }

    pub async fn refund(&self, charges: Vec<Charge>) -> Result<(), Error> {
        let locks: Vec<_> = charges.iter().map(|charge| Lock::text(&charge.key)).collect();
        self.changes
            .commit(locks, async move |change| Ok(change.tx.refund_guess(&charges).await?))
            .await
    }

    /// Looks a code up. Only one that leads nowhere counts against the address, but each is charged
    /// first, so that guesses sent together gain nothing.
    pub async fn try_code<T>(
        &self,
        address: Address,
        look_up: impl Future<Output = Result<T, Error>>,
    ) -> Result<T, Error> {
        if !self.are_on {
            return look_up.await;
        }
        let charges = self.charge(Guess::at_a_code(address)).await?;
        let found = look_up.await;
        if !matches!(
            found,
            Err(Error::Refused(Refusal::NoSuchCode | Refusal::NoSuchInvitationCode))
        ) {
            // A pass is spent by now, so its answer must not be lost to a refund that fails.
            let _ = self.refund(charges).await;
        }
        found
    }

    /// Forgets this node's allowances that are whole again.
    pub fn forget_whole(&self) {
        self.allowances().forget_whole(self.clock.wall());
    }

    /// The same for those that are stored.
    pub async fn tidy(&self) -> Result<(), Error> {
        self.changes
            .commit([], async |change| Ok(change.tx.forget_guesses(change.now.wall).await?))
            .await
    }

    fn allowances(&self) -> MutexGuard<'_, Allowances> {
        self.allowances.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
