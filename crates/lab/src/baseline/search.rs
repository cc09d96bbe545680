//! Alpha-beta with iterative deepening. Depth counts turns, and a forced turn is free.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use sholo_guti_engine::ugi::{Info, Score};
use sholo_guti_rules::{Board, Effect, Game, Move, Position, QUIET_TURNS_TO_DRAW};

use super::{
    evaluation::evaluate,
    ordering::Ordering,
    table::{Bound, Entry, Table},
};

const MAX_DEPTH: u8 = 64;
const MAX_PLY: usize = 200;

/// The score of a won game. Each turn on the way there costs one.
const WIN: i32 = 30_000;
const FORCED_WIN: i32 = 20_000;

/// A position can come again after four turns, and a third time after eight.
const TURNS_TO_REPEAT_TWICE: u8 = 8;

const NODES_BETWEEN_CHECKS: u64 = 1024;

pub struct Budget<'a> {
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
    pub stop: &'a AtomicBool,
}

/// The budget ran out, and the unfinished part of the tree says nothing.
struct Spent;

#[derive(Clone, Copy)]
struct Node {
    board: Board,
    quiet_turns: u8,
    depth: u8,
    ply: usize,
}

pub struct Search<'a> {
    table: &'a mut Table,
    game: &'a Game,
    budget: Budget<'a>,
    ordering: Ordering,
    /// The boards of the game and of the current line, up to the node's parent.
    earlier: Vec<Board>,
    /// The root's best move so far, by its place in the generator's order, and its score.
    best: Option<(u16, i32)>,
    /// How many lines have ended by repetition, which shows whether a subtree held one.
    repetitions: u64,
    nodes: u64,
    started: Instant,
}

