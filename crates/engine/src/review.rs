//! Reviews a game: the score of every position, and the moves that changed the result.

use sholo_guti_rules::{Game, Move, Position, Side};

use crate::{Aim, Budget, Line, Master, Score};

/// The expected result of a position for one side, with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prospect {
    Losing,
    Level,
    Winning,
}

/// The least score that counts as winning. A lead of one piece seldom scores below it.
const WINNING_LEAD: i32 = 60;
/// The least drop in score that counts as changing the result. A smaller one is noise.
const RESULT_CHANGE_DROP: i32 = 40;
/// The least drop in score that counts as a slip: about a piece lost for nothing.
const SLIP_DROP: i32 = 120;

impl Prospect {
    pub fn of(score: Score) -> Prospect {
        match score.hundredths() {
            WINNING_LEAD.. => Prospect::Winning,
            lead if lead <= -WINNING_LEAD => Prospect::Losing,
            _ => Prospect::Level,
        }
    }

    pub const fn code(self) -> &'static str {
        match self {
            Prospect::Losing => "losing",
            Prospect::Level => "level",
            Prospect::Winning => "winning",
        }
    }
}

/// One move of a game, with its score and the best line. Scores are for the side that moved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewedMove {
    pub side: Side,
    pub played: Move,
    pub score: Score,
    pub best: Line,
}

impl ReviewedMove {
    /// The prospects before and after, if the move made them worse.
    pub fn changed_result(&self) -> Option<(Prospect, Prospect)> {
        let (before, after) = (Prospect::of(self.best.score), Prospect::of(self.score));
        (after < before && self.score + RESULT_CHANGE_DROP <= self.best.score)
            .then_some((before, after))
    }

    /// Whether the move gave away about a piece or more, and left the prospects as they were.
    pub fn is_slip(&self) -> bool {
        let estimated = !self.score.is_decisive() && !self.best.score.is_decisive();
        estimated && self.changed_result().is_none() && self.score + SLIP_DROP <= self.best.score
    }
}

/// Reviews every move of a game, with `budget` for each position. Calls `progress` after each move.
pub fn review(
    master: &mut Master,
    game: &Game,
    budget: Budget,
    mut progress: impl FnMut(),
) -> Vec<ReviewedMove> {
    let mut review = Review::begin(master, game.clone(), budget);
    let mut reviewed = Vec::new();
    while let Some(earlier) = review.step_back(master, budget) {
        reviewed.push(earlier);
        progress();
    }
    reviewed.reverse();
    reviewed
}

/// A review under way. It works from the last move back, so that each search knows what the later
/// ones found.
pub struct Review {
    /// The game up to the position that was reviewed last.
    game: Game,
    /// The best play from there.
    best: Line,
}

impl Review {
    /// Starts a review by searching the game's final position.
    pub fn begin(master: &mut Master, game: Game, budget: Budget) -> Review {
        let best = best_line(master, &game, budget)
            .unwrap_or_else(|| Line { score: final_score(&game), moves: Vec::new() });
        Review { game, best }
    }

    /// The position that was reviewed last, and its score for the side to move.
    pub fn reached(&self) -> (Position, Score) {
        (self.game.position(), self.best.score)
    }

    /// Reviews the latest move that is not yet reviewed. Returns `None` when there is none.
    pub fn step_back(&mut self, master: &mut Master, budget: Budget) -> Option<ReviewedMove> {
        let &played = self.game.moves().last()?;
        self.game = first_turns(&self.game, self.game.moves().len() - 1);
        let (board, side) = (self.game.position().board(), self.game.position().turn());
        let score = (-self.best.score).delayed(1);
        let as_played = Line { score, moves: [&[played], &self.best.moves[..]].concat() };
        let better = best_line(master, &self.game, budget)
            .filter(|line| line.score > score && board.check(line.moves[0]) != board.check(played));
        self.best = better.unwrap_or(as_played);
        self.best.moves.truncate(MAX_LINE_MOVES);
        Some(ReviewedMove { side, played, score, best: self.best.clone() })
    }
}

fn best_line(master: &mut Master, game: &Game, budget: Budget) -> Option<Line> {
    master.search(game, Aim::Lines(1), budget, &mut |_| {})?.lines.into_iter().next()
}

/// The score of a game that is over, for the side that would move next.
fn final_score(game: &Game) -> Score {
    match game.outcome().and_then(|outcome| outcome.winner()) {
        Some(winner) if winner == game.position().turn() => Score::win_in(0),
        Some(_) => -Score::win_in(0),
        None => Score::DRAW,
    }
}

/// The most moves kept of a best line, which could otherwise run to the game's end.
const MAX_LINE_MOVES: usize = 16;

fn first_turns(game: &Game, turns: usize) -> Game {
    let mut earlier = Game::from_position(game.start());
    for &mv in &game.moves()[..turns] {
        earlier.play(mv).expect("the game has played it");
    }
    earlier
}
