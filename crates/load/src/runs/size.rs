//! What a million stored games do to start-up and to pages, against a tenth of them.

use std::{path::Path, time::Instant};

use crate::{
    client::Client,
    node::Site,
    seed::{Account, seed},
    timings::Timings,
};

/// Players and games.
const SIZES: [(usize, usize); 2] = [(10_000, 100_000), (100_000, 1_000_000)];
const STARTS: usize = 15;
const REQUESTS: usize = 2000;

/// The two sites take turns throughout, so that whatever else the machine does falls on both.
pub async fn run(binary: &Path) -> anyhow::Result<()> {
    let sites = [Site::on_sqlite(binary)?, Site::on_sqlite(binary)?];
    for (site, (players, games)) in sites.iter().zip(SIZES) {
        let began = Instant::now();
        seed(site, players, games)?;
        let mebibytes = site.folder.path().join("load.db").metadata()?.len() >> 20;
        println!("{players} players, {games} games: {mebibytes} MiB in {:.0?}", began.elapsed());
    }
    let mut starts = [Vec::new(), Vec::new()];
    for which in (0..2 * STARTS).map(|turn| turn % 2) {
        let began = Instant::now();
        let node = sites[which].start()?;
        starts[which].push(began.elapsed());
        node.terminate()?;
    }
    compare("start-up", starts.map(Timings::of));

    let nodes = [sites[0].start()?, sites[1].start()?];
    let clients = nodes.each_ref().map(|node| Client::new([node.address]));
    for (page, route) in [
        ("profile", "/api/v1/players/NAME"),
        ("history", "/api/v1/players/NAME/games"),
        ("leaderboard", "/api/v1/leaderboard"),
    ] {
        let mut times = [Vec::new(), Vec::new()];
        for which in (0..2 * REQUESTS).map(|turn| turn % 2) {
            let route = route.replace("NAME", &Account(fastrand::usize(..SIZES[which].0)).name());
            let began = Instant::now();
            clients[which].get(&route, "").await?.success()?;
            times[which].push(began.elapsed());
        }
        compare(page, times.map(Timings::of));
    }
    Ok(())
}

fn compare(what: &str, times: [Timings; 2]) {
    let [small, large] = times.map(|times| times.percentile(50));
    println!("{what}: a median of {small:.2} ms and {large:.2} ms, {:.2} times", large / small);
}
