//! The CPU time of every route and every operator's command, on a small site and a large one.
//!
//! The routes come from the OpenAPI document and the commands from `--help`. One that cannot be
//! timed fails the run, so a new one cannot be left out.

mod commands;
mod requests;
mod school;
mod set_up;
mod stage;
mod studies;
mod waits;

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::Context;
use hyper::Method;

pub use self::stage::Shape;
use self::stage::Stage;
use crate::{Services, node::Site, timings::median};

const MOST_CPU: f64 = 20.0;
const MOST_GROWTH: f64 = 2.0;
const TOO_LITTLE_TO_COMPARE: f64 = 2.0;
const LONGEST_WAIT: f64 = 50.0;

/// The operations that hash a password, start a round or are long jobs. They have no target.
const EXEMPT: &str = "sign_up sign_in recover change_password renew_recovery_code delete_account make_token
    become_bot start_round my_data records tournament_records export_player make_backup download_backup
    delete_class";

/// These leave nothing to do again, or take too long for it.
const ONCE: &str = "start_round end_tournament delete_tournament my_data records export_player make_backup download_backup
    delete_class";

#[derive(clap::Args)]
pub struct Args {
    /// Time only this database
    #[arg(long, value_parser = ["sqlite", "postgres"])]
    only: Option<String>,
    /// Leave out the large site
    #[arg(long)]
    small: bool,
    /// Fill the sites with this earlier release, so that the first start is timed as a migration
    #[arg(long, value_name = "BINARY")]
    baseline: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Table {
    Requests,
    Waits,
    NoTarget,
}

/// Milliseconds of CPU time, by what took them.
type Figures = BTreeMap<(Table, String), f64>;

/// One method on one path.
struct Operation {
    id: String,
    method: Method,
    path: String,
}

pub async fn run(binary: &Path, Args { only, small, baseline }: Args) -> anyhow::Result<()> {
    let shapes = if small { &[Shape::SMALL][..] } else { &[Shape::SMALL, Shape::LARGE] };
    for database in ["sqlite", "postgres"]
        .into_iter()
        .filter(|name| only.as_ref().is_none_or(|only| only == name))
    {
        let mut sites = Vec::new();
        for &shape in shapes {
            println!("\n{database}, {} players, {} games", shape.players, shape.past.games);
            sites
                .push(time_site(binary, baseline.as_deref(), database == "postgres", shape).await?);
        }
        print(&sites[0], &sites[sites.len() - 1]);
    }
    Ok(())
}

/// Runs everything once on a tiny site, to show that it all still can be timed.
pub async fn rehearse(binary: &Path, on_postgres: bool) -> anyhow::Result<usize> {
    Ok(time_site(binary, None, on_postgres, Shape::TINY).await?.len())
}

async fn time_site(
    binary: &Path,
    baseline: Option<&Path>,
    on_postgres: bool,
    shape: Shape,
) -> anyhow::Result<Figures> {
    let services = on_postgres.then(Services::new).transpose()?;
    let site = match &services {
        Some(services) => Site::on_postgres(binary, services.postgres.clone(), &services.nats)?,
        None => Site::on_sqlite(binary)?,
    };
    let stage =
        Stage::set(site.with_binary(baseline.unwrap_or(binary)), binary, services, shape).await?;
    let (mut figures, mut operations) = (Figures::new(), operations(&stage).await?);
    // The last round's games run out of time after a minute, so the tournament goes first.
    let order = |operation: &Operation| match &*operation.id {
        "start_round" => 0,
        "end_tournament" => 2,
        "delete_tournament" => 3,
        _ if school::is_its(operation) => 4,
        _ if operation.path.contains("tournaments") => 1,
        _ => 4,
    };
    operations.sort_by_key(order);
    for operation in &operations {
        if operation.id == "end_tournament" {
            waits::beside_a_round(&stage, &mut figures).await?;
        }
        for variant in requests::variants(&operation.id) {
            let name = format!(
                "{} {} {variant}",
                operation.method,
                operation.path.trim_start_matches("/api/v1")
            );
            let cpu =
                time_request(&stage, operation, variant).await.with_context(|| name.clone())?;
            let is_exempt = EXEMPT.split_whitespace().any(|id| id == operation.id);
            figures.insert((if is_exempt { Table::NoTarget } else { Table::Requests }, name), cpu);
        }
    }
    waits::beside_long_jobs(&stage, &mut figures).await?;
    commands::time_all(&stage, &mut figures)?;
    let Stage { node, site, .. } = stage;
    node.terminate()?;
    let began = Instant::now();
    let _node = site.start()?;
    println!("  a start takes {:.0?}", began.elapsed());
    Ok(figures)
}

async fn operations(stage: &Stage) -> anyhow::Result<Vec<Operation>> {
    let (document, mut all) =
        (stage.client.get("/api/openapi.json", "").await?.json()?, Vec::new());
    for (path, methods) in document["paths"].as_object().context("the document has no paths")? {
        for (method, operation) in methods.as_object().into_iter().flatten() {
            let id =
                operation["operationId"].as_str().context("an operation has no id")?.to_owned();
            all.push(Operation { id, method: method.to_uppercase().parse()?, path: path.clone() });
        }
    }
    Ok(all)
}

async fn time_request(stage: &Stage, operation: &Operation, variant: &str) -> anyhow::Result<f64> {
    if let Some(cpu) = set_up::time(stage, operation).await? {
        return Ok(cpu);
    }
    let is_once = ONCE.split_whitespace().any(|id| id == operation.id);
    let mut times = Vec::new();
    for _ in 0..if is_once { 1 } else { stage.shape.repeats } {
        let request = match operation {
            _ if school::is_its(operation) => school::prepare(stage, operation).await?,
            _ if studies::is_its(operation) => studies::prepare(stage, operation).await?,
            _ => requests::prepare(stage, operation, variant).await?,
        };
        let before = stage.settled_cpu().await?;
        stage.send(&request).await?;
        times.push(milliseconds(stage.settled_cpu().await? - before));
    }
    Ok(median(times))
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

fn print(small: &Figures, large: &Figures) {
    for (table, title) in [
        (Table::Requests, "Requests"),
        (Table::Waits, "The most that passed while a move or a read waited"),
        (Table::NoTarget, "Hashes, a round's start, long jobs and commands"),
    ] {
        println!("\n{title}, in ms of CPU\n{:>9} {:>9}", "small", "large");
        let mut rows: Vec<_> = large.iter().filter(|((of, _), _)| *of == table).collect();
        rows.sort_by(|one, other| other.1.total_cmp(one.1));
        for (key, &cpu) in rows {
            let is_over = match table {
                Table::Requests => {
                    cpu > MOST_CPU || cpu > TOO_LITTLE_TO_COMPARE.max(MOST_GROWTH * small[key])
                }
                Table::Waits => cpu > LONGEST_WAIT,
                Table::NoTarget => false,
            };
            println!(
                "{:9.1} {cpu:9.1}  {}{}",
                small[key],
                key.1.trim_end(),
                if is_over { "  <- over its target" } else { "" }
            );
        }
    }
}
