//! A position: the pieces, the side to move and the turns since the last capture.

use crate::{
    Board, Illegal, Move, PIECES_A_SIDE, Point, Points, QUIET_TURNS_TO_DRAW, Side, chain::Chain,
};

/// The pieces, the side to move and the number of turns since the last capture.
///
/// It knows which moves are legal. How a game ends is for [`Game`](crate::Game) to say.
///
/// ```
/// use sholo_guti_rules::{Position, Side};
///
/// let next = Position::START.play("c4-c5".parse()?)?;
/// assert_eq!(next.turn(), Side::T3rminators);
/// assert_eq!(next.to_string(), "TTT/TTT/TTTTT/TTTTT/2S2/SS1SS/SSSSS/SSS/SSS t 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    turn: Side,
    quiet_turns: u8,
}

/// Why pieces and a count do not make a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidPosition {
    /// Both sides have a piece on this point.
    #[error("both sides have a piece on {0}")]
    SharedPoint(Point),
    /// A side has more than 16 pieces.
    #[error("the {0} have {1} pieces, and a side has at most {PIECES_A_SIDE}")]
    TooManyPieces(Side, u32),
    /// The game would have been drawn before this count.
    #[error("the turns since the last capture are at most {QUIET_TURNS_TO_DRAW}")]
    TooManyQuietTurns,
}

impl Position {
    /// The position that a game starts from.
    pub const START: Position = Position {
        board: Board::new(Points::from_bits((1 << 20) - 1), Points::from_bits(u64::MAX << 25)),
        turn: Side::Soldiers,
        quiet_turns: 0,
    };

    /// A position with 0 to 16 pieces a side, and 0 to 40 turns since the last capture.
    pub fn new(
        soldiers: Points,
        t3rminators: Points,
        turn: Side,
        quiet_turns: u8,
    ) -> Result<Position, InvalidPosition> {
        if let Some(point) = (soldiers & t3rminators).into_iter().next() {
            return Err(InvalidPosition::SharedPoint(point));
        }
        for (side, pieces) in Side::BOTH.into_iter().zip([soldiers, t3rminators]) {
            if pieces.len() > PIECES_A_SIDE {
                return Err(InvalidPosition::TooManyPieces(side, pieces.len()));
            }
        }
        if quiet_turns > QUIET_TURNS_TO_DRAW {
            return Err(InvalidPosition::TooManyQuietTurns);
        }
        let board = match turn {
            Side::Soldiers => Board::new(soldiers, t3rminators),
            Side::T3rminators => Board::new(t3rminators, soldiers),
        };
        Ok(Position { board, turn, quiet_turns })
    }

    /// The pieces, as the side to move sees them.
    #[inline]
    pub const fn board(&self) -> Board {
        self.board
    }

    /// The side to move.
    #[inline]
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// The turns since the last capture. The count stops at 40.
    #[inline]
    pub const fn quiet_turns(&self) -> u8 {
        self.quiet_turns
    }

    /// Where a side's pieces stand.
    pub fn pieces(&self, side: Side) -> Points {
        if side == self.turn { self.board.mover() } else { self.board.other() }
    }

    /// The side whose piece stands on `point`.
    pub fn side_at(&self, point: Point) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.pieces(side).contains(point))
    }

    /// The position after a move, or the rule that the move breaks.
    pub fn play(&self, mv: Move) -> Result<Position, Illegal> {
        let board = self.board.after(self.board.check(mv)?);
        let quiet_turns = if mv.is_capture() { 0 } else { self.quiet_turns + 1 };
        Ok(Position { board, turn: !self.turn, quiet_turns: quiet_turns.min(QUIET_TURNS_TO_DRAW) })
    }

    /// Every legal move, with each path of a chain apart. There can be over 100,000.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        let jumpers = self.board.jumpers();
        if jumpers.is_empty() {
            self.board.for_each_step(|step| moves.push(Move::step(step.from(), step.to())));
        }
        for from in jumpers {
            let chain = Chain::start(self.board, from);
            chain.for_each_path(Move::lifted(from), &mut |mv| moves.push(mv));
        }
        moves
    }

    /// The points that can come next in a legal move that begins with `path`.
    ///
    /// For an empty path they are the pieces that can move. There are none once the move is whole,
    /// or if no legal move begins that way.
    ///
    /// ```
    /// use sholo_guti_rules::{Point, Points, Position};
    ///
    /// let position = Position::START.play("c4-c5".parse()?)?;
    /// let [c6, c4]: [Point; 2] = ["c6".parse()?, "c4".parse()?];
    /// assert_eq!(position.next_points(&[]), Points::from(c6));
    /// assert_eq!(position.next_points(&[c6]), Points::from(c4));
    /// assert_eq!(position.next_points(&[c6, c4]), Points::NONE);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn next_points(&self, path: &[Point]) -> Points {
        let (board, jumpers) = (self.board, self.board.jumpers());
        match *path {
            [] if jumpers.is_empty() => board.steppers(),
            [] => jumpers,
            [from, ref landings @ ..] if jumpers.contains(from) => match board.walk(from, landings)
            {
                Ok(chain) => chain.victims().into_iter().map(|over| chain.jump(over).at).collect(),
                Err(_) => Points::NONE,
            },
            [from] if jumpers.is_empty() && board.mover().contains(from) => {
                from.neighbours() & board.empty()
            }
            _ => Points::NONE,
        }
    }
}

impl Default for Position {
    fn default() -> Position {
        Position::START
    }
}
