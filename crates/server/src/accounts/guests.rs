//! Guests, who play without an account and are cleared away if they never return.

use std::time::Duration;

use futures_util::future::try_join_all;

use super::{Me, PlayerId, Token, me};
use crate::{error::Error, site::Site, time::WallTime};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const KEPT_FOR_DAYS: u32 = 30;

/// Few enough that clearing never holds up a move for long.
const CLEARED_AT_ONCE: usize = 16;

pub async fn welcome(site: &Site) -> Result<(Token, Me), Error> {
    let (player, token) = (PlayerId::random(), Token::random());
    loop {
        // No account's name can hold a `#`.
        let name = format!("Guest #{}", rand::random_range(1_000_000..10_000_000));
        if site.store.add_guest(player, name, token.hash(), site.clock.wall()).await? {
            return Ok((token, me(site, player).await?));
        }
    }
}

/// Writes at most once a day.
pub(super) async fn note_visit(site: &Site, guest: PlayerId, last: WallTime) -> Result<(), Error> {
    let now = site.clock.wall();
    if last < now - DAY {
        site.store.note_guests_visit(guest, now).await?;
    }
    Ok(())
}

pub async fn sweep(site: &Site) -> Result<(), Error> {
    // The extra day is the one in which visits are not noted.
    let cutoff = site.clock.wall() - DAY * (KEPT_FOR_DAYS + 1);
    let gone = site.store.guests_unseen_since(cutoff, CLEARED_AT_ONCE).await?;
    try_join_all(gone.into_iter().map(|guest| site.store.clear_guest(guest, cutoff))).await?;
    Ok(())
}
