//! Those of a player's games that fit a filter.
//!
//! One request looks at a fixed number of the player's games, by the indexes of the whole list. So
//! it needs no index of its own, and costs no more for a player who has a million.

use sholo_guti_model::{
    GameId, PlayerId,
    game::{Filter, GameResult, Rival},
};
use sholo_guti_rules::Side;

use crate::{
    Connection, GamesCursor, GamesPage, StoreError,
    game_lists::read_cursor,
    rows::{get, sql},
};

const LOOKED_AT: usize = 1000;

impl Connection {
    /// A page may be short, or even empty, and still have a next.
    pub async fn filtered_games(
        &mut self,
        player: PlayerId,
        filter: Filter,
        after: Option<GamesCursor>,
        limit: usize,
    ) -> Result<GamesPage, StoreError> {
        let sides =
            Side::BOTH.into_iter().filter(|&side| filter.side.is_none_or(|wanted| wanted == side));
        let lists = Vec::from_iter(sides.map(|side| next_games_as(side, filter)));
        let find = sql(format!(
            "SELECT id, started_at, fits, place FROM (
                 SELECT *, ROW_NUMBER() OVER (ORDER BY started_at DESC, id DESC) AS place FROM ({}) AS own
             ) AS placed WHERE (fits = 1 AND place < {LOOKED_AT}) OR place = {LOOKED_AT}
             ORDER BY place LIMIT $4",
            lists.join(" UNION ALL ")
        ));
        let (rival, level) = match filter.opponent {
            Some(Rival::Player(rival)) => (rival.0, ""),
            Some(Rival::Level(level)) => (0, level.code()),
            _ => (0, ""),
        };
        let find = (find.bind(player.0))
            .bind(after.map_or(i64::MAX, |after| after.started_at.0))
            .bind(after.as_ref().map_or("", |after| after.game.as_str()))
            .bind(limit as i64 + 1)
            .bind(rival)
            .bind(level);
        let read = |row: &_| Ok((read_cursor(row)?, get(row, "fits")?, get(row, "place")?));
        let mut found: Vec<(GamesCursor, bool, usize)> = self.all_sound(find, read).await?;
        let has_more = found.len() > limit || found.iter().any(|&(.., place)| place == LOOKED_AT);
        found.truncate(limit);
        let ids: Vec<GameId> = found.iter().filter(|it| it.1).map(|it| it.0.game).collect();
        let next = found.last().filter(|_| has_more).map(|&(cursor, ..)| cursor);
        Ok(GamesPage { games: self.games(&ids).await?, next })
    }
}

/// SQL for player `$1`'s games as one side before the cursor `$2`, `$3`, and whether each fits.
/// The opponent is the player `$5` or the level `$6`, if either is given.
fn next_games_as(side: Side, filter: Filter) -> String {
    let (own, other) = (side.code(), (!side).code());
    let is_zen = match filter.opponent {
        Some(Rival::AnyLevel) => format!("{other}_zen IS NOT NULL"),
        _ => "TRUE".to_owned(),
    };
    let counts = "reason <> 'abandoned' AND voided = 0";
    let has_result = match filter.result {
        Some(GameResult::Win) => format!("{counts} AND winner = '{own}'"),
        Some(GameResult::Loss) => format!("{counts} AND winner = '{other}'"),
        Some(GameResult::Draw) => format!("{counts} AND winner IS NULL"),
        None => "TRUE".to_owned(),
    };
    format!(
        "SELECT * FROM (
             SELECT id, started_at, CAST(CASE WHEN ($5 = 0 OR {other}_id = $5)
                 AND ($6 = '' OR {other}_zen = $6) AND {is_zen} AND {has_result}
                 THEN 1 ELSE 0 END AS BIGINT) AS fits
             FROM games WHERE {own}_id = $1 AND (started_at, id) < ($2, $3)
             ORDER BY started_at DESC, id DESC LIMIT {LOOKED_AT}) AS as_{own}"
    )
}
