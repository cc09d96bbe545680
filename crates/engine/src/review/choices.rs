//! Every move of a position, judged, for a player who is asked to find a good one.

use sholo_guti_rules::{Game, Move};

use super::{
    Prospect, Reason, ReviewedMove,
    analyst::{Analyst, Scale, after, line_through, move_count},
    mark::{changed_result, gives_piece, is_won},
    sequel::{HORIZON, Sequel},
};
use crate::{Line, Score, endings::Endings};

/// A position with more moves than this is set as no task.
pub const MOST: usize = 100;
/// All the moves together get so many times the nodes of one position.
const NODES_FACTOR: u64 = 5;

/// A legal move, and what comes of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The move, and then the punishment of a bad one or the reward of a good one, if it has any.
    pub line: Vec<Move>,
    /// Whether it is about as good as the best: a review would not mark it.
    pub good: bool,
    /// Whether it keeps the best move's likely result, as a slip does too.
    pub keeps_result: bool,
    pub prospect: Prospect,
}

/// The moves of a game's position, best first. There are none if it has too many, or is over.
pub fn choices(game: &Game, endings: &Endings, nodes: u64) -> Vec<Choice> {
    judge(game, &lines(&mut Analyst::new(endings), game, nodes))
}

/// The same at a marked move. The review's longer searches have the last word on its two moves.
pub fn beside(
    analyst: &mut Analyst,
    game: &Game,
    marked: &ReviewedMove,
    nodes: u64,
) -> Vec<Choice> {
    let mut choices = judge(game, &lines(analyst, game, nodes));
    let board = game.position().board();
    let punished = punishment(game, &marked.actual, marked.reason.clone());
    for (line, good) in [(punished, false), (reward(game, &marked.best), true)] {
        let same = |choice: &Choice| board.check(choice.line[0]) == board.check(line[0]);
        let Some(at) = choices.iter().position(same) else { continue };
        choices[at] = Choice { line, good, ..choices[at] };
        if good {
            choices[..=at].rotate_right(1);
        }
    }
    choices
}

/// A line for each move, best first.
fn lines(analyst: &mut Analyst, game: &Game, nodes: u64) -> Vec<Line> {
    let (board, count) = (game.position().board(), move_count(game));
    if count > MOST || game.outcome().is_some() {
        return Vec::new();
    }
    let mut moves = Vec::new();
    board.for_each_effect(|effect| moves.extend(board.path(effect)));
    let nodes = (NODES_FACTOR * nodes / count as u64).min(nodes);
    let mut lines: Vec<Line> = Vec::new();
    analyst.clear();
    for mv in moves {
        let line = line_through(mv, &analyst.search(&after(game, mv), Scale::Chances, nodes));
        lines.insert(lines.partition_point(|other| other.score >= line.score), line);
    }
    lines
}

fn judge(game: &Game, lines: &[Line]) -> Vec<Choice> {
    let choice = |line: &Line| {
        let judged = ReviewedMove::new(game, line.clone(), lines[0].clone());
        let good = !judged.is_flawed() && !falls_short(game, line, &lines[0]);
        let shown = if good { reward(game, line) } else { punishment(game, line, judged.reason) };
        let keeps_result = changed_result(line.score, lines[0].score).is_none();
        Choice { line: shown, good, keeps_result, prospect: Prospect::of(line.score) }
    };
    lines.iter().map(choice).collect()
}

/// Whether a move that its score does not mark is still no answer: it is half a piece worse, or it
/// gives a piece away where the score hardly minds.
fn falls_short(game: &Game, line: &Line, best: &Line) -> bool {
    let is_weaker = !is_won(best.score) && line.score + Score::PIECE / 2 <= best.score;
    !is_won(line.score) && (is_weaker || gives_piece(game, line, best))
}

/// The line as far as the pieces that it wins.
fn reward(game: &Game, line: &Line) -> Vec<Move> {
    let sequel = Sequel::new(game, &line.moves);
    let gains = |&turns: &usize| sequel.later_gain(turns).min(sequel.later_gain(HORIZON)) > 0;
    let end = (1..=HORIZON).find(gains).map_or(1, |turns| sequel.rest_from(turns));
    sequel.moves[..end].to_vec()
}

/// The line as far as the pieces that it loses, or the move alone if it only misses something.
fn punishment(game: &Game, line: &Line, reason: Option<Reason>) -> Vec<Move> {
    let sequel = Sequel::new(game, &line.moves);
    let loses = |&turns: &usize| sequel.later_gain(turns).max(sequel.later_gain(HORIZON)) < 0;
    let end = (1..=HORIZON).find(loses).map_or(1, |turns| sequel.rest_from(turns));
    let own = reason.map(|reason| reason.line).filter(|shown| shown[0] == line.moves[0]);
    own.unwrap_or_else(|| sequel.moves[..end].to_vec())
}
