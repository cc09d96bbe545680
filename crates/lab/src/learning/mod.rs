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
    #[arg(long, value_delimiter = ',', value_parser = round, default_value = "1500x300,2500x600,4000x1000,10000x1000,14000x1000")]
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

/// A fit uses the samples of so many of the latest rounds.
const ROUNDS_REMEMBERED: usize = 3;
/// How often a fit sees each sample, on average.
const PASSES: usize = 8;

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
            // The first round's players only count pieces, so its samples serve once.
            let first = rounds.len().saturating_sub(ROUNDS_REMEMBERED).max(usize::from(number > 0));
            samples::write_whole(&network_path, &learn(number, &mut rounds[first..].concat())?)?;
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

fn learn(number: u64, samples: &mut [Sample]) -> Result<Vec<u8>> {
    ensure!(!samples.is_empty(), "round {number} has no positions to learn from");
    let lessons = PASSES * samples.len();
    let bar = ProgressBar::new(lessons as u64);
    let mut chance = Rng::with_seed(number);
    let mut model = Model::random(&mut chance);
    let error = fit::fit(&mut model, samples, lessons, &mut chance, |done| bar.inc(done as u64));
    bar.finish_and_clear();
    eprintln!("round {number}: mean squared error {error:.5} on {} positions", samples.len());
    Ok(model.quantised())
}
