//! `sholo-guti games`: finds and clears games that cannot be read, beside a live server.

use std::io::{self, Write};

use sholo_guti_server::Operator;

#[derive(clap::Args)]
#[command(mut_arg("database", |flag| flag.global(true)))]
pub struct Args {
    #[command(subcommand)]
    command: Command,

    #[command(flatten)]
    database: crate::database::Flag,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the games that cannot be read, and why
    Damaged,
    /// Keep what can be read of a damaged game; a live one ends with no result
    Clear { id: String },
}

pub fn run(Args { command, database }: Args) -> anyhow::Result<()> {
    let answer = database.operate(async |operator| carry_out(operator, command).await);
    Ok(writeln!(io::stdout(), "{}", answer?)?)
}

async fn carry_out(operator: &Operator, command: Command) -> anyhow::Result<String> {
    Ok(match command {
        Command::Damaged => match operator.damaged_games().await?.as_slice() {
            [] => "No game is damaged".to_owned(),
            damaged => damaged.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"),
        },
        Command::Clear { id } => match operator.clear_game(&id).await? {
            Some(moves) => format!("Cleared game {id}; moves kept: {moves}"),
            None => format!("Removed game {id}, since its players could not be read"),
        },
    })
}
