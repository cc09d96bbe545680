//! The games that the generator plays.

use sholo_guti_rules::{Game, Move, Position};

pub fn random_move(game: &Game) -> Move {
    fastrand::choice(game.position().legal_moves()).expect("a live game has a move")
}

pub fn random_game() -> Game {
    let mut game = Game::new();
    while game.outcome().is_none() {
        game.play(random_move(&game)).expect("it is legal");
    }
    game
}

/// Returns this many moves that do not end the game.
pub fn long_game(turns: usize) -> Vec<Move> {
    let mut game = Game::new();
    while game.moves().len() < turns {
        // A capture is offered only when the forty quiet turns draw near.
        let wants_capture = game.position().quiet_turns() >= 25;
        let offers_capture = |next: Position| next.legal_moves().iter().any(|it| it.is_capture());
        let mut moves = game.position().legal_moves();
        fastrand::shuffle(&mut moves);
        let chosen = moves.into_iter().min_by_key(|&path| {
            let offers = game.position().play(path).is_ok_and(offers_capture);
            (game.loses_by_repetition(path), offers != wants_capture)
        });
        game.play(chosen.expect("a live game has a move")).expect("it is legal");
        if game.outcome().is_some() {
            game = Game::new();
        }
    }
    game.moves().to_vec()
}
