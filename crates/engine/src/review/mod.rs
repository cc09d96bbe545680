//! Reviews a game: a score and a mark for every move, and the moments that mattered.
//!
//! A glance at the whole game says where to look first. Each move is then judged by searches that
//! depend on nothing before them, so the order changes no verdict, and none is ever revised.

mod analyst;
mod choices;
mod mark;
mod praise;
mod reason;
mod sequel;

use sholo_guti_rules::{Game, Move, Side};

use crate::{Line, Score, endings::Endings};
use analyst::{Analyst, Scale, after, line_through, move_count, play};
pub use choices::{Choice, choices};
pub use mark::{Mark, Prospect, ReviewedMove};
pub use reason::{Cause, Reason};

/// The nodes for each position, on the page and by default on the command line.
pub const NODES: u64 = 100_000;
/// How many moments a review opens on.
pub const MOMENTS: usize = 3;
/// The glance at a position gets this fraction of its nodes.
const GLANCE_DIVISOR: u64 = 8;

/// A review under way. It yields every move once, beginning with those likeliest to be moments.
pub struct Review {
    game: Game,
    nodes: u64,
    analyst: Analyst,
    /// The best line from each position that has been searched, on each [`Scale`].
    lines: Vec<[Option<Line>; 2]>,
    /// The turns that may yet be moments, each after the chances that it seemed to lose, most last.
    suspects: Vec<(i32, usize)>,
    /// Whether each move has been yielded.
    judged: Vec<bool>,
    moments: Vec<ReviewedMove>,
}

