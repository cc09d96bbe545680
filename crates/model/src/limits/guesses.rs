//! Limits on wrong passwords. They are stored, so neither a restart nor another node adds any.
//!
//! No limit is on the account alone, or anyone could lock its owner out.

use std::time::Duration;

use super::{Address, Allowance};
use crate::{PlayerId, TokenHash, time::WallTime};

const FROM_ONE_SOURCE: Allowance = Allowance::new(10, 60_000);

/// Once the account's allowance is spent, many addresses are guessing, and each gets fewer.
const AT_ONE_ACCOUNT: Allowance = Allowance::new(50, 60_000);
const UNDER_ATTACK: Allowance = Allowance::new(3, 20 * 60_000);

/// One address that tries a common password on every account.
const AT_ALL_ACCOUNTS: Allowance = Allowance::new(200, 5000);

/// The stored keys of the allowances that a try at a password counts against.
#[derive(Clone)]
pub struct Guess {
    source: String,
    /// The keys of the account and of the address, which the owner's own devices are spared.
    shared: Option<[String; 2]>,
}

/// What a guess took from one allowance, which a right guess gives back.
#[derive(Clone)]
pub struct Charge {
    pub key: String,
    pub whole_at: WallTime,
    pub cost: Duration,
}

impl Guess {
    pub fn from_address(account: PlayerId, address: Address) -> Guess {
        let shared = [format!("{}", account.0), format!("{address}")];
        Guess { source: format!("{} {address}", account.0), shared: Some(shared) }
    }

    pub fn from_owners_device(account: PlayerId, proof: &TokenHash) -> Guess {
        Guess { source: format!("{} {}", account.0, proof.as_str()), shared: None }
    }

    pub fn keys(&self) -> impl Iterator<Item = &String> {
        self.shared.iter().flatten().chain([&self.source])
    }

    /// The charges, given when each allowance is whole again; or how long to wait.
    pub fn charges(
        &self,
        whole_at: impl Fn(&str) -> Option<WallTime>,
        now: WallTime,
    ) -> Result<Vec<Charge>, Duration> {
        let charge = |key: &String, allowance: Allowance| {
            let whole_at = allowance.spend(whole_at(key), now)?;
            Ok::<_, Duration>(Charge { key: key.clone(), whole_at, cost: allowance.every })
        };
        let Some([account, address]) = &self.shared else {
            return Ok(vec![charge(&self.source, FROM_ONE_SOURCE)?]);
        };
        let mut charges = vec![charge(address, AT_ALL_ACCOUNTS)?];
        match charge(account, AT_ONE_ACCOUNT) {
            Ok(account) => charges.extend([account, charge(&self.source, FROM_ONE_SOURCE)?]),
            Err(_) => charges.push(charge(&self.source, UNDER_ATTACK)?),
        }
        Ok(charges)
    }
}
