//! `lab book`: searches the first turns, and writes the opening book.

mod habits;
mod judge;
mod mirror;
mod row;
#[cfg(test)]
mod tests;

use std::{cmp::Reverse, collections::HashSet, fs, path::PathBuf};

use anyhow::Context;
use indicatif::ProgressBar;
use sholo_guti_rules::{Game, Move, Position};

use habits::Habits;
use judge::{Judge, PIECE_DOWN};
use row::{Row, Verdict};

/// The most turns before a position of the book.
const TURNS: usize = 12;
const TRAPS_LISTED: usize = 25;

#[derive(clap::Args)]
pub struct Args {
    /// How many positions the book has
    #[arg(long, default_value_t = 360)]
    positions: usize,
    /// The nodes of each engine's search of each move
    #[arg(long, default_value_t = 1_000_000)]
    nodes: u64,
    /// How many games each model of a fallible player begins against each
    #[arg(long, default_value_t = 50)]
    rounds: u64,
    #[arg(long, default_value = "crates/engine/data/openings.tsv")]
    file: PathBuf,
}

pub fn run(Args { positions, nodes, rounds, file }: Args) -> anyhow::Result<()> {
    let (habits, mut judge) = (Habits::measure(rounds, TURNS + 1), Judge::new(nodes));
    let book = grow(positions, &habits, &mut judge);
    let mut text = format!(
        "# Made by `lab book --positions {positions} --nodes {nodes} --rounds {rounds}`.\n\
         # A position, then each move as move:verdict:score:times played in {} games of models\n",
        habits.games
    );
    text.extend(book.iter().map(|(_, row)| format!("{row}\n")));
    fs::write(&file, text).with_context(|| format!("cannot write {}", file.display()))?;
    list_traps(&book, &mut judge);
    Ok(())
}

/// Takes the likeliest position that no losing move has led to, until there are enough.
/// Each row comes with a game that reaches its position, or the mirror image of that.
fn grow(positions: usize, habits: &Habits, judge: &mut Judge) -> Vec<(Game, Row)> {
    let progress = ProgressBar::new(positions as u64);
    let (mut book, mut known) = (Vec::new(), HashSet::new());
    let mut frontier = vec![(1.0, Game::new())];
    while book.len() < positions {
        frontier.sort_by(|a, b| f64::total_cmp(&a.0, &b.0));
        let Some((chance, game)) = frontier.pop() else { break };
        let row = judge.row(mirror::standard(game.position()), habits);
        known.insert(row.position);
        for (mv, share) in shares(&row) {
            let next = after(&game, mirror::move_in(game.position(), mv));
            let position = mirror::standard(next.position());
            if next.moves().len() > TURNS || known.contains(&position) {
                continue;
            }
            let is_same = |game: &Game| mirror::standard(game.position()) == position;
            match frontier.iter_mut().find(|(_, other)| is_same(other)) {
                Some((other, _)) => *other += chance * share,
                None => frontier.push((chance * share, next)),
            }
        }
        book.push((game, row));
        progress.inc(1);
    }
    progress.finish_and_clear();
    book
}

/// The chance of each move that keeps its pieces, if half of all players are like the models and
/// the others choose among the moves that hold.
fn shares(row: &Row) -> Vec<(Move, f64)> {
    let played: u32 = row.entries.iter().map(|entry| entry.played).sum();
    let holding = row.entries.iter().filter(|entry| entry.verdict == Verdict::Holds).count();
    let playable = row.entries.iter().filter(|entry| entry.score > PIECE_DOWN);
    playable
        .map(|entry| {
            let by_habit = f64::from(entry.played) / f64::from(played.max(1));
            let by_skill = if entry.verdict == Verdict::Holds { 1.0 / holding as f64 } else { 0.0 };
            (entry.mv, (by_habit + by_skill) / 2.0)
        })
        .collect()
}

/// Prints the losing moves that the models play most, each with what follows.
fn list_traps(book: &[(Game, Row)], judge: &mut Judge) {
    let mut traps = Vec::new();
    for (game, row) in book {
        let is_symmetric = mirror::position(row.position) == row.position;
        for entry in row.entries.iter().filter(|entry| entry.verdict == Verdict::Loses) {
            let fallen = after(game, mirror::move_in(game.position(), entry.mv));
            let twin = row.entries.iter().find(|other| other.mv == mirror::mv(entry.mv));
            match twin.filter(|twin| is_symmetric && twin.mv != entry.mv) {
                Some(twin) if twin.mv < entry.mv => {}
                twin => traps.push((entry.played + twin.map_or(0, |twin| twin.played), fallen)),
            }
        }
    }
    traps.sort_by_key(|&(played, _)| Reverse(played));
    println!("times  the moves, of which the last loses, and then the punishment");
    for (played, game) in traps.iter().take(TRAPS_LISTED) {
        println!("{played:5}  {:?} {:?}", game.moves(), judge.line(game));
    }
}

fn after(game: &Game, mv: Move) -> Game {
    let mut next = game.clone();
    next.play(mv).expect("the move is a legal one");
    next
}

fn result(position: Position, mv: Move) -> Position {
    position.play(mv).expect("the move is a legal one")
}
