//! Gives each move its verdict. Zen searches them all, and the baseline those that seem to lose.

use std::{cmp::Reverse, collections::HashMap, sync::atomic::AtomicBool};

use sholo_guti_engine::{
    Aim, Budget, Master, Report, Score, Settings,
    endings::Endings,
    ugi::{self, Go, Player},
};
use sholo_guti_rules::{Game, Move, Position};

use super::{
    habits::Habits,
    mirror, result,
    row::{Entry, Row, Verdict},
};
use crate::baseline::Baseline;

/// A move loses a piece if both engines put the mover so far behind. The side that has lost one
/// has more room, so a piece scores a little under 100.
pub const PIECE_DOWN: i32 = -Score::PIECE * 6 / 10;
/// A move holds if it scores within this of the best.
const MARGIN: i32 = Score::PIECE * 3 / 10;

const HASH_BYTES: usize = 4 << 20;

/// Every search has so many nodes and an empty memory, so none depends on those before it.
pub struct Judge {
    zen: Master,
    baseline: Baseline,
    nodes: u64,
    /// What each standard position is worth to the side that has just moved, and whether it is a
    /// piece down.
    judged: HashMap<Position, (i32, bool)>,
}

impl Judge {
    pub fn new(nodes: u64) -> Judge {
        let settings =
            Settings { hash_bytes: HASH_BYTES, ..Settings::neutral(Endings::built_in()) };
        let (zen, baseline) = (Master::new(&settings), Baseline::with_table(HASH_BYTES));
        Judge { zen, baseline, nodes, judged: HashMap::new() }
    }

    pub fn row(&mut self, position: Position, habits: &Habits) -> Row {
        let judge = |mv| (mv, self.judge(mirror::standard(result(position, mv))));
        let mut moves: Vec<_> = position.legal_moves().into_iter().map(judge).collect();
        moves.sort_by_key(|&(mv, (score, _))| (Reverse(score), mv));
        let best = moves.first().map_or(0, |&(_, (score, _))| score);
        let entry = |(mv, (score, is_piece_down))| {
            let verdict = if is_piece_down {
                Verdict::Loses
            } else if score >= best - MARGIN && score > PIECE_DOWN {
                Verdict::Holds
            } else {
                Verdict::Risky
            };
            Entry { mv, verdict, score, played: habits.played(position, mv) }
        };
        Row { position, entries: moves.into_iter().map(entry).collect() }
    }

    /// The best play from here, as far as Zen sees.
    pub fn line(&mut self, game: &Game) -> Vec<Move> {
        self.search(game).lines.swap_remove(0).moves
    }

    /// Whether the baseline puts the side that has just moved a piece down.
    pub fn baseline_sees_a_loss(&mut self, game: &Game) -> bool {
        let (go, mut score) = (Go { nodes: Some(self.nodes), ..Go::default() }, ugi::Score::Cp(0));
        self.baseline.new_game();
        self.baseline.search(game, &go, &AtomicBool::new(false), &mut |info| score = info.score);
        match score {
            ugi::Score::Cp(score) => -score <= PIECE_DOWN,
            ugi::Score::Mate(moves) => moves > 0,
        }
    }

    fn judge(&mut self, position: Position) -> (i32, bool) {
        if let Some(&known) = self.judged.get(&position) {
            return known;
        }
        let game = Game::from_position(position);
        let score = -self.search(&game).score().hundredths();
        let judged = (score, score <= PIECE_DOWN && self.baseline_sees_a_loss(&game));
        self.judged.insert(position, judged);
        judged
    }

    fn search(&mut self, game: &Game) -> Report {
        self.zen.clear();
        let report = self.zen.search(game, Aim::Lines(1), Budget::nodes(self.nodes), &mut |_| {});
        report.expect("no game ends within the book")
    }
}