impl Review {
    /// Glances at the game. The moments will be those of `reader`, or else of either side.
    pub fn new(game: Game, reader: Option<Side>, endings: &Endings, nodes: u64) -> Review {
        let mut analyst = Analyst::new(endings);
        let turns = game.moves().len();
        let mut suspects = Vec::new();
        // From the end, so that each search knows what the later ones found.
        let mut later = analyst.search(&game, Scale::Chances, nodes / GLANCE_DIVISOR).score;
        for turn in (0..turns).rev() {
            let before = first_turns(&game, turn);
            let played = -later;
            later = played;
            if move_count(&before) == 1 {
                continue;
            }
            let best = analyst.search(&before, Scale::Chances, nodes / GLANCE_DIVISOR);
            if best.moves[0] != game.moves()[turn] {
                later = best.score.max(played);
            }
            if reader.is_none_or(|side| side == before.position().turn()) {
                let lost = chances(later) - chances(played);
                let place = suspects.iter().take_while(|&&(other, _)| other <= lost).count();
                suspects.insert(place, (lost, turn));
            }
        }
        Review {
            suspects,
            lines: vec![[None, None]; turns + 1],
            judged: vec![false; turns],
            moments: Vec::new(),
            game,
            nodes,
            analyst,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The moments that have been found, the weightiest first. Later ones are only added.
    pub fn moments(&self) -> &[ReviewedMove] {
        &self.moments
    }

    /// Whether another moment may still be found.
    pub fn seeks_moments(&self) -> bool {
        self.moments.len() < MOMENTS && !self.suspects.is_empty()
    }

    /// Every move that could have been played in place of a marked one.
    pub fn choices(&mut self, marked: &ReviewedMove) -> Vec<Choice> {
        let before = first_turns(&self.game, marked.turn);
        choices::beside(&mut self.analyst, &before, marked, self.nodes)
    }

    /// Judges the moves that are left, and returns them in the order of the game.
    pub fn finish(&mut self, mut progress: impl FnMut()) -> Vec<ReviewedMove> {
        let mut reviewed: Vec<ReviewedMove> = self.inspect(|_| progress()).collect();
        reviewed.sort_by_key(|reviewed| reviewed.turn);
        reviewed
    }

    /// The score of the game's last position, for the side to move.
    pub fn final_score(&mut self) -> Score {
        self.line_from(self.game.moves().len(), Scale::Chances).score
    }

    fn line_from(&mut self, turn: usize, scale: Scale) -> Line {
        if let Some(line) = &self.lines[turn][scale as usize] {
            return line.clone();
        }
        let game = first_turns(&self.game, turn);
        let line = match self.game.moves().get(turn) {
            Some(&forced) if move_count(&game) == 1 => {
                line_through(forced, &self.line_from(turn + 1, scale))
            }
            _ => self.analyst.search_afresh(&game, scale, self.nodes),
        };
        self.lines[turn][scale as usize].insert(line).clone()
    }

    fn line_of(&mut self, before: &Game, mv: Move, scale: Scale) -> Line {
        line_through(mv, &self.analyst.search_afresh(&after(before, mv), scale, self.nodes))
    }

    /// The line of the move that was played after `before`, and the best line, which may be the same.
    fn compare(&mut self, before: &Game, scale: Scale) -> (Line, Line) {
        let (turn, board) = (before.moves().len(), before.position().board());
        let played = self.game.moves()[turn];
        let actual = line_through(played, &self.line_from(turn + 1, scale));
        let mut best = self.line_from(turn, scale);
        let differs = board.check(best.moves[0]) != board.check(played);
        // The played move has had a search to itself, so its rival gets one before it is believed.
        if differs && mark::is_suspect(actual.score, best.score) {
            best = self.line_of(before, best.moves[0], scale);
        }
        if differs && best.score > actual.score { (actual, best) } else { (actual.clone(), actual) }
    }

    fn judge(&mut self, turn: usize) -> ReviewedMove {
        let before = first_turns(&self.game, turn);
        let (actual, best) = self.compare(&before, Scale::Chances);
        let reviewed = ReviewedMove::new(&before, actual, best);
        if reviewed.is_flawed() {
            reviewed
        } else if let Some(slip) = self.lost_piece(&before, &reviewed) {
            slip
        } else if praise::is_due(&mut self.analyst, &before, &reviewed, self.nodes) {
            ReviewedMove { mark: Some(Mark::Good), ..reviewed }
        } else {
            reviewed
        }
    }

    /// The move as a slip, if the game is far from level and a count of pieces finds one lost.
    fn lost_piece(&mut self, before: &Game, reviewed: &ReviewedMove) -> Option<ReviewedMove> {
        let score = reviewed.actual.score;
        // A piece is well spent if the win is then certain.
        if Prospect::of(score) == Prospect::Level || mark::is_won(score) {
            return None;
        }
        let (actual, best) = self.compare(before, Scale::Pieces);
        let reason = mark::lost_piece(before, &actual, &best)?;
        // Keeping the piece must not cost something that a count cannot see.
        let kept = self.line_of(before, best.moves[0], Scale::Chances).score;
        (!mark::is_suspect(kept, score)).then_some(ReviewedMove {
            actual: Line { score, ..actual },
            best: Line { score: reviewed.best.score, ..best },
            mark: Some(Mark::Slip),
            reason: Some(reason),
            ..*reviewed
        })
    }

    /// A shot that was missed on several turns is one moment.
    fn is_new_moment(&self, reviewed: &ReviewedMove) -> bool {
        let same = |moment: &ReviewedMove| moment.best.moves[0] == reviewed.best.moves[0];
        reviewed.is_flawed()
            && !self.moments.iter().any(same)
            && move_count(&first_turns(&self.game, reviewed.turn)) <= choices::MOST
    }
}

impl Iterator for Review {
    type Item = ReviewedMove;

    fn next(&mut self) -> Option<ReviewedMove> {
        let suspect =
            if self.seeks_moments() { self.suspects.pop().map(|(_, turn)| turn) } else { None };
        let turn = suspect.or_else(|| self.judged.iter().position(|judged| !judged))?;
        self.judged[turn] = true;
        let reviewed = self.judge(turn);
        if suspect.is_some() && self.is_new_moment(&reviewed) {
            self.moments.push(reviewed.clone());
        }
        Some(reviewed)
    }
}

/// From -1000, a certain loss, to 1000: a piece matters less the further the game is from level.
/// It is in whole numbers, so that every machine puts the moments in the same order.
fn chances(score: Score) -> i32 {
    1000 * score.hundredths() / (score.hundredths().abs() + 3 * Score::PIECE)
}

fn first_turns(game: &Game, turns: usize) -> Game {
    let mut earlier = Game::from_position(game.start());
    for &mv in &game.moves()[..turns] {
        play(&mut earlier, mv);
    }
    earlier
}
