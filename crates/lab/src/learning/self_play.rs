//! Self-play. Zen plays a weaker self, and from positions of that game it then plays its equal.

use std::sync::Arc;

use fastrand::Rng;
use sholo_guti_engine::{
    Aim, Budget, Master, Score, Settings, Style,
    endings::{Ending, Endings},
    network::Network,
};
use sholo_guti_rules::{Game, Move, Points, Position, Side};

use super::{
    labels::{self, Turn},
    samples::Sample,
};

use crate::positions::recounted;

/// The depths of the weaker opponent, which counts pieces.
const WEAKER_DEPTHS: [u32; 6] = [3, 4, 4, 5, 5, 6];
/// Short games from many starts teach more than long ones from few.
const EQUAL_GAMES: usize = 8;
const EQUAL_TURNS: usize = 70;
/// One move in so many is random, to show the network positions that good play avoids.
const MOVES_A_SLIP: u32 = 40;
/// The network is never asked about an ending of the tables, so space there is left out. So is
/// the book, which is made with the network.
const PLAYING: Style = Style { space: 0, book: false, ..Style::PLAYING };

/// The players of one thread.
pub struct Players {
    playing: Master,
    neutral: Master,
    counting: Master,
    endings: Endings,
    nodes: u64,
}

impl Players {
    /// With no network, everyone counts pieces.
    pub fn new(network: Option<&Arc<Network>>, nodes: u64) -> Players {
        let endings = Endings::built_in();
        let master = |network: Option<&Arc<Network>>, style: Style| {
            let settings = Settings::neutral(endings.clone());
            Master::new(&Settings {
                network: network.cloned(),
                style,
                hash_bytes: 1 << 16,
                ..settings
            })
        };
        Players {
            playing: master(network, network.map_or(Style::NEUTRAL, |_| PLAYING)),
            neutral: master(network, Style::NEUTRAL),
            counting: master(None, Style::NEUTRAL),
            endings,
            nodes,
        }
    }

    /// Plays the games that `seed` stands for, and labels their quiet positions.
    pub fn play(&mut self, seed: u64) -> Vec<Sample> {
        [&mut self.playing, &mut self.neutral, &mut self.counting]
            .into_iter()
            .for_each(Master::clear);
        let mut chance = Rng::with_seed(seed);
        let zen = Side::BOTH[chance.usize(..2)];
        let at_odds = self.against_weaker(zen, &mut chance);
        let mut samples = labels::at_odds(&at_odds, zen);
        let is_open = |position: &&Position| {
            let board = position.board();
            board.mover().len().abs_diff(board.other().len()) <= 1
        };
        let starts = at_odds.positions().iter().filter(is_open);
        for &start in chance.choose_multiple(starts, EQUAL_GAMES) {
            let (game, turns) = self.against_equal(start, &mut chance);
            samples.extend(labels::between_equals(&game, &turns));
        }
        samples
    }

    fn against_weaker(&mut self, zen: Side, chance: &mut Rng) -> Game {
        let depth = WEAKER_DEPTHS[chance.usize(..WEAKER_DEPTHS.len())];
        let mut game = Game::from_position(uneven_start(chance));
        while self.goes_on(&game) {
            let (player, budget) = if game.position().turn() == zen {
                (&mut self.playing, Budget::nodes(2 * self.nodes))
            } else {
                (&mut self.counting, Budget::depth(depth))
            };
            let (mv, _) = choose(player, &game, budget, chance);
            game.play(mv).expect("the move is a legal one");
        }
        game
    }

    fn against_equal(&mut self, start: Position, chance: &mut Rng) -> (Game, Vec<Turn>) {
        let (mut game, mut turns) = (Game::from_position(recounted(start)), Vec::new());
        while self.goes_on(&game) && !labels::can_stop(&turns, EQUAL_TURNS) {
            let (best, score) = choose(&mut self.neutral, &game, Budget::nodes(self.nodes), chance);
            let slipped = score.is_some() && (turns.is_empty() || chance.u32(..MOVES_A_SLIP) == 0);
            let slip = slipped.then(|| random_move(game.position(), chance)).flatten();
            turns.push(Turn { score, slipped });
            game.play(slip.unwrap_or(best)).expect("the move is a legal one");
        }
        (game, turns)
    }

    fn goes_on(&self, game: &Game) -> bool {
        let ending = self.endings.probe(game.position().board());
        let known_draw =
            ending.is_some_and(|e| e.after(game.position().quiet_turns()) == Ending::Draw);
        game.outcome().is_none() && !known_draw
    }
}

/// A move, and its score if that is an estimate. Forced moves and the tables' need no real search.
fn choose(
    player: &mut Master,
    game: &Game,
    budget: Budget,
    chance: &mut Rng,
) -> (Move, Option<Score>) {
    let position = game.position();
    if let [only] = position.legal_moves()[..] {
        return (only, None);
    }
    let in_tables = player.endings().probe(position.board()).is_some();
    let budget = if in_tables { Budget::depth(1) } else { budget };
    let found = player.search(game, Aim::Play { seed: chance.u64(..) }, budget, &mut |_| {});
    let found = found.expect("the game goes on");
    (found.best_move(), Some(found.score()).filter(|score| !score.is_decisive()))
}

fn random_move(position: Position, chance: &mut Rng) -> Option<Move> {
    chance.choice(position.legal_moves())
}

/// The start after some random moves, as a match begins. A third of the time, pieces are taken off.
fn uneven_start(chance: &mut Rng) -> Position {
    let from_both = if chance.u8(..3) > 0 { 0 } else { chance.usize(..=12) };
    let [soldiers, t3rminators] = Side::BOTH.map(|side| {
        let keep = 16 - from_both - usize::from(chance.u8(..8) == 0);
        chance.choose_multiple(Position::START.pieces(side), keep).into_iter().collect::<Points>()
    });
    let start = Position::new(soldiers, t3rminators, Side::Soldiers, 0).expect("part of the start");
    (0..chance.usize(..=8 + 3 * from_both)).fold(start, |position, _| {
        let next = random_move(position, chance).and_then(|mv| position.play(mv).ok());
        next.unwrap_or(position)
    })
}
