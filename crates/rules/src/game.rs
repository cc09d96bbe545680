//! A game: its moves, the positions they passed through, and the ends that the board decides.

use crate::{Illegal, Move, Outcome, Position, QUIET_TURNS_TO_DRAW, Reason, Side};

/// A starting position and the legal moves played from it.
///
/// ```
/// use sholo_guti_rules::{Game, Outcome, Reason, Side};
///
/// let mut game = Game::new();
/// for mv in "b4-a5 d6-e5 a5-b4 e5-d6 b4-a5 d6-e5 a5-b4 e5-d6".split(' ') {
///     game.play(mv.parse()?)?;
/// }
/// let repeated = Outcome::Decisive { winner: Side::Soldiers, reason: Reason::Repetition };
/// assert_eq!(game.outcome(), Some(repeated));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The start, and the position after each move.
    positions: Vec<Position>,
    moves: Vec<Move>,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game at the usual start.
    pub fn new() -> Game {
        Game::from_position(Position::START)
    }

    /// A game from any position. It is over at once if that position ends it.
    pub fn from_position(start: Position) -> Game {
        Game { positions: vec![start], moves: Vec::new(), outcome: judge(&start, 1) }
    }

    /// The position it started from.
    pub fn start(&self) -> Position {
        self.positions[0]
    }

    /// The position now.
    pub fn position(&self) -> Position {
        self.positions[self.moves.len()]
    }

    /// The start, and the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves played.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The end as the board decides it. Clocks and resignations are outside the board.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Plays a move. A refused move changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), Illegal> {
        let (next, outcome) = self.preview(mv)?;
        self.positions.push(next);
        self.moves.push(mv);
        self.outcome = outcome;
        Ok(())
    }

    /// Whether the move is legal and would lose by a position's third occurrence.
    pub fn loses_by_repetition(&self, mv: Move) -> bool {
        matches!(self.preview(mv), Ok((_, Some(end))) if end.reason() == Reason::Repetition)
    }

    /// The outcome if `side` gives up now. Before its own first move, that abandons the game.
    pub fn resignation(&self, side: Side) -> Outcome {
        let moves_before_its_first = usize::from(side != self.start().turn());
        if self.moves.len() > moves_before_its_first {
            Outcome::Decisive { winner: !side, reason: Reason::Resigned }
        } else {
            Outcome::Abandoned
        }
    }

    fn preview(&self, mv: Move) -> Result<(Position, Option<Outcome>), Illegal> {
        if self.outcome.is_some() {
            return Err(Illegal::GameOver);
        }
        let next = self.position().play(mv)?;
        // Nothing from before the last capture can come again, and the side to move alternates.
        let recent = self.positions.iter().rev().take(next.quiet_turns().into());
        let earlier = recent.skip(1).step_by(2).filter(|seen| seen.board() == next.board());
        Ok((next, judge(&next, 1 + earlier.count())))
    }
}

impl Default for Game {
    fn default() -> Game {
        Game::new()
    }
}

/// The four ends that the board decides, in the order that the rules check them.
fn judge(position: &Position, occurrences: usize) -> Option<Outcome> {
    let (board, to_move) = (position.board(), position.turn());
    let win = |winner: Side, reason: Reason| Some(Outcome::Decisive { winner, reason });
    if board.mover().is_empty() {
        win(!to_move, Reason::CapturedAll)
    } else if board.other().is_empty() {
        // Only a position that was set up can leave the side that waits with no piece.
        win(to_move, Reason::CapturedAll)
    } else if !board.can_move() {
        win(!to_move, Reason::Blocked)
    } else if occurrences >= 3 {
        win(to_move, Reason::Repetition)
    } else {
        (position.quiet_turns() >= QUIET_TURNS_TO_DRAW).then_some(Outcome::Draw)
    }
}
