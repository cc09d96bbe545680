//! Hashes and checks passwords with Argon2id, on threads of their own.

use std::io;

use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use unicode_normalization::UnicodeNormalization;

use crate::{
    error::Error,
    pool::{Busy, Pool},
};

/// Some seconds' worth of hashing. Anyone further back is better off being told to try again.
const QUEUE: usize = 256;

pub fn check(password: &str) -> Result<(), Error> {
    if (8..=128).contains(&password.chars().count()) { Ok(()) } else { Err(Error::PasswordLength) }
}

pub struct Passwords(Pool<Argon2<'static>>);

impl Passwords {
    pub fn new() -> io::Result<Passwords> {
        Pool::new("passwords", QUEUE, Argon2::default).map(Passwords)
    }

    pub async fn hash(&self, password: String) -> Result<String, Busy> {
        let hashed = self.0.run(move |argon2| argon2.hash_password(&bytes(&password))).await?;
        // With fixed parameters it fails only when the system is out of memory or randomness.
        hashed.map(|hash| hash.to_string()).map_err(|error| {
            tracing::error!("cannot hash a password: {error}");
            Busy
        })
    }

    pub async fn verify(&self, password: String, hash: String) -> Result<bool, Busy> {
        let matches = move |argon2: &mut Argon2| {
            PasswordHash::new(&hash)
                .is_ok_and(|hash| argon2.verify_password(&bytes(&password), &hash).is_ok())
        };
        self.0.run(matches).await
    }
}

/// Two keyboards may send different code points for the same letters.
fn bytes(password: &str) -> Vec<u8> {
    password.nfc().collect::<String>().into_bytes()
}
