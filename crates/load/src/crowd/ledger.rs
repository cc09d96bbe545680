//! Everything that the server acknowledged, to compare with what it stored.

use std::collections::HashMap;

use anyhow::{Context, ensure};
use futures_util::{TryStreamExt, stream};
use serde_json::{Value, json};
use sholo_guti_rules::{Move, Outcome, STARTING_RATING, Side};

use crate::{client::Client, seed::Account};

pub struct FinishedGame {
    pub id: String,
    pub players: [Account; 2],
    pub rated: bool,
    pub moves: Vec<Move>,
    pub outcome: Outcome,
}

#[derive(Default)]
pub struct Ledger(pub Vec<FinishedGame>);

impl Ledger {
    /// Checks that every game has its moves and its result, and that every rating is the sum of its
    /// changes.
    pub async fn check(&self, client: &Client) -> anyhow::Result<()> {
        let games = stream::iter(self.0.iter().map(Ok));
        games.try_for_each_concurrent(16, |finished| finished.check(client)).await?;

        let mut expected = HashMap::new();
        for FinishedGame { players, outcome, .. } in self.0.iter().filter(|it| it.rated) {
            for (player, side) in players.iter().zip(Side::BOTH) {
                *expected.entry(player.name()).or_insert(STARTING_RATING) +=
                    outcome.rating_change(side);
            }
        }
        for player in leaderboard(client).await? {
            let name = player["name"].as_str().context("no name")?;
            let (stored, due) =
                (&player["rating"], expected.remove(name).unwrap_or(STARTING_RATING));
            ensure!(*stored == due, "{name} is rated {stored}, and should be {due}");
        }
        ensure!(expected.is_empty(), "{} players are missing", expected.len());

        let moves: usize = self.0.iter().map(|finished| finished.moves.len()).sum();
        println!(
            "  all {moves} moves of {} games are stored, and the ratings add up",
            self.0.len()
        );
        Ok(())
    }
}

impl FinishedGame {
    async fn check(&self, client: &Client) -> anyhow::Result<()> {
        let stored = client.get(&format!("/api/v1/games/{}", self.id), "").await?.json()?;
        let moves: Value = self.moves.iter().map(ToString::to_string).collect();
        let (winner, reason) =
            (self.outcome.winner().map(Side::code), self.outcome.reason().code());
        let outcome = json!({"winner": winner, "reason": reason});
        ensure!(
            stored["moves"] == moves && stored["outcome"] == outcome,
            "{moves} and {outcome} were acknowledged, but this is stored: {stored}"
        );
        Ok(())
    }
}

async fn leaderboard(client: &Client) -> anyhow::Result<Vec<Value>> {
    let (mut players, mut cursor) = (Vec::new(), String::new());
    loop {
        let page =
            client.get(&format!("/api/v1/leaderboard?limit=100{cursor}"), "").await?.json()?;
        players.extend_from_slice(page["players"].as_array().context("no players")?);
        let Some(next) = page["next"].as_str() else { return Ok(players) };
        cursor = format!("&cursor={next}");
    }
}
