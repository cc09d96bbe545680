//! `sholo-guti analyse`: the best lines of a position, or a review of each game of a record.

mod json;
mod reason;
mod text;

use std::{
    io::{self, Write},
    path::PathBuf,
};

use indicatif::ProgressBar;
use sholo_guti_engine::{
    Aim, Budget, Master, Settings,
    review::{self, Review},
};
use sholo_guti_rules::{Game, Position, Side};

use crate::{records, tables};

#[derive(clap::Args)]
pub struct Args {
    /// A .pdn file whose games to review, or - for standard input
    #[arg(conflicts_with_all = ["position", "lines"])]
    file: Option<PathBuf>,

    /// The position to analyse
    #[arg(long, value_name = "P", default_value_t)]
    position: Position,

    /// How many of the position's best lines to show
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=100))]
    lines: u8,

    /// Nodes to search in each position [default: 10000000, or in a record 100000 where a
    /// move is in doubt]
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,

    /// Whose moments that mattered to list: soldiers or t3rminators [default: both]
    #[arg(long, requires = "file")]
    side: Option<Side>,

    /// Print a line of JSON for the position, or for each game
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    tables: tables::Folder,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let endings = args.tables.endings();
    let mut out = io::stdout().lock();
    let Some(file) = &args.file else {
        let mut master = Master::new(&Settings::neutral(endings));
        let game = Game::from_position(args.position);
        let budget = Budget::nodes(args.nodes.unwrap_or(10_000_000));
        let report = master.search(&game, Aim::Lines(args.lines.into()), budget, &mut |_| {});
        let show = if args.json { json::position } else { text::position };
        return Ok(writeln!(out, "{}", show(&game, report.as_ref()))?);
    };
    let nodes = args.nodes.unwrap_or(review::NODES);
    records::for_each(file, |number, record| {
        let bar = ProgressBar::new(record.game().moves().len() as u64);
        let mut review = Review::new(record.game().clone(), args.side, &endings, nodes);
        let reviewed = review.finish(|| bar.inc(1));
        bar.finish_and_clear();
        let shown = if args.json {
            json::game(&reviewed, review.moments())
        } else {
            text::game(number, record.game(), &reviewed, review.moments())
        };
        Ok(writeln!(out, "{shown}")?)
    })
}
