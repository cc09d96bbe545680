//! Reviews a game: the score of every position, and the moves that changed the result.

use sholo_guti_rules::{Game, Move, Side};

use crate::{Aim, Budget, Line, Master, Score};

/// What best play should make of a position, for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prospect {
    Losing,
    Level,
    Winning,
}

/// A lead of one piece usually wins, and is seldom scored below this.
const WINNING_LEAD: i32 = 60;
/// A smaller fall across that line says more about the estimate than about the move.
const TELLING_FALL: i32 = 40;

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

/// One move of a game, judged. The scores are for the side that played it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judged {
    pub side: Side,
    pub played: Move,
    pub score: Score,
    pub best: Line,
}

impl Judged {
    /// The prospects before and after, if the move made them worse.
    pub fn changed_result(&self) -> Option<(Prospect, Prospect)> {
        let (before, after) = (Prospect::of(self.best.score), Prospect::of(self.score));
        (after < before && self.score + TELLING_FALL <= self.best.score).then_some((before, after))
    }
}

/// Judges every move of a game, with `budget` for each position. `progress` is called for each move.
///
/// It works from the last move back, so that each search knows what the later ones found.
pub fn review(
    master: &mut Master,
    game: &Game,
    budget: Budget,
    mut progress: impl FnMut(),
) -> Vec<Judged> {
    let mut best_line = |game: &Game| {
        let report = master.search(game, Aim::Lines(1), budget, &mut |_| {})?;
        report.lines.into_iter().next()
    };
    let last_to_move = game.position().turn();
    let mut later = best_line(game).unwrap_or_else(|| {
        let score = match game.outcome().and_then(|outcome| outcome.winner()) {
            Some(winner) if winner == last_to_move => Score::win_in(0),
            Some(_) => -Score::win_in(0),
            None => Score::DRAW,
        };
        Line { score, moves: Vec::new() }
    });
    let mut judged = Vec::new();
    for (turn, &played) in game.moves().iter().enumerate().rev() {
        let before = first_turns(game, turn);
        let (board, side) = (before.position().board(), before.position().turn());
        let score = (-later.score).delayed(1);
        let as_played = Line { score, moves: [&[played], &later.moves[..]].concat() };
        let better = best_line(&before)
            .filter(|line| line.score > score && board.check(line.moves[0]) != board.check(played));
        later = better.unwrap_or(as_played);
        later.moves.truncate(LINE_SHOWN);
        judged.push(Judged { side, played, score, best: later.clone() });
        progress();
    }
    judged.reverse();
    judged
}

/// A line that follows the game would otherwise run to its end.
const LINE_SHOWN: usize = 16;

fn first_turns(game: &Game, turns: usize) -> Game {
    let mut earlier = Game::from_position(game.start());
    for &mv in &game.moves()[..turns] {
        earlier.play(mv).expect("the game has played it");
    }
    earlier
}
