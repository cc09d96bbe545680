mod endings;
mod levels;
mod network;
mod review;
mod search;

use sholo_guti_engine::{Master, Settings, endings::Endings};
use sholo_guti_rules::{Game, Move};

const THICKET: &str = "S1S/1S1/1T1T1/TTTTT/1TST1/TTTTT/1T1T1/SSS/2S s 0";

fn game(start: &str, moves: &str) -> Game {
    let mut game = Game::from_position(start.parse().unwrap());
    moves.split_whitespace().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    game
}

fn master() -> Master {
    Master::new(&Settings { hash_bytes: 1 << 20, ..Settings::playing(Endings::built_in()) })
}

/// Plays on to the end, or for so many turns.
fn play_out(mut game: Game, turns: usize, mut choose: impl FnMut(&Game) -> Move) -> Game {
    while game.outcome().is_none() && game.moves().len() < turns {
        game.play(choose(&game)).unwrap();
    }
    game
}
