//! `lab endings`: has Zen Master play out won endings against the tables' best defence.

use anyhow::ensure;
use indicatif::ProgressBar;
use rayon::prelude::*;
use sholo_guti_engine::{
    Master, Settings,
    endings::{BUILT_IN_PIECES, Class, Ending, Endings, Index},
};
use sholo_guti_rules::{Board, Game, Move, Position, Side};

use crate::positions::play_against;

#[derive(clap::Args)]
pub struct Args {
    /// Play one in so many of the won positions. The longest of each class are always played
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    one_in: u32,

    /// Zen Master's nodes for each move
    #[arg(long, default_value_t = 200)]
    nodes: u64,
}

pub fn run(Args { one_in, nodes }: Args) -> anyhow::Result<()> {
    let endings = Endings::built_in();
    let settings = Settings {
        hash_bytes: (nodes as usize).saturating_mul(16).min(1 << 24),
        ..Settings::playing(endings.clone())
    };
    let mut missed = 0;
    for class in (2..=BUILT_IN_PIECES).flat_map(Class::with_pieces) {
        let starts = won_positions(&endings, class, one_in as usize);
        let bar = ProgressBar::new(starts.len() as u64).with_message(class.to_string());
        let play = |master: &mut Master, &start: &Position| {
            bar.inc(1);
            let game = play_out(master, start, nodes);
            let won = game.outcome().and_then(|outcome| outcome.winner()) == Some(start.turn());
            if !won {
                bar.suspend(|| println!("not won: {start} {:?}", game.moves()));
            }
            won.then_some(game.moves().len())
        };
        let turns: Vec<usize> =
            starts.par_iter().map_init(|| Master::new(&settings), play).flatten().collect();
        bar.finish_and_clear();
        let longest = turns.iter().max().unwrap_or(&0);
        let mean = turns.iter().sum::<usize>() / turns.len().max(1);
        println!(
            "{class}: {} of {} won, in {mean} turns on average and {longest} at most",
            turns.len(),
            starts.len()
        );
        missed += starts.len() - turns.len();
    }
    ensure!(missed == 0, "{missed} won endings were not won");
    Ok(())
}

/// One of each set of mirror images.
fn won_positions(endings: &Endings, class: Class, one_in: usize) -> Vec<Position> {
    let index = Index::new(class);
    let won = |board: Board| match endings.probe(board)? {
        Ending::Win(turns) => Some((board, turns)),
        _ => None,
    };
    let wins: Vec<_> = (0..index.slots()).filter_map(|slot| won(index.board(slot)?)).collect();
    let longest = wins.iter().map(|&(_, turns)| turns).max().filter(|&turns| turns > 1);
    let chosen =
        wins.iter().enumerate().filter(|(at, win)| at % one_in == 0 || Some(win.1) == longest);
    let position = |board: Board| Position::new(board.mover(), board.other(), Side::Soldiers, 0);
    chosen.filter_map(|(_, &(board, _))| position(board).ok()).collect()
}

fn play_out(master: &mut Master, start: Position, nodes: u64) -> Game {
    let defend = |master: &Master, game: &Game| best_defence(master.endings(), game);
    play_against(master, (start, start.turn()), nodes, defend)
}

/// The move that escapes if any does, and otherwise holds out longest.
fn best_defence(endings: &Endings, game: &Game) -> Option<Move> {
    let resistance = |mv: &Move| {
        let next = game.position().play(*mv).ok().filter(|_| !game.loses_by_repetition(*mv))?;
        Some(match endings.probe(next.board())?.after(next.quiet_turns()) {
            Ending::Win(turns) => turns,
            Ending::Draw | Ending::Loss(_) => u8::MAX,
        })
    };
    game.position().legal_moves().into_iter().max_by_key(resistance)
}
