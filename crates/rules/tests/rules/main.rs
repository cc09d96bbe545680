//! The rules, tested through the crate's public interface.

mod chance;
mod clocks;
mod ends;
mod generator;
mod illegal;
mod notation;
mod plain;
mod record_chats;
mod record_faults;
mod record_notes;
mod record_programs;
mod record_typing;
mod records;
mod vectors;

use sholo_guti_rules::{Game, Move, Position};

const START: &str = "TTT/TTT/TTTTT/TTTTT/5/SSSSS/SSSSS/SSS/SSS s 0";

/// It has 122,232 legal moves.
const THICKET: &str = "S1S/1S1/1T1T1/TTTTT/1TST1/TTTTT/1T1T1/SSS/2S s 0";

/// The piece on c3 can take all four enemies either way round, and ends where it began.
const RING: &str = "3/3/5/1T1T1/5/1T1T1/2S2/3/3 s 0";

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

fn game(start: &str, moves: &str) -> Game {
    let mut game = Game::from_position(position(start));
    moves.split_whitespace().for_each(|text| game.play(mv(text)).unwrap());
    game
}
