//! The searches of a review, which are the same in a browser and on the command line.

use sholo_guti_rules::{Game, Move};

use crate::{Aim, Budget, Line, Master, Score, Settings, endings::Endings};

/// Small, since it is cleared for every position.
const HASH_BYTES: usize = 1 << 20;
/// A browser fetches the endgame tables only for positions with at most so many pieces.
const NEAR_TABLES: u32 = 6;

/// How a search weighs the positions at its leaves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    /// By the network, and by the endgame tables.
    Chances,
    /// By the network alone. The tables stop a line at a known result, and hide how near its end is.
    Ends,
    /// By counting pieces. Far from level, the network hardly minds one more or less.
    Pieces,
}

pub struct Analyst {
    /// For the chances near the tables, for the chances elsewhere, and for counting pieces.
    masters: Vec<Master>,
}

impl Analyst {
    pub fn new(endings: &Endings) -> Analyst {
        let plain = Settings { hash_bytes: HASH_BYTES, ..Settings::neutral(Endings::default()) };
        let near = Settings { endings: endings.clone(), ..plain.clone() };
        let counting = Settings { network: None, ..plain.clone() };
        Analyst { masters: [near, plain, counting].iter().map(Master::new).collect() }
    }

    /// The best line, which has no moves if the game is over. Earlier searches help it.
    pub fn search(&mut self, game: &Game, scale: Scale, nodes: u64) -> Line {
        let best = self.lines(game, scale, 1, Budget::nodes(nodes)).into_iter().next();
        best.unwrap_or_else(|| Line { score: final_score(game), moves: Vec::new() })
    }

    /// The best line, whatever was searched before.
    pub fn search_afresh(&mut self, game: &Game, scale: Scale, nodes: u64) -> Line {
        self.master(game, scale).clear();
        self.search(game, scale, nodes)
    }

    pub fn lines(&mut self, game: &Game, scale: Scale, count: usize, budget: Budget) -> Vec<Line> {
        let report = self.master(game, scale).search(game, Aim::Lines(count), budget, &mut |_| {});
        report.map_or_else(Vec::new, |report| report.lines)
    }

    /// Forgets every search.
    pub fn clear(&mut self) {
        self.masters.iter_mut().for_each(Master::clear);
    }

    fn master(&mut self, game: &Game, scale: Scale) -> &mut Master {
        let board = game.position().board();
        &mut self.masters[match scale {
            Scale::Chances if (board.mover() | board.other()).len() <= NEAR_TABLES => 0,
            Scale::Chances | Scale::Ends => 1,
            Scale::Pieces => 2,
        }]
    }
}

/// The score of a game that is over, for the side that would move next.
fn final_score(game: &Game) -> Score {
    match game.outcome().and_then(|outcome| outcome.winner()) {
        Some(winner) if winner == game.position().turn() => Score::win_in(0),
        Some(_) => -Score::win_in(0),
        None => Score::DRAW,
    }
}

/// A move and the best line after it, scored for the side that moves.
pub fn line_through(mv: Move, reply: &Line) -> Line {
    Line { score: (-reply.score).delayed(1), moves: [&[mv], &reply.moves[..]].concat() }
}

pub fn after(game: &Game, mv: Move) -> Game {
    let mut next = game.clone();
    play(&mut next, mv);
    next
}

pub fn first_turns(game: &Game, turns: usize) -> Game {
    let mut earlier = Game::from_position(game.start());
    for &mv in &game.moves()[..turns] {
        play(&mut earlier, mv);
    }
    earlier
}

fn play(game: &mut Game, mv: Move) {
    assert!(game.play(mv).is_ok(), "the move is a legal one");
}

/// The legal moves. Chains that differ only in their path count once.
pub fn move_count(game: &Game) -> usize {
    let mut count = 0;
    game.position().board().for_each_effect(|_| count += 1);
    count
}
