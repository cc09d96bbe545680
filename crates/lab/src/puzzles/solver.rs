//! Finds and confirms lines in which one move wins at each turn, and no other does.

use anyhow::{Context, ensure};
use sholo_guti_engine::{
    Aim, Budget, Line, Master, Report, Settings, endings::Endings, review::Prospect,
};
use sholo_guti_rules::Game;

use super::puzzle::{Puzzle, Stage, choices, result, shows_gain};

/// These stand well to either side of the review's line between level and winning, so that
/// another search does not carry a move across it.
const CLEAR_WIN: i32 = 85;
const CLEARLY_NO_WIN: i32 = 30;

const MOST_MOVES: usize = 6;
/// A move that takes more depth than this is no harder for a person.
const DEEPEST_FIND: u32 = 8;

pub struct Solver {
    master: Master,
    budget: Budget<'static>,
}

impl Solver {
    /// Every search has so many nodes and an empty memory, so none depends on those before it.
    pub fn new(nodes: u64) -> Solver {
        let hash_bytes = (4 * nodes as usize).clamp(1 << 14, 1 << 26);
        let settings = Settings { hash_bytes, ..Settings::neutral(Endings::built_in()) };
        Solver { master: Master::new(&settings), budget: Budget::nodes(nodes) }
    }

    /// A cheap first look: whether the side to move seems to have a win at all.
    pub fn sees_a_win(&mut self, game: &Game) -> bool {
        self.search(game, 1).is_some_and(|report| Prospect::of(report.score()) == Prospect::Winning)
    }

    /// The puzzle that follows the opponent's one move in `moment`, if there is one.
    pub fn solve(&mut self, moment: &Game) -> Option<Puzzle> {
        let mut game = moment.clone();
        for _ in 0..MOST_MOVES {
            let (best, other) = self.rivals(&game)?;
            let rivalled = other.is_some_and(|other| other.score.hundredths() > CLEARLY_NO_WIN);
            if best.score.hundredths() < CLEAR_WIN || rivalled {
                return None;
            }
            game.play(best.moves[0]).ok()?;
            if shows_gain(&game) {
                return Puzzle::new(game.start(), game.moves()).ok();
            }
            let reply = best.moves.get(1).copied();
            game.play(reply.or_else(|| Some(self.search(&game, 1)?.best_move()))?).ok()?;
        }
        None
    }

    /// Fails, with the reason, unless each answer wins and nothing else does.
    pub fn confirm(&mut self, puzzle: &Puzzle) -> anyhow::Result<()> {
        let wins = |line: &Line| Prospect::of(line.score) == Prospect::Winning;
        for stage in puzzle.stages() {
            let (board, answer) = (stage.board(), stage.answer);
            let (best, other) = self.rivals(&stage.game).context("the game is over")?;
            let found = best.moves[0];
            ensure!(result(board, found) == result(board, answer), "{found} beats {answer}");
            ensure!(wins(&best), "{answer} scores only {}", best.score);
            if let Some(other) = other {
                ensure!(!wins(&other), "{} wins as well as {answer}", other.moves[0]);
            }
        }
        Ok(())
    }

    /// The least depth from which the search sees that the answer wins, and goes on seeing it.
    pub fn depth_to_find(&mut self, stage: &Stage) -> u32 {
        let (board, mut needed) = (stage.board(), 1);
        self.master.clear();
        self.master.search(
            &stage.game,
            Aim::Lines(1),
            Budget::depth(DEEPEST_FIND),
            &mut |report| {
                let found = result(board, report.best_move()) == result(board, stage.answer);
                if !found || Prospect::of(report.score()) != Prospect::Winning {
                    needed = report.depth + 1;
                }
            },
        );
        needed
    }

    /// The best line, and the best with another result.
    fn rivals(&mut self, game: &Game) -> Option<(Line, Option<Line>)> {
        let board = game.position().board();
        // Chains that come back to their start can have one result from two different pieces.
        let mut effects = 0;
        board.for_each_effect(|_| effects += 1);
        let twins = effects - choices(board).len();
        let mut lines = self.search(game, 2 + twins)?.lines.into_iter();
        let best = lines.next()?;
        let other = lines.find(|line| result(board, line.moves[0]) != result(board, best.moves[0]));
        Some((best, other))
    }

    fn search(&mut self, game: &Game, lines: usize) -> Option<Report> {
        self.master.clear();
        self.master.search(game, Aim::Lines(lines), self.budget, &mut |_| {})
    }
}
