//! What must hold after every step.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, ensure};
use serde_json::Value;

use crate::{
    World,
    people::Person,
    stored::{Game, Stored},
};

/// The latest version of each game that the server has sent in a reply.
#[derive(Default)]
pub struct Ledger(BTreeMap<String, Acknowledged>);

struct Acknowledged {
    version: i64,
    moves: Vec<String>,
    reason: Option<String>,
}

impl Ledger {
    /// Notes the game in a reply, if it holds one.
    pub fn note(&mut self, reply: &Value) {
        let game = if reply["game"].is_object() { &reply["game"] } else { reply };
        if let (Some(id), Some(version)) = (game["id"].as_str(), game["version"].as_i64()) {
            let moves = serde_json::from_value(game["moves"].clone()).unwrap_or_default();
            let reason = game["outcome"]["reason"].as_str().map(String::from);
            self.0.insert(id.to_owned(), Acknowledged { version, moves, reason });
        }
    }
}

impl World {
    pub async fn check_promises(&mut self, before: &Stored) -> anyhow::Result<()> {
        forget_games_of_the_deleted(&mut self.ledger, before, &self.stored);
        nothing_acknowledged_is_gone(&self.ledger, &self.stored)?;
        nobody_has_two_games_of_a_kind(&self.stored)?;
        ratings_and_counts_add_up(&self.stored)?;
        no_two_seeks_that_fit_are_waiting(&self.stored)?;
        let is_new = |game: &&Game| before.games.iter().all(|old| old.id != game.id);
        for game in self.stored.games.iter().filter(is_new) {
            the_rules_of_starting_held(game, &self.people, &self.stored)?;
        }
        self.check_outage().await
    }
}

/// A player's games against Zen rightly go with their account.
fn forget_games_of_the_deleted(ledger: &mut Ledger, before: &Stored, stored: &Stored) {
    for player in stored.players.iter().filter(|player| player.is_deleted) {
        for game in before.games_of(player.id).filter(|game| !game.is_between_people()) {
            ledger.0.remove(&game.id);
        }
    }
}

fn nothing_acknowledged_is_gone(ledger: &Ledger, stored: &Stored) -> anyhow::Result<()> {
    let games: BTreeMap<_, _> = stored.games.iter().map(|game| (&game.id, game)).collect();
    for (id, Acknowledged { version, moves, reason }) in &ledger.0 {
        let game = games.get(id).with_context(|| format!("the acknowledged game {id} is gone"))?;
        ensure!(
            game.moves.starts_with(moves)
                && game.version >= *version
                && (reason.is_none() || game.reason == *reason),
            "version {version} with {moves:?} and {reason:?} was acknowledged, but {game:?} is stored"
        );
    }
    Ok(())
}

fn nobody_has_two_games_of_a_kind(stored: &Stored) -> anyhow::Result<()> {
    let (mut kinds, mut seats) = (BTreeSet::new(), BTreeSet::new());
    for game in stored.games.iter().filter(|game| game.is_live()) {
        for player in game.players.into_iter().flatten() {
            let is_only_one = kinds.insert((player, game.is_between_people()));
            ensure!(is_only_one, "player {player} has another game like {game:?}");
            seats.insert((player, game.id.clone()));
        }
    }
    let marked = BTreeSet::from_iter(stored.live_games.iter().cloned());
    ensure!(marked == seats, "the live games are {seats:?}, but {marked:?} are marked");
    Ok(())
}

fn ratings_and_counts_add_up(stored: &Stored) -> anyhow::Result<()> {
    for player in stored.players.iter().filter(|player| !player.is_deleted) {
        let (mut rating, mut counts) = (1000, [0; 3]);
        for game in stored.games_of(player.id) {
            let side = if game.players[0] == Some(player.id) { "soldiers" } else { "t3rminators" };
            let (count, points) = match (game.winner.as_deref(), game.reason.as_deref()) {
                (Some(winner), _) if winner == side => (0, 6),
                (Some(_), _) => (2, -3),
                (None, Some("forty-turns")) => (1, 0),
                (None, _) => continue,
            };
            counts[count] += 1;
            rating += if game.rated { points } else { 0 };
        }
        ensure!(
            player.rating.unwrap_or(1000) == rating && player.counts == counts,
            "the games give {rating} and {counts:?}, but {player:?} is stored"
        );
    }
    Ok(())
}

fn no_two_seeks_that_fit_are_waiting(stored: &Stored) -> anyhow::Result<()> {
    let clocks = BTreeSet::from_iter(stored.seeks.iter().map(|(_, minutes)| minutes));
    ensure!(clocks.len() == stored.seeks.len(), "seeks that fit are waiting: {:?}", stored.seeks);
    Ok(())
}

fn the_rules_of_starting_held(
    game: &Game,
    people: &[Person],
    stored: &Stored,
) -> anyhow::Result<()> {
    let players: Vec<_> = stored.players.iter().filter(|player| game.has(player.id)).collect();
    let are_accounts = players.iter().filter(|player| player.rating.is_some()).count() == 2;
    ensure!(game.rated == are_accounts, "{game:?} is rated wrongly");
    for player in players {
        ensure!(!player.is_banned && !player.is_deleted, "{game:?} started with {player:?}");
        if game.is_between_people() {
            let is_seeking = stored.seeks.iter().any(|&(seeker, _)| seeker == player.id);
            ensure!(!is_seeking, "{player:?} still seeks after {game:?} started");
            let leaves_zen = people.iter().any(|it| it.name == player.name && it.leaves_zen);
            let live_games = stored.games_of(player.id).filter(|game| game.is_live()).count();
            ensure!(!leaves_zen || live_games == 1, "{player:?} still plays Zen beside {game:?}");
        }
    }
    Ok(())
}
