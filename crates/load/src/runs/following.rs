//! What thousands of players who follow each other, and ask who is online, do to people's moves.

use std::{ops::Range, path::Path, time::Duration};

use anyhow::ensure;
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::time::{Instant, sleep};

use super::{ROUNDS, one_node, online::Online};
use crate::{
    client::Client,
    crowd::{Crowd, Plan},
    seed::Account,
    timings::compare,
};

const COUNTS: &str = "/api/v1/lobby/counts";
const FOLLOWING: &str = "/api/v1/me/following";
const FOLLOWING_ONLINE: &str = "/api/v1/me/following-online";

/// For the server to be done with thousands of sockets that have just opened or closed.
const TIME_TO_SETTLE: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub struct Args {
    /// The players who are online
    #[arg(long, default_value_t = 5000)]
    online: usize,
    /// How many of the others each one follows
    #[arg(long, default_value_t = 50)]
    follows: usize,
    /// The games that are timed, each with a move a second
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u16).range(1..))]
    games: u16,
}

pub async fn run(binary: &Path, time: Duration, args: Args) -> anyhow::Result<()> {
    let (online, follows, games) = (args.online, args.follows, usize::from(args.games));
    ensure!(follows < online, "--follows must be less than --online");
    let [loners, followers] = [2 * games, 2 * games + online].map(|first| first..first + online);
    let (_site, node, client) = one_node(binary, followers.end)?;
    let began = Instant::now();
    follow_each_other(&client, followers.clone(), follows).await?;
    println!("{} follows were stored in {:.1?}", online * follows, began.elapsed());

    let crowd = Crowd::start(&client, Plan::new(games, Some(games as f64))).await?;
    println!("{games} games between people, at {games} moves a second");
    println!("{online} more players online, without and with {follows} followed each");
    let measure = async |label, accounts: &Range<usize>, paths, followed| {
        let players = Online::start(node.address, accounts.clone(), paths).await?;
        sleep(TIME_TO_SETTLE).await;
        check_followed_online(&client, Account(accounts.start), followed).await?;
        let moves = crowd.time_for(time).await?;
        println!("  {label}: {moves}\n    their requests: {}", players.stop()?);
        anyhow::Ok(moves)
    };
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        let without = measure("without", &loners, &[COUNTS][..], 0).await?;
        rounds.push([
            without,
            measure("with", &followers, &[COUNTS, FOLLOWING_ONLINE], follows).await?,
        ]);
    }
    compare("People's", &rounds);
    println!("At most {:.0} MiB", node.peak_mebibytes()?);
    crowd.stop().await?.check(&client).await
}

/// Has each account follow so many of the others, picked by chance.
async fn follow_each_other(
    client: &Client,
    accounts: Range<usize>,
    follows: usize,
) -> anyhow::Result<()> {
    let follow = async |follower: usize| {
        let others = accounts.clone().filter(|&other| other != follower);
        for other in fastrand::choose_multiple(others, follows) {
            let path = format!("{FOLLOWING}/{}", Account(other).name());
            client.put(&path, &Account(follower).cookie()).await?.success()?;
        }
        Ok(())
    };
    stream::iter(accounts.clone()).map(Ok).try_for_each_concurrent(200, follow).await
}

/// A list that was empty or all offline would cost less than the one that is to be measured.
async fn check_followed_online(
    client: &Client,
    account: Account,
    expected: usize,
) -> anyhow::Result<()> {
    let list = client.get(FOLLOWING, &account.cookie()).await?.json()?;
    let followed = list["players"].as_array().into_iter().flatten();
    let online = followed.filter(|player| player["online"] == true).count();
    ensure!(online == expected, "{online} followed players are online, and not {expected}");
    Ok(())
}
