//! What games against Zen Master, and a burst of sign-ins, do to people's moves.

use std::{path::Path, time::Duration};

use futures_util::future::try_join_all;
use serde_json::json;
use tokio::{
    time::{Instant, sleep},
    try_join,
};

use super::{ROUNDS, one_node, zen_opponent::ZenOpponents};
use crate::{
    client::Client,
    crowd::{Crowd, Plan},
    seed::{Account, PASSWORD},
    timings::compare,
};

const GAMES: usize = 2000;
const RATE: f64 = 2000.0;
const AGAINST_ZEN: usize = 200;
const SIGN_INS: usize = 200;

pub async fn run(binary: &Path, time: Duration) -> anyhow::Result<()> {
    let (_site, _node, client) = one_node(binary, 2 * GAMES + AGAINST_ZEN)?;
    let crowd = Crowd::start(&client, Plan::new(GAMES, Some(RATE))).await?;
    sleep(Duration::from_secs(3)).await;
    println!("{GAMES} games between people, at {RATE} moves a second");
    println!("{AGAINST_ZEN} games against Zen Master, and {SIGN_INS} sign-ins at once");
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        let alone = crowd.time_for(time).await?;
        println!("  without: {alone}");
        let opponents = ZenOpponents::start(&client, 2 * GAMES..2 * GAMES + AGAINST_ZEN);
        sleep(Duration::from_secs(3)).await;
        let (beside, ()) = try_join!(crowd.time_for(time), burst(&client, time / 10))?;
        println!("  with: {beside}");
        println!("  Zen's answers, none lost on time: {}", opponents.stop().await?);
        rounds.push([alone, beside]);
    }
    compare("People's", &rounds);
    crowd.stop().await?.check(&client).await
}

async fn burst(client: &Client, after: Duration) -> anyhow::Result<()> {
    sleep(after).await;
    let began = Instant::now();
    let sign_in = async |number| {
        let body = json!({"name": Account(number).name(), "password": PASSWORD});
        client.post("/api/v1/sign-in", "", body.to_string()).await?.cookie()
    };
    try_join_all((0..SIGN_INS).map(sign_in)).await?;
    println!("  the sign-ins took {:.1?}", began.elapsed());
    Ok(())
}
