//! `sholo-guti replay`: checks the games of a record.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Write},
    path::PathBuf,
};

use anyhow::{Context, ensure};
use serde::Serialize;
use sholo_guti_rules::{
    Game, Move, Outcome, Side,
    record::{Reader, Record, Verdict},
};

#[derive(clap::Args)]
pub struct Args {
    /// A .pdn file of any number of games, or - for standard input
    file: PathBuf,

    /// Print a line of JSON for each game: its moves, final position and outcome
    #[arg(long)]
    json: bool,
}

pub fn run(Args { file, json }: Args) -> anyhow::Result<()> {
    if file.as_os_str() == "-" {
        return replay(io::stdin().lock(), "standard input", json);
    }
    let name = file.display().to_string();
    let opened = File::open(&file).with_context(|| format!("cannot open {name}"))?;
    replay(BufReader::new(opened), &name, json)
}

fn replay(source: impl BufRead, name: &str, json: bool) -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    let mut games = Reader::new(source).peekable();
    ensure!(games.peek().is_some(), "{name} holds no game");
    for (record, number) in games.zip(1_u64..) {
        let record = record.with_context(|| format!("{name}, game {number}"))?;
        if json {
            writeln!(out, "{}", serde_json::to_string(&Replayed::from(record.game()))?)?;
        } else {
            writeln!(out, "game {number}: {}", describe(record.game()))?;
        }
        if let Some(decided) = contradicted(&record) {
            let stated = record.verdict();
            let warning = format!("the record says {stated}, but the board decides {decided}");
            let _ = writeln!(io::stderr(), "warning: {name}, game {number}: {warning}");
        }
    }
    Ok(())
}

fn describe(game: &Game) -> String {
    let end = match game.outcome() {
        Some(Outcome::Decisive { winner, reason }) => format!("the {winner} win ({reason})"),
        Some(drawn) => format!("a draw ({})", drawn.reason()),
        None => "not decided on the board".to_owned(),
    };
    let turns = game.moves().len();
    format!("{turns} turn{}, {end}, at {}", if turns == 1 { "" } else { "s" }, game.position())
}

/// The board's result, if the record states another.
fn contradicted(record: &Record) -> Option<Verdict> {
    let decided = Verdict::from(Some(record.game().outcome()?));
    (![decided, Verdict::Other].contains(&record.verdict())).then_some(decided)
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
