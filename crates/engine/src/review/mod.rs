//! Reviews a game: a score and a mark for every move, and the moments that mattered.
//!
//! A glance at the whole game says where to look first. Each move is then judged by searches that
//! depend on nothing before them, so the order changes no verdict, and none is ever revised.

mod analyst;
mod choices;
mod judge;
mod mark;
mod praise;
mod reason;
mod sequel;

use sholo_guti_rules::{Game, Move, Side};

use crate::{Score, endings::Endings};
use analyst::{Analyst, Scale, first_turns, move_count};
pub use choices::{Choice, choices};
use judge::Judge;
pub use mark::{Mark, Prospect, ReviewedMove};
pub use reason::{Cause, Reason};

/// The nodes of a full search, on the page and by default on the command line.
pub const NODES: u64 = 100_000;
/// How many moments a review opens on.
pub const MOMENTS: usize = 3;
/// The glance at a position gets this fraction of its nodes.
const GLANCE_DIVISOR: u64 = 32;
/// A lead that is as good as a forced win. Else a hopeless game's last slip would seem to matter.
const DECISIVE_LEAD: i32 = 6 * Score::PIECE;

/// A review under way. It yields every move once, beginning with those likeliest to be moments.
pub struct Review {
    judge: Judge,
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
            judged: vec![false; turns],
            moments: Vec::new(),
            judge: Judge::new(game, analyst, nodes),
        }
    }

    pub fn game(&self) -> &Game {
        &self.judge.game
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
        let before = first_turns(&self.judge.game, marked.turn);
        choices::beside(&mut self.judge.analyst, &before, marked, self.judge.nodes)
    }

    /// Judges the moves that are left, and returns them in the order of the game.
    pub fn finish(&mut self, mut progress: impl FnMut()) -> Vec<ReviewedMove> {
        let mut reviewed: Vec<ReviewedMove> = self.inspect(|_| progress()).collect();
        reviewed.sort_by_key(|reviewed| reviewed.turn);
        reviewed
    }

    /// The score of the game's last position, for the side to move.
    pub fn final_score(&mut self) -> Score {
        self.judge.final_score()
    }

    /// A shot or a threat that was missed on several turns is one moment.
    fn is_new_moment(&self, reviewed: &ReviewedMove) -> bool {
        let same = |moment: &ReviewedMove| lesson(moment) == lesson(reviewed);
        reviewed.is_flawed()
            && !self.moments.iter().any(same)
            && move_count(&first_turns(&self.judge.game, reviewed.turn)) <= choices::MOST
    }
}

impl Iterator for Review {
    type Item = ReviewedMove;

    fn next(&mut self) -> Option<ReviewedMove> {
        let suspect =
            if self.seeks_moments() { self.suspects.pop().map(|(_, turn)| turn) } else { None };
        let turn = suspect.or_else(|| self.judged.iter().position(|judged| !judged))?;
        self.judged[turn] = true;
        let reviewed = self.judge.review(turn);
        if suspect.is_some() && self.is_new_moment(&reviewed) {
            self.moments.push(reviewed.clone());
        }
        Some(reviewed)
    }
}

/// The better move, and the reply that punishes the played one, if that is the reason.
fn lesson(reviewed: &ReviewedMove) -> (Move, Option<Move>) {
    let punishment = match reviewed.reason.as_ref().map(|reason| &reason.line[..]) {
        Some(&[first, reply, ..]) if first == reviewed.played() => Some(reply),
        _ => None,
    };
    (reviewed.best.moves[0], punishment)
}

/// What a score is worth: a piece matters less the further the game is from level, and nothing once
/// it is decided. It is in whole numbers, so that every machine puts the moments in the same order.
fn chances(score: Score) -> i32 {
    let lead = score.hundredths().clamp(-DECISIVE_LEAD, DECISIVE_LEAD);
    1000 * lead / (lead.abs() + 3 * Score::PIECE)
}
