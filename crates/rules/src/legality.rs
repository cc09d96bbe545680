//! Checks a move by walking its path, and says why it is refused.

use crate::{Board, Effect, Move, Point, Points, chain::Chain};

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The starting point is empty.
    #[error("there is no piece on {0}")]
    NoPiece(Point),
    /// The piece belongs to the side that waits.
    #[error("the piece on {0} belongs to the other side")]
    WrongSide(Point),
    /// A step was played while a capture is open.
    #[error("a capture is open, and capturing is compulsory")]
    MustCapture,
    /// A step's points are not neighbours.
    #[error("no line joins {0} and {1} as neighbours")]
    NoLine(Point, Point),
    /// A jump's points are not two apart on a line.
    #[error("no line allows a jump from {0} to {1}")]
    NoJump(Point, Point),
    /// A piece stands on the landing point.
    #[error("{0} is not empty")]
    Occupied(Point),
    /// The point jumped over holds no enemy.
    #[error("there is no enemy on {0} to jump over")]
    NoEnemy(Point),
    /// The chain stops where it could jump again.
    #[error("the chain must go on from {0}")]
    MustContinue(Point),
}

impl Illegal {
    /// A stable name for the rule, such as `must-capture`.
    pub const fn code(self) -> &'static str {
        match self {
            Illegal::GameOver => "game-over",
            Illegal::NoPiece(_) => "no-piece",
            Illegal::WrongSide(_) => "wrong-side",
            Illegal::MustCapture => "must-capture",
            Illegal::NoLine(..) => "no-line",
            Illegal::NoJump(..) => "no-jump",
            Illegal::Occupied(_) => "occupied",
            Illegal::NoEnemy(_) => "no-enemy",
            Illegal::MustContinue(_) => "must-continue",
        }
    }
}

impl Board {
    /// The effect of a move if it is legal. The cost grows with its path alone.
    pub fn check(self, mv: Move) -> Result<Effect, Illegal> {
        let (from, to) = (mv.from(), mv.to());
        if self.other().contains(from) {
            return Err(Illegal::WrongSide(from));
        }
        if !self.mover().contains(from) {
            return Err(Illegal::NoPiece(from));
        }
        if !mv.is_capture() {
            return self.check_step(from, to);
        }
        let chain = self.walk(from, &mv.path()[1..])?;
        if !chain.victims().is_empty() {
            return Err(Illegal::MustContinue(to));
        }
        Ok(Effect::new(from, to, self.other() - chain.enemies))
    }

    fn check_step(self, from: Point, to: Point) -> Result<Effect, Illegal> {
        if !self.jumpers().is_empty() {
            Err(Illegal::MustCapture)
        } else if !from.neighbours().contains(to) {
            Err(Illegal::NoLine(from, to))
        } else if !self.empty().contains(to) {
            Err(Illegal::Occupied(to))
        } else {
            Ok(Effect::new(from, to, Points::NONE))
        }
    }

    /// Makes the jumps of a chain, finished or not.
    pub(crate) fn walk(self, from: Point, landings: &[Point]) -> Result<Chain, Illegal> {
        landings.iter().try_fold(Chain::start(self, from), |chain, &landing| {
            let over = chain.at.between(landing).ok_or(Illegal::NoJump(chain.at, landing))?;
            if !chain.enemies.contains(over) {
                Err(Illegal::NoEnemy(over))
            } else if !chain.empty.contains(landing) {
                Err(Illegal::Occupied(landing))
            } else {
                Ok(chain.jump(over))
            }
        })
    }
}
