//! What nodes can do when every round trip to PostgreSQL takes a millisecond, and what an idle one
//! reads while others are busy.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use anyhow::Context;
use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::json;
use tokio::time::sleep;

use super::nodes::total;
use crate::{
    Service, Services,
    client::Client,
    delay::Proxy,
    meter::{Meter, idle_time},
    node::{Node, Site},
    seed::{Account, PASSWORD, seed},
    timings::median,
};

const DELAY: Duration = Duration::from_millis(1);
const ACCOUNTS: usize = 30_000;
const AT_ONCE: usize = 128;

/// The games whose results are timed. All must be over before the first runs out of time.
const RESULTS: usize = 3000;

#[derive(clap::Args)]
pub struct Args {
    /// Another build of the server, to start games in turn with it
    #[arg(long, value_name = "BINARY")]
    baseline: Option<PathBuf>,
}

/// Some nodes on a new database.
struct Cluster {
    nodes: Vec<Node>,
    client: Arc<Client>,
    /// Its URL, with no proxy.
    database: String,
    proxy: Proxy,
    site: Site,
}

impl Cluster {
    /// With no `delay` the nodes go past the proxy.
    fn start(
        services: &Services,
        binary: &Path,
        nodes: usize,
        delay: Option<Duration>,
    ) -> anyhow::Result<Cluster> {
        let database = services.new_database(&format!("distance{}", fastrand::u32(..)))?;
        let proxy = Proxy::start(&database, delay.unwrap_or_default())?;
        let site = Site::on_postgres(binary, database.clone(), &services.nats)?;
        seed(&site, ACCOUNTS)?;
        let site = if delay.is_some() { site.with_database(proxy.url.clone()) } else { site };
        let nodes = (0..nodes).map(|_| site.start()).collect::<Result<Vec<_>, _>>()?;
        Ok(Cluster {
            client: Client::new(nodes.iter().map(|node| node.address)),
            nodes,
            database,
            proxy,
            site,
        })
    }

    /// Has each account seek once. Returns the games with their Soldiers and T3rminators, and how
    /// many began each second.
    async fn start_games(
        &self,
        accounts: usize,
        time: Duration,
    ) -> anyhow::Result<(HashMap<String, [Account; 2]>, f64)> {
        let games = Mutex::new(HashMap::new());
        let seek = async |number| {
            let reply = self
                .client
                .post("/api/v1/seeks", &Account(number).cookie(), "{}".into())
                .await?
                .json()?;
            let player = |side: &str| reply["game"][side]["name"].as_str().and_then(Account::named);
            if let (Some(id), Some(one), Some(other)) =
                (reply["game"]["id"].as_str(), player("soldiers"), player("t3rminators"))
            {
                games
                    .lock()
                    .expect("nothing panics under this lock")
                    .insert(id.to_owned(), [one, other]);
            }
            Ok(())
        };
        let seeks = rate(0..accounts, time, seek).await?;
        let games = games.into_inner()?;
        let per_second = games.len() as f64 / seeks.took.as_secs_f64();
        Ok((games, per_second))
    }
}

pub async fn run(binary: &Path, time: Duration, Args { baseline }: Args) -> anyhow::Result<()> {
    let services = Services::new()?;
    let starts = async |binary: &Path, delay| {
        let cluster = Cluster::start(&services, binary, 2, delay)?;
        cluster.start_games(ACCOUNTS, time).await.map(|(_, per_second)| per_second)
    };
    // With no delay the cores are the limit, so that rate follows the host's speed from run to run.
    let (mut near, mut far) = (Vec::new(), Vec::new());
    for _ in 0..3 {
        near.push(starts(binary, None).await?);
        far.push(starts(binary, Some(DELAY)).await?);
    }
    let (near, far) = (median(near), median(far));
    println!(
        "Games started a second on two nodes: {near:.0} on loopback, and {far:.0} at 1 ms, which is {:.0}%",
        100.0 * far / near
    );
    if let Some(baseline) = baseline {
        let theirs = starts(&baseline, Some(DELAY)).await?;
        println!("The baseline's at 1 ms: {theirs:.0}. Ours is {:.1} times that", far / theirs);
    }
    let mut rates = Vec::new();
    for nodes in [1, 2] {
        let cluster = Cluster::start(&services, binary, nodes, Some(DELAY))?;
        rates.push([results(&cluster, time).await?, sign_ins(&cluster, time).await?]);
    }
    for (which, what) in ["Results", "Sign-ins"].into_iter().enumerate() {
        let (one, two) = (&rates[0][which], &rates[1][which]);
        println!(
            "{what} at 1 ms: {one} on one node; {two} on two, which is {:.2} times",
            two.per_second() / one.per_second()
        );
    }
    idle(&services, binary).await
}

