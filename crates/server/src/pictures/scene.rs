//! All that a picture shows. It names nobody.

use sholo_guti_rules::{Game, Move, Outcome, Points, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scene {
    pub pieces: [Points; 2],
    pub last_move: Option<Move>,
    /// There is none after the end.
    pub to_move: Option<Side>,
    pub winner: Option<Side>,
    /// The side that starts at the foot of the picture.
    pub bottom: Side,
}

impl Scene {
    /// A game as it stands. `outcome` is for an end that the board does not decide.
    pub fn of(game: &Game, outcome: Option<Outcome>, bottom: Side) -> Scene {
        let (position, outcome) = (game.position(), outcome.or(game.outcome()));
        Scene {
            pieces: Side::BOTH.map(|side| position.pieces(side)),
            last_move: game.moves().last().copied(),
            to_move: outcome.is_none().then_some(position.turn()),
            winner: outcome.and_then(|outcome| outcome.winner()),
            bottom,
        }
    }
}
