//! Ranks players by rating, a page at a time.

use super::Player;
use crate::{error::Error, site::Site, store::RatingCursor};

/// It carries its rank to the next page, so that no page has to count those above it.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub at: RatingCursor,
    /// The row of the first player with this rating.
    pub rank: u32,
    pub row: u32,
}

pub async fn page(
    site: &Site,
    after: Option<Place>,
    limit: usize,
) -> Result<Vec<(Place, Player)>, Error> {
    let mut last = after.unwrap_or(Place { at: RatingCursor::TOP, rank: 0, row: 0 });
    let players = site.store.players_by_rating(last.at, limit).await?;
    let place = |player: Player| {
        let at = RatingCursor { rating: player.rating?, player: player.id };
        let row = last.row.saturating_add(1);
        last = Place { at, rank: if at.rating == last.at.rating { last.rank } else { row }, row };
        Some((last, player))
    };
    Ok(players.into_iter().filter_map(place).collect())
}
