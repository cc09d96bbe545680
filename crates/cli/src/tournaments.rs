//! `sholo-guti tournaments`: lists tournaments and sets the weekly one, beside a live server.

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
    /// Show a tournament to everybody, by its id or its link
    List { id: String },
    /// Take a tournament off the site's list
    Unlist { id: String },
    /// Set the hour of the weekly tournament, or show it
    Weekly {
        /// A day, a time and a time zone, as in `friday 20:00 Asia/Dhaka`, or `off`
        when: Vec<String>,
    },
}

pub fn run(Args { command, database }: Args) -> anyhow::Result<()> {
    let answer = database.operate(async |operator| carry_out(operator, command).await);
    Ok(writeln!(io::stdout(), "{}", answer?)?)
}

async fn carry_out(operator: &Operator, command: Command) -> anyhow::Result<String> {
    Ok(match command {
        Command::List { id } => format!("Listed: {}", operator.list_tournament(&id, true).await?),
        Command::Unlist { id } => {
            format!("Unlisted: {}", operator.list_tournament(&id, false).await?)
        }
        Command::Weekly { when } => {
            match &*when.join(" ") {
                "" => {}
                "off" => operator.set_weekly(None).await?,
                when => operator.set_weekly(Some(when.parse()?)).await?,
            }
            match operator.weekly().await? {
                Some((weekly, id, at)) => format!("Every {weekly}. The next is {id}, at {at}"),
                None => "There is no weekly tournament".to_owned(),
            }
        }
    })
}
