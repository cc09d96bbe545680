//! Kills the server at random moments under load, and checks that nothing acknowledged is lost.

use std::{path::Path, sync::Arc, time::Duration};

use anyhow::ensure;
use hyper::StatusCode;
use serde_json::json;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::{one_node, zen_opponent::ZenOpponents};
use crate::{
    client::Client,
    crowd::{Crowd, Plan},
    seed::PASSWORD,
};

const GAMES: usize = 20;
const AGAINST_ZEN: usize = 3;

/// Kills the server `times` times under load, with a SIGTERM after every fifth.
pub async fn run(binary: &Path, times: usize) -> anyhow::Result<()> {
    let (site, mut node, client) = one_node(binary, 2 * GAMES + AGAINST_ZEN)?;
    let address = node.address;
    let crowd = Crowd::start(&client, Plan::new(GAMES, None)).await?;
    let opponents = ZenOpponents::start(&client, 2 * GAMES..2 * GAMES + AGAINST_ZEN);
    let stopping = CancellationToken::new();
    let newcomers = tokio::spawn(sign_up(Arc::clone(&client), stopping.clone()));
    for stop in 1..=times + times / 5 {
        crowd.wait_for_moves(1).await?;
        sleep(Duration::from_micros(fastrand::u64(..500_000))).await;
        if stop % 6 == 0 {
            node.terminate()?
        } else {
            drop(node)
        };
        node = site.start_at(address)?;
    }
    stopping.cancel();
    println!("{times} kills, {} SIGTERMs, {} requests sent again", times / 5, client.retries());
    let ledger = crowd.stop().await?;
    println!("  Zen's answers: {}", opponents.stop().await?);
    ledger.check(&client).await?;

    let accounts = newcomers.await??;
    for (name, cookie) in &accounts {
        let me = client.get("/api/v1/me", cookie).await?.json()?;
        ensure!(me["name"] == **name, "{name}'s cookie gives {me}");
    }
    println!("  all {} new accounts are stored", accounts.len());
    Ok(())
}

/// Signs up accounts, and returns the names and cookies that were acknowledged.
async fn sign_up(
    client: Arc<Client>,
    stopping: CancellationToken,
) -> anyhow::Result<Vec<(String, String)>> {
    let mut accounts = Vec::new();
    for name in (0..).map(|number| format!("newcomer{number}")) {
        let body = json!({"name": name, "password": PASSWORD}).to_string();
        let reply = client.post("/api/v1/accounts", "", body).await?;
        // The name is taken if only the first answer was lost.
        if reply.status() != StatusCode::CONFLICT {
            accounts.push((name, reply.cookie()?));
        }
        if stopping.is_cancelled() {
            break;
        }
    }
    Ok(accounts)
}
