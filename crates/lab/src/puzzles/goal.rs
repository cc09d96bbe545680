//! A puzzle's goal as the page states it, and every line that meets it against any defence.
//!
//! The search is exhaustive and counts pieces alone. It ignores repetition, and the forty turns.

use std::{collections::HashMap, fmt::Write};

use sholo_guti_rules::{Board, Move};

use super::{
    puzzle::{Puzzle, choices, lead, result},
    set::{Graded, Set},
};

/// The file of the lines that meet a puzzle's goal and are not its solution.
pub fn alternatives_file(set: &Set) -> String {
    let mut file = "# Made by `lab puzzles --alternatives`.\n\
                    # id, and a line that meets the puzzle's goal as its solution does\n"
        .to_owned();
    for Graded { puzzle, .. } in set.puzzles() {
        for line in alternatives(puzzle) {
            let moves: Vec<String> = line.iter().map(Move::to_string).collect();
            let _ = writeln!(file, "{}\t{}", puzzle.id(), moves.join(" "));
        }
    }
    file
}

/// Each line from the solver's first move. Off the solution, the opponent holds out longest.
pub fn alternatives(puzzle: &Puzzle) -> Vec<Vec<Move>> {
    let game = puzzle.game();
    let solution = &game.moves()[1..];
    let lead = game.outcome().is_none().then(|| lead(game.position(), !game.start().turn()));
    let mut goal = Goal { lead, known: HashMap::new() };
    let mut lines = Vec::new();
    for (done, stage) in puzzle.stages().enumerate() {
        let (board, moves_left) = (stage.board(), solution.len() / 2 - done);
        for after in choices(board) {
            if after != result(board, stage.answer) && goal.is_forced(after, moves_left) {
                let line = [&solution[..2 * done], &[move_between(board, after)]].concat();
                goal.extend(line, after, moves_left, &mut lines);
            }
        }
    }
    lines
}

/// Every board here is one after a move of the solver's, with the opponent to move.
struct Goal {
    /// How many pieces ahead the solver must get. `None` if the game must be won.
    lead: Option<i32>,
    known: HashMap<(Board, usize), bool>,
}

impl Goal {
    /// Whether the game is won, or the lead is there and outlasts the captures that are open.
    fn is_met(&self, board: Board) -> bool {
        !board.can_move()
            || self.lead.is_some_and(|lead| {
                -balance(board) >= lead && -balance_after_captures(board) >= lead
            })
    }

    /// Whether the solver meets the goal with so many more moves, whatever the opponent plays.
    fn is_forced(&mut self, board: Board, moves_left: usize) -> bool {
        if self.is_met(board) {
            return true;
        }
        if moves_left == 0 {
            return false;
        }
        if let Some(&known) = self.known.get(&(board, moves_left)) {
            return known;
        }
        let forced = choices(board).into_iter().all(|reply| self.answers(reply, moves_left));
        self.known.insert((board, moves_left), forced);
        forced
    }

    /// Whether the solver, who is to move after `reply`, meets the goal in so many moves.
    fn answers(&mut self, reply: Board, moves: usize) -> bool {
        choices(reply).into_iter().any(|after| self.is_forced(after, moves - 1))
    }

    /// Adds each way to finish `line`, which has reached a board where the goal is forced.
    fn extend(&mut self, line: Vec<Move>, board: Board, left: usize, lines: &mut Vec<Vec<Move>>) {
        if self.is_met(board) {
            return lines.push(line);
        }
        let moves_needed = |&reply: &Board| (1..=left).find(|&moves| self.answers(reply, moves));
        let reply = choices(board).into_iter().max_by_key(moves_needed).expect("it is not won");
        for after in choices(reply) {
            if self.is_forced(after, left - 1) {
                let moves = [move_between(board, reply), move_between(reply, after)];
                self.extend([&line[..], &moves].concat(), after, left - 1, lines);
            }
        }
    }
}

/// How many more pieces the side to move has.
fn balance(board: Board) -> i32 {
    board.mover().len() as i32 - board.other().len() as i32
}

/// The balance once both sides have made their best captures, for as long as one is open.
fn balance_after_captures(board: Board) -> i32 {
    let captures = if board.jumpers().is_empty() { Vec::new() } else { choices(board) };
    captures.into_iter().map(|after| -balance_after_captures(after)).max().unwrap_or(balance(board))
}

fn move_between(board: Board, after: Board) -> Move {
    let mut found = None;
    board.for_each_effect(|effect| {
        if board.after(effect) == after {
            found = board.path(effect);
        }
    });
    found.expect("a legal move leads there")
}
