//! `lab train`: rounds of self-play and fitting, from nothing to the network that Zen plays with.

mod fit;
mod labels;
mod model;
mod samples;
mod self_play;

use std::{fs, path::PathBuf, sync::Arc};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use indicatif::ProgressBar;
use rayon::prelude::*;
use sholo_guti_engine::network::Network;

use model::Model;
use samples::Sample;
use self_play::Players;

#[derive(clap::Args)]
pub struct Args {
    /// Keeps each round's samples and network. A stopped run resumes from what it finds here
    #[arg(long, default_value = "target/training")]
    folder: PathBuf,
    /// Each round, as GAMESxNODES: how many games, and the nodes for each move
    #[arg(long, value_delimiter = ',', value_parser = round, default_values = rounds())]
    rounds: Vec<Round>,
    /// Where the last network goes
    #[arg(long, default_value = "crates/engine/data/zen.network")]
    output: PathBuf,
}

#[derive(Clone, Copy)]
struct Round {
    games: u64,
    nodes: u64,
}

/// Those that made the built-in network. Short ones come first, while Zen knows little.
fn rounds() -> impl Iterator<Item = &'static str> {
    let first = ["1000x300", "1500x300", "2000x500", "3000x500", "4000x500", "5000x500"];
    first.into_iter().chain(["6000x1000"; 4])
}

/// How often a fit sees each sample, on average.
const PASSES: usize = 10;

fn round(text: &str) -> Result<Round> {
    let (games, nodes) = text.split_once('x').context("a round is written like 8000x500")?;
    Ok(Round { games: games.parse()?, nodes: nodes.parse()? })
}

pub fn run(args: Args) -> Result<()> {
    let folder = &args.folder;
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let mut weights = Vec::new();
    let mut rounds: Vec<Vec<Sample>> = Vec::new();
    let mut name = String::new();
    for (number, &round) in (0..).zip(&args.rounds) {
        // A round depends on all before it, so its name does too.
        name =
            format!("{name}{}{}x{}", if number > 0 { "," } else { "" }, round.games, round.nodes);
        let samples_path = folder.join(format!("{name}.samples"));
        if !samples_path.exists() {
            samples::save(&samples_path, &play(number, round, Network::from_bytes(&weights)))?;
        }
        rounds.push(samples::load(&samples_path)?);
        let network_path = folder.join(format!("{name}.network"));
        if !network_path.exists() {
            // The earlier half of the rounds were played by a much weaker Zen.
            let mut samples = rounds[rounds.len() / 2..].concat();
            samples::write_whole(&network_path, &learn(number, &weights, &mut samples)?)?;
        }
        weights = fs::read(&network_path)?;
        ensure!(Network::from_bytes(&weights).is_some(), "{} is damaged", network_path.display());
    }
    samples::write_whole(&args.output, &weights)
}

fn play(number: u64, round: Round, network: Option<Arc<Network>>) -> Vec<Sample> {
    let bar = ProgressBar::new(round.games);
    let players = || Players::new(network.as_ref(), round.nodes);
    let games = (0..round.games).into_par_iter().map_init(players, |players, game| {
        bar.inc(1);
        players.play(number << 32 | game)
    });
    let samples: Vec<Sample> = games.flatten_iter().collect();
    bar.finish_and_clear();
    eprintln!("round {number}: {} positions from {} games", samples.len(), round.games);
    samples
}

/// Fits on from the last round's `weights`.
fn learn(number: u64, weights: &[u8], samples: &mut [Sample]) -> Result<Vec<u8>> {
    ensure!(!samples.is_empty(), "round {number} has no positions to learn from");
    let lessons = PASSES * samples.len();
    let bar = ProgressBar::new(lessons as u64);
    let mut chance = Rng::with_seed(number);
    let mut model =
        if number == 0 { Model::random(&mut chance) } else { Model::from_quantised(weights) };
    let error = fit::fit(&mut model, samples, lessons, &mut chance, |done| bar.inc(done as u64));
    bar.finish_and_clear();
    eprintln!("round {number}: mean squared error {error:.5} on {} positions", samples.len());
    Ok(model.quantised())
}
