//! Counts how the review's marks agree with the judge.

use std::fmt;

use sholo_guti_engine::{
    Aim, Budget, Master, Score, Settings,
    endings::Endings,
    review::{Mark, Review, ReviewedMove},
};
use sholo_guti_rules::Game;

use super::{after, claims, judge::Loss};

/// The baseline counts mobility too, so a whole piece can score a little under 100.
const PIECE: i32 = 90;
const QUARTER_PIECE: i32 = 25;
/// Beyond this lead the game is over in all but name.
const SIX_PIECES: i32 = 600;

/// Nodes for each position.
#[derive(Clone, Copy)]
pub struct Budgets {
    pub review: u64,
    pub judge: u64,
    /// For Zen's second opinion on a mark that the judge does not bear out.
    pub deeper: u64,
}

#[derive(Debug, Default)]
pub struct Tally {
    pub moves: u32,
    pub pieces_lost: u32,
    pub pieces_lost_and_marked: u32,
    /// Mistakes and slips.
    pub marks: u32,
    pub unfounded_marks: u32,
    pub true_reasons: u32,
    pub false_reasons: u32,
    pub praised: u32,
    pub praised_wrongly: u32,
}

impl Tally {
    pub fn of(game: &Game, losses: &[Loss], budgets: Budgets) -> Tally {
        let mut review = Review::new(game.clone(), None, &Endings::built_in(), budgets.review);
        let (mut tally, mut before) = (Tally::default(), Game::from_position(game.start()));
        for (reviewed, loss) in review.finish(|| {}).iter().zip(losses) {
            let (played, marked) = (reviewed.played(), reviewed.is_flawed());
            let loses_piece = loss.drop >= PIECE && loss.lead.abs() <= SIX_PIECES;
            let unfounded = marked
                && loss.drop < QUARTER_PIECE
                && !is_confirmed(&before, reviewed, budgets.deeper);
            let holds = |reason| claims::holds(reason, &before, played, reviewed.best.moves[0]);
            let reason_holds = reviewed.reason.as_ref().map(holds);
            let praised = reviewed.mark == Some(Mark::Good);
            tally = tally.add(Tally {
                moves: 1,
                pieces_lost: loses_piece.into(),
                pieces_lost_and_marked: (loses_piece && marked).into(),
                marks: marked.into(),
                unfounded_marks: unfounded.into(),
                true_reasons: (reason_holds == Some(true)).into(),
                false_reasons: (reason_holds == Some(false)).into(),
                praised: praised.into(),
                praised_wrongly: (praised && loss.drop >= PIECE).into(),
            });
            before = after(&before, played);
        }
        tally
    }

    pub fn add(self, other: Tally) -> Tally {
        Tally {
            moves: self.moves + other.moves,
            pieces_lost: self.pieces_lost + other.pieces_lost,
            pieces_lost_and_marked: self.pieces_lost_and_marked + other.pieces_lost_and_marked,
            marks: self.marks + other.marks,
            unfounded_marks: self.unfounded_marks + other.unfounded_marks,
            true_reasons: self.true_reasons + other.true_reasons,
            false_reasons: self.false_reasons + other.false_reasons,
            praised: self.praised + other.praised,
            praised_wrongly: self.praised_wrongly + other.praised_wrongly,
        }
    }

    pub fn meets_targets(&self) -> bool {
        100 * self.pieces_lost_and_marked >= 95 * self.pieces_lost
            && 100 * self.unfounded_marks <= 2 * self.marks
            && 100 * self.true_reasons >= 90 * self.marks
            && self.false_reasons == 0
    }
}

/// Whether a much deeper Zen finds the played move a quarter of a piece worse than the better one.
fn is_confirmed(before: &Game, reviewed: &ReviewedMove, nodes: u64) -> bool {
    let [played, better] = [&reviewed.actual, &reviewed.best].map(|line| {
        let mut master = Master::new(&Settings::neutral(Endings::built_in()));
        let next = after(before, line.moves[0]);
        let report = master.search(&next, Aim::Lines(1), Budget::nodes(nodes), &mut |_| {});
        // The score of a move that ends the game needs no search.
        report.map_or(line.score, |report| -report.score())
    });
    let both_end_alike = played.is_decisive() && (played > Score::DRAW) == (better > Score::DRAW);
    played + QUARTER_PIECE <= better && !(both_end_alike && better.is_decisive())
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rows = [
            ("Moves that lose a piece, marked", self.pieces_lost_and_marked, self.pieces_lost),
            ("Marks that no deeper search bears out", self.unfounded_marks, self.marks),
            ("Marks with a reason that the board bears out", self.true_reasons, self.marks),
            ("Marks with a reason that it does not", self.false_reasons, self.marks),
            ("Moves that are praised", self.praised, self.moves),
            ("Praised moves that lose a piece", self.praised_wrongly, self.praised),
        ];
        let row = |(name, part, whole): (&str, u32, u32)| {
            let percent = 100.0 * f64::from(part) / f64::from(whole.max(1));
            format!("{name:<46}{percent:>5.1}%  {part} of {whole}")
        };
        f.write_str(&rows.map(row).join("\n"))
    }
}
