//! `sholo-guti replay`: checks the games of a record.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use serde::Serialize;
use sholo_guti_rules::{Game, Move, Outcome, Side};

use crate::records;

#[derive(clap::Args)]
pub struct Args {
    /// A .pdn file of any number of games, or - for standard input
    file: PathBuf,

    /// Print a line of JSON for each game: its moves, final position and outcome
    #[arg(long)]
    json: bool,

    /// Print each game as a clean record, with its variations and comments
    #[arg(long, conflicts_with = "json")]
    pdn: bool,
}

pub fn run(Args { file, json, pdn }: Args) -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    records::for_each(&file, |number, record| {
        if json {
            writeln!(out, "{}", serde_json::to_string(&Replayed::from(record.game()))?)?;
        } else if pdn {
            writeln!(out, "{record}")?;
        } else {
            writeln!(out, "game {number}: {}", describe(record.game()))?;
        }
        Ok(())
    })
}

pub fn describe(game: &Game) -> String {
    let end = match game.outcome() {
        Some(Outcome::Decisive { winner, reason }) => format!("the {winner} win ({reason})"),
        Some(drawn) => format!("a draw ({})", drawn.reason()),
        None => "not decided on the board".to_owned(),
    };
    let turns = game.moves().len();
    format!("{turns} turn{}, {end}, at {}", if turns == 1 { "" } else { "s" }, game.position())
}

#[derive(Serialize)]
struct Replayed {
    moves: Vec<String>,
    position: String,
    outcome: Option<End>,
}

#[derive(Serialize)]
struct End {
    winner: Option<&'static str>,
    reason: &'static str,
}

impl From<&Game> for Replayed {
    fn from(game: &Game) -> Replayed {
        Replayed {
            moves: game.moves().iter().map(Move::to_string).collect(),
            position: game.position().to_string(),
            outcome: game.outcome().map(|outcome| End {
                winner: outcome.winner().map(Side::code),
                reason: outcome.reason().code(),
            }),
        }
    }
}
