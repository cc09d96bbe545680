//! What several of the lab's commands do with a position.

use sholo_guti_engine::{Aim, Budget, Master, Symmetry};
use sholo_guti_rules::{Game, Move, Position, Side};

/// The position with all forty turns in hand. Neither the network nor a puzzle's solver sees the
/// count towards a draw, so nothing that they learn may rest on it.
pub fn recounted(position: Position) -> Position {
    Symmetry::Identity.position(position)
}

/// Plays `start` to its end, with Zen Master on one side and `opponent` on the other.
pub fn play_against(
    master: &mut Master,
    (start, zen): (Position, Side),
    nodes: u64,
    mut opponent: impl FnMut(&Master, &Game) -> Option<Move>,
) -> Game {
    master.clear();
    let mut game = Game::from_position(start);
    while game.outcome().is_none() {
        let mv = if game.position().turn() == zen {
            let aim = Aim::Play { seed: game.moves().len() as u64 };
            let found = master.search(&game, aim, Budget::nodes(nodes), &mut |_| {});
            found.map(|found| found.best_move())
        } else {
            opponent(master, &game)
        };
        game.play(mv.expect("the game is not over")).expect("the move is a legal one");
    }
    game
}
