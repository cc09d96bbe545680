//! `lab puzzles`: adds to the site's puzzles from engine games, or checks them.

mod games;
mod goal;
mod grade;
mod learner;
mod mine;
mod puzzle;
mod set;
mod solver;
#[cfg(test)]
mod tests;

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressIterator};

use grade::LEVELS;
use mine::Mine;
use puzzle::{Puzzle, Stage, result};
use set::{Graded, Set};
use solver::Solver;

#[derive(clap::Args)]
pub struct Args {
    /// Confirm every puzzle in the file, and mine none
    #[arg(long)]
    check: bool,
    /// Write the other lines that meet each puzzle's goal, beside the file, and mine none
    #[arg(long, conflicts_with_all = ["check", "each_level", "nodes"])]
    alternatives: bool,
    /// How many puzzles each level should have. Those in the file are all kept
    #[arg(long, default_value_t = 125, conflicts_with = "check")]
    each_level: usize,
    /// The search that confirms each of the solver's moves
    #[arg(long, default_value_t = 500_000)]
    nodes: u64,
    #[arg(long, default_value = "web/src/features/puzzles/puzzles.tsv")]
    file: PathBuf,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    if args.alternatives {
        return write_alternatives(&read(&args.file)?, &args.file);
    }
    let set = if args.check { check(&args)? } else { mine(&args)? };
    summarise(&set);
    Ok(())
}

/// Players' links and progress name the file's puzzles, and another network would find others. So
/// they all stay as they are, and only a level that is short gets more, from games not yet played.
fn mine(&Args { each_level, nodes, ref file, .. }: &Args) -> anyhow::Result<Set> {
    let progress = ProgressBar::new((each_level * LEVELS) as u64);
    let (kept, mut games) =
        if file.exists() { (read(file)?, games_played(file)?) } else { Default::default() };
    if kept.has_each(each_level) {
        return Ok(kept);
    }
    let mut mine = Mine::new(kept, each_level, nodes);
    while !mine.set.has_each(each_level) {
        mine.sift(games)?;
        games += 1;
        progress.set_position(mine.set.puzzles().len() as u64);
    }
    progress.finish_and_clear();
    let command = format!("lab puzzles --each-level {each_level} --nodes {nodes}");
    let text = format!("# Made by `{command}`, from {games} games.\n{}", mine.set);
    fs::write(file, text).with_context(|| format!("cannot write {}", file.display()))?;
    write_alternatives(&mine.set, file)?;
    Ok(mine.set)
}

fn read(file: &Path) -> anyhow::Result<Set> {
    let read = || fs::read_to_string(file)?.parse();
    read().with_context(|| format!("cannot read {}", file.display()))
}

/// The count at the end of the file's heading.
fn games_played(file: &Path) -> anyhow::Result<u64> {
    let text = fs::read_to_string(file)?;
    let count = text.lines().next().and_then(|heading| heading.strip_suffix(" games."));
    let count = count.and_then(|start| start.rsplit(' ').next()?.parse().ok());
    count.with_context(|| format!("the first line of {} lacks its count of games", file.display()))
}

fn write_alternatives(set: &Set, puzzles: &Path) -> anyhow::Result<()> {
    let file = puzzles.with_extension("alternatives.tsv");
    fs::write(&file, goal::alternatives_file(set))
        .with_context(|| format!("cannot write {}", file.display()))
}

fn check(Args { nodes, file, .. }: &Args) -> anyhow::Result<Set> {
    let set = read(file)?;
    let (mut solver, mut failed) = (Solver::new(*nodes), 0);
    for Graded { puzzle, .. } in set.puzzles().iter().progress() {
        if let Err(why) = solver.confirm(puzzle) {
            println!("{}: {why}", puzzle.id());
            failed += 1;
        }
    }
    ensure!(failed == 0, "{failed} of {} puzzles were not confirmed", set.puzzles().len());
    Ok(set)
}

fn summarise(set: &Set) {
    let forces = |stage: &Stage| !result(stage.board(), stage.answer).jumpers().is_empty();
    let steps = |puzzle: &Puzzle| -> Vec<Stage> {
        puzzle.stages().filter(|stage| !stage.answer.is_capture()).collect()
    };
    println!("level  puzzles  mean moves  with a sacrifice  with a quiet move");
    for level in 1..=LEVELS {
        let puzzles: Vec<&Puzzle> = set.level(level).map(|graded| &graded.puzzle).collect();
        let moves: usize = puzzles.iter().map(|puzzle| puzzle.stages().count()).sum();
        let with = |forcing: bool| {
            let has = |puzzle: &Puzzle| steps(puzzle).iter().any(|step| forces(step) == forcing);
            puzzles.iter().filter(|puzzle| has(puzzle)).count()
        };
        let (count, mean) = (puzzles.len(), moves as f64 / puzzles.len().max(1) as f64);
        println!("{level:5}  {count:7}  {mean:10.1}  {:16}  {:17}", with(true), with(false));
    }
}
