//! `sholo-guti players`: the operator's commands, which work beside a live server.

use std::{
    io::{self, Write},
    time::Duration,
};

use sholo_guti_server::{LEAST_PAIR_GAMES, Operator, PAIRS_WITHIN_DAYS, Pair};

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
    /// Look up a player
    Show { name: String },
    /// Sign a player out, keep them out, and take them off the leaderboard
    Ban { name: String },
    /// Let a banned player sign in again
    Unban { name: String },
    /// Give a player another name, by which they then sign in
    Rename { name: String, new_name: String },
    /// Sign a player out, and print a new password for them
    ResetPassword { name: String },
    /// Take a player's rated games so far out of all ratings and results, even if they are deleted
    Void { name: String },
    /// Print all that is stored about a player, as JSON
    Export { name: String },
    /// Delete a player for good, with any class that has no other teacher and its pupils
    Delete { name: String },
    /// Find pupils by a part of their name, to get the label that `export` and `delete` take
    Pupils { name: String },
    /// Make an account a moderator or an operator, who can use the page /operator
    Role {
        name: String,
        #[arg(value_parser = ["player", "moderator", "operator"])]
        role: String,
    },
    /// List pairs of accounts that may be farming points from each other
    Pairs {
        /// How far back to look
        #[arg(long, default_value_t = PAIRS_WITHIN_DAYS)]
        days: u32,
        /// The fewest rated games with a winner that a pair must have played
        #[arg(long, default_value_t = LEAST_PAIR_GAMES)]
        games: u32,
    },
}

pub fn run(Args { command, database }: Args) -> anyhow::Result<()> {
    let answer = database.operate(async |operator| carry_out(operator, command).await);
    Ok(writeln!(io::stdout(), "{}", answer?.join("\n"))?)
}

async fn carry_out(operator: &Operator, command: Command) -> anyhow::Result<Vec<String>> {
    let changed = match command {
        Command::Show { name } => name,
        Command::Ban { name } => operator.ban(&name).await.map(|()| name)?,
        Command::Unban { name } => operator.unban(&name).await.map(|()| name)?,
        Command::Rename { name, new_name } => {
            operator.rename(&name, &new_name).await.map(|()| new_name)?
        }
        Command::ResetPassword { name } => return Ok(vec![operator.reset_password(&name).await?]),
        Command::Void { name } => {
            return Ok(vec![format!("Games voided: {}", operator.void(&name).await?)]);
        }
        Command::Export { name } => {
            return Ok(operator.export(&name, io::stdout()).await.map(|()| Vec::new())?);
        }
        Command::Delete { name } => {
            let classes = operator.delete(&name).await?.into_iter().map(|class| {
                format!("Deleted with them: the class {}; pupils: {}", class.name, class.pupils)
            });
            return Ok([format!("Deleted: {name}")].into_iter().chain(classes).collect());
        }
        Command::Pupils { name } => {
            let rows = operator.pupils(&name).await?.into_iter().map(|row| row.join("\t"));
            let head = "label\tname\tentered\tclass\tteachers".to_owned();
            return Ok([head].into_iter().chain(rows).collect());
        }
        Command::Role { name, role } => {
            operator.appoint(&name, role.parse().ok()).await.map(|()| name)?
        }
        Command::Pairs { days, games } => {
            let pairs = operator.pairs(Duration::from_hours(24) * days, games).await?;
            let head = "points\tmean turns\twins\tplayer\twins\tplayer".to_owned();
            return Ok([head].into_iter().chain(pairs.into_iter().map(row)).collect());
        }
    };
    let facts = operator.look_up(&changed).await?;
    Ok(facts.into_iter().map(|(label, value)| format!("{label:<13}{value}")).collect())
}

fn row(Pair { players: [(one, wins), (other, others_wins)], points, mean_turns }: Pair) -> String {
    format!("{points}\t{mean_turns}\t{wins}\t{one}\t{others_wins}\t{other}")
}
