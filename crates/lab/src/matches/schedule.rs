//! The games that a match has still to play, in order.

use std::collections::HashSet;

use anyhow::Context;
use fastrand::Rng;

use super::referee::Fixture;
use crate::openings::{Openings, Set};

/// A game's opening and seeds follow from its number, so a resumed match is the same match.
/// Openings are found as they are needed, since an SPRT seldom needs all that it may.
pub fn fixtures(
    set: Set,
    seed: u64,
    games: u32,
    played: HashSet<u32>,
) -> impl Iterator<Item = anyhow::Result<Fixture>> {
    let (mut openings, mut rng) = (Openings::new(set, seed), Rng::with_seed(!seed));
    let last = (1..=games).rev().find(|number| !played.contains(number)).unwrap_or(0);
    let mut opening = None;
    (1..=last).filter_map(move |number| {
        if !number.is_multiple_of(2) {
            opening = openings.next();
        }
        let seeds = [(); 2].map(|()| rng.u32(1..=i32::MAX.unsigned_abs()));
        let fixture = opening.clone().map(|opening| Fixture { number, opening, seeds });
        (!played.contains(&number)).then(|| fixture.context("the set has run out of openings"))
    })
}
