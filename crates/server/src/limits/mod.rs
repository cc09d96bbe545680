//! How often a thing may be done. Each node counts for itself, except for guesses at passwords.

mod address;
mod allowance;
pub mod guesses;

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

pub use self::{
    address::{Address, Proxies},
    allowance::Allowance,
};
use crate::{accounts::PlayerId, error::Error, site::Site, time::WallTime};

/// Something that is limited, and who does it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Deed {
    SignUp(Address),
    Guest(Address),
    SignIn(Address),
    Download(Address),
    StrangersSocket(Address),
    Socket(PlayerId),
    Seek(PlayerId),
    NewGame(PlayerId),
    Settings(PlayerId),
    Greeting(PlayerId),
}

impl Deed {
    /// An address may be a whole school or a carrier's customers, so its allowances are large.
    fn allowance(self) -> Allowance {
        match self {
            Deed::SignUp(_) => Allowance::new(120, 5000),
            Deed::Guest(_) => Allowance::new(200, 1000),
            Deed::SignIn(_) => Allowance::new(200, 500),
            Deed::Download(_) => Allowance::new(60, 10_000),
            Deed::StrangersSocket(_) => Allowance::new(400, 100),
            Deed::Socket(_) => Allowance::new(60, 1000),
            Deed::Seek(_) => Allowance::new(40, 500),
            Deed::NewGame(_) => Allowance::new(30, 5000),
            Deed::Settings(_) => Allowance::new(20, 30_000),
            Deed::Greeting(_) => Allowance::new(5, 10_000),
        }
    }
}

pub struct Limits {
    pub are_on: bool,
    pub proxies: Proxies,
    whole_at: Mutex<HashMap<Deed, WallTime>>,
}

impl Limits {
    pub fn new(are_on: bool, proxies: Proxies) -> Limits {
        Limits { are_on, proxies, whole_at: Mutex::default() }
    }

    fn whole_at(&self) -> MutexGuard<'_, HashMap<Deed, WallTime>> {
        self.whole_at.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub fn allow(site: &Site, deed: Deed) -> Result<(), Error> {
    // Greetings are limited for the opponent's sake, which no proxy would see to.
    if site.limits.are_on || matches!(deed, Deed::Greeting(_)) {
        let mut whole_at = site.limits.whole_at();
        let spent = deed.allowance().spend(whole_at.get(&deed).copied(), site.clock.wall());
        whole_at.insert(deed, spent.map_err(Error::TooOften)?);
    }
    Ok(())
}

/// Forgets the allowances that are whole again.
pub async fn sweep(site: &Site) -> Result<(), Error> {
    let now = site.clock.wall();
    site.limits.whole_at().retain(|_, whole_at| *whole_at > now);
    Ok(site.store.forget_guesses(now).await?)
}
