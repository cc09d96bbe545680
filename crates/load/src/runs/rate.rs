//! The greatest rate of stored moves beside the bare relay's, and many games at half of it.

use std::{env, path::Path, process::Command, sync::Arc, time::Duration};

use tokio::time::sleep;

use super::one_node;
use crate::{
    client::Client,
    crowd::{Crowd, Plan},
    node::{Node, stolen_time},
};

/// Each is tried on the server and on the relay, which may be at their best with different ones.
const GAMES_FLAT_OUT: [usize; 2] = [200, 1000];

const WARM_UP: Duration = Duration::from_secs(3);

pub async fn run(
    binary: &Path,
    time: Duration,
    games: usize,
    rate: Option<f64>,
) -> anyhow::Result<()> {
    let rate = match rate {
        Some(rate) => rate,
        None => greatest(binary, time).await? / 2.0,
    };
    if games == 0 {
        return Ok(());
    }
    let (_site, node, client) = one_node(binary, 2 * games)?;
    let crowd = Crowd::start(&client, Plan::new(games, Some(rate))).await?;
    println!("{games} games on {} sockets, asked for {rate:.0} moves a second", 2 * games);
    measure(&crowd, &node, 2 * time).await?;
    println!("  at most {:.0} MiB, and {} retries", node.peak_mebibytes()?, client.retries());
    crowd.stop().await?.check(&client).await
}

async fn greatest(binary: &Path, time: Duration) -> anyhow::Result<f64> {
    let (mut stored, mut relayed) = (0.0_f64, 0.0_f64);
    for games in GAMES_FLAT_OUT {
        println!("The server, {games} games flat out");
        let (_site, node, client) = one_node(binary, 2 * games)?;
        let crowd = Crowd::start(&client, Plan::new(games, None)).await?;
        stored = stored.max(measure(&crowd, &node, time).await?);
        crowd.stop().await?.check(&client).await?;
        drop(node);

        let bytes = crowd.mean_message_bytes().to_string();
        println!("The bare relay, {games} games flat out, {bytes} bytes a message");
        let relay = Node::start(Command::new(env::current_exe()?).args(["load", "relay", &bytes]))?;
        let crowd = Crowd::start(&Client::new([relay.address]), Plan::new(games, None)).await?;
        relayed = relayed.max(measure(&crowd, &relay, time).await?);
        crowd.stop().await?;
    }
    let share = 100.0 * stored / relayed;
    println!("Greatest rate: {stored:.0} stored, {relayed:.0} relayed: {share:.1}%");
    Ok(stored)
}

/// Gives the moves a second.
async fn measure(crowd: &Arc<Crowd>, node: &Node, time: Duration) -> anyhow::Result<f64> {
    sleep(WARM_UP).await;
    let (before, stolen) = (node.cpu_time()?, stolen_time()?);
    let times = crowd.time_for(time).await?;
    let cpu = (node.cpu_time()? - before).as_micros() / times.count().max(1) as u128;
    let rate = times.count() as f64 / time.as_secs_f64();
    println!("  {rate:.0} moves a second, {cpu} µs of its CPU time each; {times}");
    println!("  the host took {:.1?} of the cores' time", stolen_time()? - stolen);
    Ok(rate)
}
