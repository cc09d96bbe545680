//! Limits on wrong passwords and codes. They are stored, so no restart or other node adds any.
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

/// Wrong codes of any kind. An address may be a whole school, in which everybody mistypes a few.
const AT_CODES: Allowance = Allowance::new(300, 20_000);

/// The stored keys of the allowances that a try at a password or a code counts against.
#[derive(Clone)]
pub struct Guess {
    source: String,
    allowance: Allowance,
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
        Guess {
            source: format!("{} {address}", account.0),
            allowance: FROM_ONE_SOURCE,
            shared: Some(shared),
        }
    }

    pub fn from_owners_device(account: PlayerId, proof: &TokenHash) -> Guess {
        Guess {
            source: format!("{} {}", account.0, proof.as_str()),
            allowance: FROM_ONE_SOURCE,
            shared: None,
        }
    }

    pub fn at_a_code(address: Address) -> Guess {
        Guess { source: format!("code {address}"), allowance: AT_CODES, shared: None }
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
            return Ok(vec![charge(&self.source, self.allowance)?]);
        };
        let mut charges = vec![charge(address, AT_ALL_ACCOUNTS)?];
        match charge(account, AT_ONE_ACCOUNT) {
            Ok(account) => charges.extend([account, charge(&self.source, self.allowance)?]),
            Err(_) => charges.push(charge(&self.source, UNDER_ATTACK)?),
        }
        Ok(charges)
    }
}
