//! A puzzle: the opponent's last move, and the line that punishes it.

use anyhow::{Context, ensure};
use sholo_guti_engine::Symmetry;
use sholo_guti_rules::{Board, Game, Move, Position, Side};

/// The opponent moves first, and the solver last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle(Game);

/// A moment at which the solver is to move.
pub struct Stage {
    pub game: Game,
    pub answer: Move,
}

impl Puzzle {
    pub fn new(start: Position, moves: &[Move]) -> anyhow::Result<Puzzle> {
        ensure!(!moves.is_empty() && moves.len().is_multiple_of(2), "the solver must move last");
        let mut game = Game::from_position(start);
        for &mv in moves {
            game.play(mv).with_context(|| format!("{mv} is not legal"))?;
        }
        Ok(Puzzle(game))
    }

    pub fn game(&self) -> &Game {
        &self.0
    }

    /// The board that the solver is first shown.
    pub fn board(&self) -> Board {
        self.0.positions()[1].board()
    }

    /// It depends on the board alone, so a set that is mined again keeps players' progress.
    pub fn id(&self) -> String {
        let board = canonical(self.board());
        let bytes = [board.mover(), board.other()].map(|points| points.bits().to_le_bytes());
        format!("{:06x}", crc32fast::hash(bytes.as_flattened()) >> 8)
    }

    pub fn stages(&self) -> impl Iterator<Item = Stage> {
        let mut game = Game::from_position(self.0.start());
        self.0.moves().chunks(2).map(move |pair| {
            game.play(pair[0]).expect("the puzzle has played it");
            let stage = Stage { game: game.clone(), answer: pair[1] };
            game.play(pair[1]).expect("the puzzle has played it");
            stage
        })
    }
}

impl Stage {
    pub fn board(&self) -> Board {
        self.game.position().board()
    }
}

/// Whether a game that opens as a puzzle does, with the solver just moved, shows a gain that anybody
/// can see: it is won, or the solver leads by more than ever and no capture is pending.
pub fn shows_gain(game: &Game) -> bool {
    let solver = !game.start().turn();
    if let Some(outcome) = game.outcome() {
        return outcome.winner() == Some(solver);
    }
    // Counting from before the opponent's move leaves out mere recaptures.
    let to_beat = lead(game.start(), solver).max(0);
    lead(game.position(), solver) > to_beat && game.position().board().jumpers().is_empty()
}

/// How many more pieces a side has than the other.
pub fn lead(position: Position, side: Side) -> i32 {
    position.pieces(side).len() as i32 - position.pieces(!side).len() as i32
}

/// The legal moves, with chains that have the same result counted once.
pub fn choices(board: Board) -> Vec<Board> {
    let mut results = Vec::new();
    board.for_each_effect(|effect| results.push(board.after(effect)));
    results.sort_unstable();
    results.dedup();
    results
}

/// The board after a legal move.
pub fn result(board: Board, mv: Move) -> Board {
    board.after(board.check(mv).expect("the move is a legal one"))
}

/// The least of a board's reflections. A board has no colours, so swapping them changes nothing.
pub fn canonical(board: Board) -> Board {
    Symmetry::ALL.map(|symmetry| symmetry.board(board)).into_iter().fold(board, Board::min)
}