async fn results(cluster: &Cluster, time: Duration) -> anyhow::Result<Rate> {
    let (games, _) = cluster.start_games(2 * RESULTS, Duration::MAX).await?;
    let post = async |id: &str, route: &str, player: Account, body: String| {
        cluster
            .client
            .post(&format!("/api/v1/games/{id}/{route}"), &player.cookie(), body)
            .await?
            .success()
            .map(drop)
    };
    let open = async |(id, players): (&String, &[Account; 2])| {
        for (turn, path) in ["b4-a5", "d6-e5"].into_iter().enumerate() {
            post(id, "moves", players[turn], json!({"turn": turn, "move": path}).to_string())
                .await?;
        }
        Ok(())
    };
    rate(&games, Duration::MAX, open).await?;
    rate(&games, time, async |(id, players)| post(id, "resign", players[1], String::new()).await)
        .await
}

async fn sign_ins(cluster: &Cluster, time: Duration) -> anyhow::Result<Rate> {
    let sign_in = async |number| {
        let body = json!({"name": Account(number).name(), "password": PASSWORD});
        cluster.client.post("/api/v1/sign-in", "", body.to_string()).await?.success().map(drop)
    };
    rate(0..ACCOUNTS, time, sign_in).await
}

/// No machine here holds 100,000 sockets, so the other node's players are written into its report.
async fn idle(services: &Services, binary: &Path) -> anyhow::Result<()> {
    const WATCHED_FOR: u32 = 10;
    let cluster = Cluster::start(services, binary, 1, Some(Duration::ZERO))?;
    let ask = |sql: &str| crate::services::psql(&cluster.database, sql);
    let idle_one = ask("SELECT id FROM nodes")?;
    let site = cluster.site.with_database(cluster.database.clone());
    let _other = site.start()?;
    let (node, postgres) =
        (cluster.nodes.first().context("no node")?, services.process(Service::Postgres)?);
    let meter = Meter::of(&[node.id(), postgres]);
    for online in [0, 100_000] {
        sleep(Duration::from_secs(2)).await;
        ask(&format!(
            "WITH other AS (UPDATE nodes SET latest_report = latest_report + 1 WHERE id <> {idle_one} RETURNING *)
             INSERT INTO presence SELECT id, player, 1, latest_report FROM other, generate_series(1, {online}) AS player;
             ANALYZE presence"
        ))?;
        sleep(Duration::from_secs(2)).await;
        let heard = async || total(&cluster.nodes, "guti_bus_heard_total ").await;
        let before = (cluster.proxy.received(), heard().await?, meter.read()?);
        sleep(Duration::from_secs(WATCHED_FOR.into())).await;
        let (bytes, cpu) = (
            (cluster.proxy.received() - before.0) / WATCHED_FOR as usize,
            (meter.read()? - before.2) / WATCHED_FOR,
        );
        let heard = (heard().await? - before.1) / f64::from(WATCHED_FOR);
        println!(
            "With {online} online elsewhere, an idle node reads {bytes} bytes a second and hears {heard} messages, in {cpu:.1?} of its and PostgreSQL's CPU"
        );
    }
    Ok(())
}

struct Rate {
    count: usize,
    took: Duration,
    /// The share of the cores' time in which they worked.
    busy: f64,
}

impl Rate {
    fn per_second(&self) -> f64 {
        self.count as f64 / self.took.as_secs_f64()
    }
}

impl std::fmt::Display for Rate {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:.0} a second with the cores {:.0}% busy", self.per_second(), 100.0 * self.busy)
    }
}

/// Does something for each item, many at once, until they or the time run out.
async fn rate<T>(
    items: impl IntoIterator<Item = T>,
    time: Duration,
    each: impl AsyncFn(T) -> anyhow::Result<()>,
) -> anyhow::Result<Rate> {
    let (began, idle) = (Instant::now(), idle_time()?);
    let items = items.into_iter().take_while(|_| began.elapsed() < time);
    let done: Vec<()> =
        stream::iter(items).map(|item| each(item)).buffer_unordered(AT_ONCE).try_collect().await?;
    let (took, cores) = (began.elapsed(), std::thread::available_parallelism()?.get() as f64);
    Ok(Rate {
        count: done.len(),
        took,
        busy: 1.0 - (idle_time()? - idle).as_secs_f64() / took.as_secs_f64() / cores,
    })
}