impl<'a> Search<'a> {
    pub fn new(table: &'a mut Table, game: &'a Game, budget: Budget<'a>) -> Search<'a> {
        let started = Instant::now();
        table.begin_search();
        let earlier = game.positions()[..game.moves().len()].iter().map(Position::board).collect();
        let ordering = Ordering::new(MAX_PLY);
        Search {
            table,
            game,
            budget,
            ordering,
            earlier,
            best: None,
            repetitions: 0,
            nodes: 0,
            started,
        }
    }

    pub fn deepen(mut self, report: &mut dyn FnMut(Info)) -> Option<Move> {
        let position = self.game.position();
        let (board, quiet_turns) = (position.board(), position.quiet_turns());
        let saves_time = self.budget.time.is_some() && effects(board).len() == 1;
        let deepest =
            self.budget.depth.map_or(MAX_DEPTH, |depth| depth.min(MAX_DEPTH.into()) as u8);
        for depth in 1..=deepest {
            let found = self.visit(Node { board, quiet_turns, depth, ply: 0 }, -WIN, WIN);
            // An unfinished depth still counts for its best move, since the old best went first.
            report(self.info(depth - u8::from(found.is_err())));
            if saves_time || !found.is_ok_and(|score| WIN - score.abs() > depth.into()) {
                break;
            }
        }
        self.line(1).first().copied()
    }

    fn visit(&mut self, node: Node, alpha: i32, beta: i32) -> Result<i32, Spent> {
        self.count_node()?;
        let must_capture = !node.board.jumpers().is_empty();
        let win_here = WIN - node.ply as i32;
        if !must_capture && node.board.steppers().is_empty() {
            return Ok(-win_here);
        }
        if self.is_third_occurrence(node) {
            self.repetitions += 1;
            return Ok(win_here);
        }
        if node.quiet_turns >= QUIET_TURNS_TO_DRAW {
            return Ok(0);
        }
        // Captures are compulsory, so they are searched to the end with no standing pat.
        if node.depth == 0 && !must_capture || node.ply == MAX_PLY {
            return Ok(evaluate(node.board));
        }
        if node.depth == 0 {
            return Ok(self.try_moves(node, None, alpha, beta)?.1);
        }
        self.visit_through_table(node, alpha, beta)
    }

    fn visit_through_table(&mut self, node: Node, alpha: i32, beta: i32) -> Result<i32, Spent> {
        let known = self.table.get(node.board);
        let mut first = known.map(|entry| entry.best);
        if node.ply == 0 {
            first = self.best.map(|(place, _)| place).or(first);
        } else if let Some(score) = known.and_then(|entry| settles(entry, node, alpha, beta)) {
            return Ok(score);
        }
        let repetitions = self.repetitions;
        let (best, score) = self.try_moves(node, first, alpha, beta)?;
        let bound = match score {
            _ if score.abs() > FORCED_WIN && self.repetitions > repetitions => Bound::Unusable,
            _ if score >= beta => Bound::AtLeast,
            _ if score <= alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        let best = first.filter(|_| score <= alpha).unwrap_or(best);
        let Node { board, depth, quiet_turns, ply } = node;
        let stored = nearer(score, ply as i32) as i16;
        self.table.put(board, Entry { best, score: stored, bound, depth, quiet_turns });
        Ok(score)
    }

    /// The best move's place in the generator's order, and its score.
    fn try_moves(
        &mut self,
        node: Node,
        first: Option<u16>,
        alpha: i32,
        beta: i32,
    ) -> Result<(u16, i32), Spent> {
        let moves = self.ordering.open(node.board, node.ply, first);
        let depth = node.depth.saturating_sub((moves.len() > 1).into());
        let (mut left, mut best) = (moves.clone(), (0, -WIN));
        self.earlier.push(node.board);
        while let Some(candidate) = self.ordering.pick(&mut left) {
            let effect = candidate.effect;
            let quiet_turns = if effect.is_capture() { 0 } else { node.quiet_turns + 1 };
            let child =
                Node { board: node.board.after(effect), quiet_turns, depth, ply: node.ply + 1 };
            let score = -self.visit(child, -beta, -alpha.max(best.1))?;
            if score > best.1 {
                best = (candidate.place, score);
                if node.ply == 0 {
                    self.best = Some(best);
                }
            }
            if score >= beta {
                self.ordering.reward_cut_off(effect, node.ply, node.depth);
                break;
            }
        }
        self.earlier.pop();
        self.ordering.close(moves);
        Ok(best)
    }

    fn is_third_occurrence(&self, node: Node) -> bool {
        let recent = self.earlier.iter().rev().take(node.quiet_turns.into());
        node.quiet_turns >= TURNS_TO_REPEAT_TWICE
            && recent.skip(1).step_by(2).filter(|&&seen| seen == node.board).count() >= 2
    }

    /// The budget waits for a first move that does not lose at once, so that there is always one.
    fn count_node(&mut self) -> Result<(), Spent> {
        let Budget { nodes, time, stop, .. } = self.budget;
        let spent = nodes.is_some_and(|most| self.nodes >= most)
            || self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS)
                && (stop.load(Relaxed) || time.is_some_and(|most| self.started.elapsed() >= most));
        if spent && self.best.is_some_and(|(_, score)| score > 1 - WIN) {
            return Err(Spent);
        }
        self.nodes += 1;
        Ok(())
    }

    fn info(&self, depth: u8) -> Info {
        let score = match self.best.map_or(0, |(_, score)| score) {
            end if end.abs() > FORCED_WIN => {
                Score::forced_end(end > 0, (WIN - end.abs()).unsigned_abs())
            }
            hundredths => Score::Cp(hundredths),
        };
        let (nodes, time) = (self.nodes, self.started.elapsed());
        Info { depth: depth.into(), score, nodes, time, pv: self.line(depth.max(1)) }
    }

    /// The best move, and the table's moves after it.
    fn line(&self, most: u8) -> Vec<Move> {
        let mut game = self.game.clone();
        let mut place = self.best.map(|(place, _)| place);
        let next = std::iter::from_fn(|| {
            let board = game.position().board();
            let mv = board.path(*effects(board).get(usize::from(place?))?)?;
            game.play(mv).ok()?;
            place = self.table.get(game.position().board()).map(|entry| entry.best);
            Some(mv)
        });
        next.take(most.into()).collect()
    }
}

fn effects(board: Board) -> Vec<Effect> {
    let mut effects = Vec::new();
    board.for_each_effect(|effect| effects.push(effect));
    effects
}

/// The entry's score, if it makes a search of this node needless.
fn settles(entry: Entry, node: Node, alpha: i32, beta: i32) -> Option<i32> {
    let score = nearer(entry.score.into(), -(node.ply as i32));
    let draw_out_of_sight =
        entry.quiet_turns.max(node.quiet_turns) + entry.depth < QUIET_TURNS_TO_DRAW;
    let applies =
        entry.depth >= node.depth && (draw_out_of_sight || entry.quiet_turns == node.quiet_turns);
    let decides = match entry.bound {
        Bound::Exact => true,
        Bound::AtLeast => score >= beta,
        Bound::AtMost => score <= alpha,
        Bound::Unusable => false,
    };
    (applies && decides).then_some(score)
}

/// Brings a forced end nearer, since the table counts its turns from the node and not the root.
fn nearer(score: i32, turns: i32) -> i32 {
    if score.abs() > FORCED_WIN { score + score.signum() * turns } else { score }
}
