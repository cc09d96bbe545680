//! Gives a cheat's victims their points back.

use std::collections::BTreeMap;

use sholo_guti_model::{
    PlayerId,
    moderation::{RatedGame, counted_for_week},
};
use sholo_guti_store::Error;

use crate::changes::Change;

/// Takes back the rating changes of a player's games so far, on both sides. A game that was voided
/// before is left alone. Returns how many it voided.
pub(super) async fn void(change: &mut Change<'_>, cheat: PlayerId) -> Result<usize, Error> {
    let mut by_opponent: BTreeMap<PlayerId, Vec<RatedGame>> = BTreeMap::new();
    for game in change.tx.rated_games_of(cheat).await? {
        let opponent = game.settlements.iter().map(|it| it.player).find(|&player| player != cheat);
        by_opponent.entry(opponent.unwrap_or(cheat)).or_default().push(game);
    }
    let mut voided = 0;
    for (opponent, games) in by_opponent {
        let standing = || games.iter().filter(|game| !game.is_voided);
        for player in [cheat, opponent] {
            let own = standing().flat_map(|game| game.settlements).filter(|it| it.player == player);
            let gained: i64 = own.map(|it| it.rating_change).sum();
            change.tx.add_to_rating(player, -gained).await?;
        }
        if let Some((week, fit)) = change.tx.latest_week_of([cheat, opponent]).await? {
            for game in counted_for_week(&games, fit).filter(|game| !game.is_voided) {
                for settlement in game.settlements {
                    change.tx.take_from_week(week, settlement).await?;
                }
            }
        }
        change.players_changed([cheat, opponent]);
        voided += standing().count();
    }
    change.tx.mark_voided(cheat).await?;
    Ok(voided)
}
