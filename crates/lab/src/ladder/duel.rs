//! Seeded games between levels and models, played in this process.

use std::fmt;

use fastrand::Rng;
use rayon::prelude::*;
use sholo_guti_engine::{Aim, Budget, Handicap, Level, Master, Settings, endings::Endings};
use sholo_guti_rules::{Game, Move, Side};

use super::models::Model;
use crate::baseline::Baseline;

#[derive(Clone, Copy, Debug)]
pub enum Duellist {
    Handicapped(Handicap),
    Master { nodes: u64 },
    Model(Model),
}

impl Duellist {
    /// A level, with so many nodes a move if it is Zen Master.
    pub fn level(level: Level, nodes: u64) -> Duellist {
        level.handicap().map_or(Duellist::Master { nodes }, Duellist::Handicapped)
    }
}

/// What the duellists of one thread search with.
struct Engines {
    master: Option<Master>,
    baseline: Baseline,
}

impl Engines {
    fn new() -> Engines {
        Engines { master: None, baseline: Baseline::with_table(1 << 16) }
    }

    fn choose(&mut self, duellist: Duellist, game: &Game, rng: &mut Rng) -> Move {
        let report = match duellist {
            Duellist::Model(model) => return model.choose(game, &mut self.baseline, rng),
            Duellist::Handicapped(handicap) => handicap.search(game, rng.u64(..)),
            Duellist::Master { nodes } => {
                let new = || Master::new(&Settings::playing(Endings::built_in()));
                let (master, aim) =
                    (self.master.get_or_insert_with(new), Aim::Play { seed: rng.u64(..) });
                master.search(game, aim, Budget::nodes(nodes), &mut |_| {})
            }
        };
        report.expect("the game is not over").best_move()
    }

    /// Plays a game to its end, with the first duellist on `side`.
    fn play(&mut self, duellists: [Duellist; 2], side: Side, mut game: Game, seed: u64) -> Game {
        self.master.iter_mut().for_each(Master::clear);
        let mut rng = Rng::with_seed(seed);
        while game.outcome().is_none() {
            let duellist = duellists[usize::from(game.position().turn() != side)];
            game.play(self.choose(duellist, &game, &mut rng)).expect("the move is a legal one");
        }
        game
    }
}

/// The games of a duel, from the first duellist's side.
#[derive(Debug, Default)]
pub struct Results {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    pub median_turns: usize,
}

impl Results {
    /// The share of the points, in percent.
    pub fn score(&self) -> f64 {
        (100 * self.wins + 50 * self.draws) as f64 / (self.wins + self.draws + self.losses) as f64
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Results { wins, draws, losses, median_turns } = self;
        write!(f, "+{wins} ={draws} -{losses}, {:.1}%, median {median_turns} turns", self.score())
    }
}

/// Plays each opening twice, with the sides swapped.
pub fn duel(first: Duellist, second: Duellist, openings: &[Game]) -> Results {
    let starts = Vec::from_iter(
        openings.iter().flat_map(|game| Side::BOTH.map(|side| (game.clone(), side))),
    );
    duel_from(first, second, &starts)
}

/// Plays each game on, with the first duellist on the side given.
pub fn duel_from(first: Duellist, second: Duellist, starts: &[(Game, Side)]) -> Results {
    let play = |engines: &mut Engines, (seed, (start, side)): (usize, &(Game, Side))| {
        let game = engines.play([first, second], *side, start.clone(), seed as u64);
        let winner = game.outcome().and_then(|outcome| outcome.winner());
        (game.moves().len(), winner.map(|winner| winner == *side))
    };
    let mut games: Vec<_> = starts.par_iter().enumerate().map_init(Engines::new, play).collect();
    games.sort_unstable();
    let count = |won| games.iter().filter(|game| game.1 == won).count();
    let (wins, draws, losses) = (count(Some(true)), count(None), count(Some(false)));
    Results { wins, draws, losses, median_turns: games[games.len() / 2].0 }
}
