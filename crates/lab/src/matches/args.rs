//! The arguments of `lab match`.

use std::{num::NonZeroUsize, path::PathBuf};

use super::{limit::Limit, statistics::Sprt};
use crate::openings::Set;

#[derive(clap::Args)]
pub struct Args {
    /// The engine under test: a command, or `baseline` or `random`
    #[arg(long, value_name = "COMMAND")]
    pub first: String,

    /// Its opponent
    #[arg(long, value_name = "COMMAND", default_value = "baseline")]
    pub second: String,

    /// Both engines' limit: movetime=MS, nodes=N, depth=N or clock=SECONDS[+INCREMENT]
    #[arg(long, default_value = "movetime=50")]
    pub limit: Limit,

    /// The first engine's own limit
    #[arg(long, value_name = "LIMIT")]
    pub first_limit: Option<Limit>,

    /// The second engine's own limit
    #[arg(long, value_name = "LIMIT")]
    pub second_limit: Option<Limit>,

    /// An option for the first engine. May be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = setting)]
    pub first_option: Vec<(String, String)>,

    /// An option for the second engine. May be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = setting)]
    pub second_option: Vec<(String, String)>,

    /// How many games. Each opening is played from both sides, so the number is even
    #[arg(long, default_value_t = 200, value_parser = even_count)]
    pub games: u32,

    #[arg(long, value_name = "SET", default_value = "level", help = "Where the games start")]
    pub openings: Set,

    /// Chooses the openings, and seeds each game of an engine that has a Seed option
    #[arg(long, default_value_t = 1)]
    pub seed: u64,

    /// How many games are played at once
    #[arg(long, default_value = "1")]
    pub concurrency: NonZeroUsize,

    /// Stop once it is clear which of two Elo gains the first engine has, such as 0,10
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    pub sprt: Option<Sprt>,

    /// Save each game to this .pdn file, and go on from the games that it already holds
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,

    /// How long past its limit an engine may take before it counts as hung
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..))]
    pub patience: u32,
}

fn setting(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("an option is NAME=VALUE")?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}

fn even_count(text: &str) -> Result<u32, &'static str> {
    let count = text.parse().ok().filter(|&count: &u32| count > 0 && count.is_multiple_of(2));
    count.ok_or("games come in pairs, so this is an even number from 2 up")
}
