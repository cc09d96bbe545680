//! Ranks players by rating, a page at a time.

use crate::{PlayerId, player::Player};

/// A row of the leaderboard. It carries its rank to the next page, so that no page has to count
/// the rows above it.
#[derive(Clone, Copy, Debug)]
pub struct Rank {
    pub rating: i64,
    pub player: PlayerId,
    /// The row of the first player with this rating.
    pub rank: u32,
    pub row: u32,
}

impl Rank {
    /// The row above the first.
    pub const TOP: Rank = Rank { rating: i64::MAX, player: PlayerId(i64::MAX), rank: 0, row: 0 };
}

/// Ranks the players who come after `last`, best first. Equal ratings share a rank.
pub fn rank(mut last: Rank, players: Vec<Player>) -> Vec<(Rank, Player)> {
    let next = |player: Player| {
        let (rating, row) = (player.rating?, last.row.saturating_add(1));
        let rank = if rating == last.rating { last.rank } else { row };
        last = Rank { rating, player: player.id, rank, row };
        Some((last, player))
    };
    players.into_iter().filter_map(next).collect()
}
