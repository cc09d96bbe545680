//! Self-play: games against an equal, and games at odds, labelled by TD(λ).

use fastrand::Rng;
use sholo_guti_engine::{
    Aim, Budget, Master, Outlook, Score, Settings,
    endings::{Ending, Endings},
    network::{Network, OUTPUT_HUNDREDTHS},
};
use sholo_guti_rules::{Game, Move, Points, Position, Side};
use std::sync::Arc;

use super::samples::Sample;

/// How much of a label comes from what happened next, and not from the position's own search.
const LAMBDA: f32 = 0.93;
/// At odds it is more, since a search cannot foresee the opponent's mistakes.
const LAMBDA_AT_ODDS: f32 = 0.96;
/// A result is worth this much less for each turn that it takes, which teaches Zen to finish.
const DISCOUNT: f32 = 0.995;
/// One move in so many is random, to show the network positions that good play avoids.
const MOVES_A_SLIP: u32 = 80;

/// The players of one thread.
pub struct Table {
    equal: Master,
    daring: Master,
    counting: Master,
    nodes: u64,
}

/// What the labelling needs to know of a turn.
struct Turn {
    /// For the side to move, if the search is to be learned from.
    value: Option<f32>,
    slipped: bool,
}

impl Table {
    /// With no network, everyone counts pieces.
    pub fn new(network: Option<&Arc<Network>>, nodes: u64) -> Table {
        let master = |outlook: Outlook| {
            let settings = Settings::neutral(Endings::built_in());
            Master::new(&Settings { outlook, hash_bytes: 1 << 17, ..settings })
        };
        let learned = |daring: i32| {
            network.map_or(Outlook::Counting, |network| Outlook::Learned {
                network: network.clone(),
                daring,
            })
        };
        Table {
            equal: master(learned(0)),
            daring: master(learned(100)),
            counting: master(Outlook::Counting),
            nodes,
        }
    }

    /// Plays the game that `seed` stands for, and labels its quiet positions.
    pub fn play(&mut self, seed: u64) -> Vec<Sample> {
        [&mut self.equal, &mut self.daring, &mut self.counting]
            .into_iter()
            .for_each(Master::forget);
        let mut chance = Rng::with_seed(seed);
        let mut game = Game::from_position(uneven_start(&mut chance));
        let zen = Side::BOTH[chance.usize(..2)];
        let at_odds = chance.bool();
        let opponent_counts = chance.u8(..5) > 0;
        let opponent_depth =
            if opponent_counts { [1, 2, 2, 3, 3, 4][chance.usize(..6)] } else { chance.u32(1..=2) };
        let mut turns = Vec::new();
        while game.outcome().is_none() && !self.is_known_draw(game.position()) {
            let weaker = at_odds && game.position().turn() != zen;
            let (player, budget) = match (at_odds, weaker, opponent_counts) {
                (false, ..) => (&mut self.equal, Budget::nodes(self.nodes)),
                (true, false, _) => (&mut self.daring, Budget::nodes(2 * self.nodes)),
                (true, true, false) => (&mut self.equal, Budget::depth(opponent_depth)),
                (true, true, true) => (&mut self.counting, Budget::depth(opponent_depth)),
            };
            let aim = Aim::Play { seed: chance.u64(..) };
            let Some(report) = player.search(&game, aim, budget, &mut |_| {}) else { break };
            let slipped =
                !weaker && chance.u32(..MOVES_A_SLIP) == 0 && !report.score().is_decisive();
            let slip = slipped.then(|| random_move(game.position(), &mut chance)).flatten();
            turns.push(Turn { value: expected(report.score()).filter(|_| !weaker), slipped });
            game.play(slip.unwrap_or(report.best_move())).expect("the move is a legal one");
        }
        self.label(&game, &turns, zen, at_odds)
    }

    fn is_known_draw(&self, position: Position) -> bool {
        let ending = self.equal.endings().probe(position.board());
        ending.is_some_and(|ending| ending.after(position.quiet_turns()) == Ending::Draw)
    }

    fn label(&self, game: &Game, turns: &[Turn], zen: Side, at_odds: bool) -> Vec<Sample> {
        let sign = |side: Side| if side == zen { 1.0 } else { -1.0 };
        let mut value = game.outcome().and_then(|outcome| outcome.winner()).map_or(0.0, sign);
        let lambda = if at_odds { LAMBDA_AT_ODDS } else { LAMBDA };
        let mut samples = Vec::new();
        for (position, turn) in game.positions().iter().zip(turns).rev() {
            value *= DISCOUNT;
            if let Some(searched) = turn.value {
                // What follows a slip says nothing about the position before it.
                let lambda = if turn.slipped { 0.0 } else { lambda };
                value = lambda * value + (1.0 - lambda) * searched * sign(position.turn());
            }
            let board = position.board();
            if board.jumpers().is_empty() && self.equal.endings().probe(board).is_none() {
                let (own, opponent) = (position.pieces(zen), position.pieces(!zen));
                let zen_to_move = position.turn() == zen;
                samples.push(Sample { zen: own, opponent, zen_to_move, at_odds, value });
            }
        }
        samples
    }
}

/// The result that a score expects. A known win has none, since only play shows how long it takes.
fn expected(score: Score) -> Option<f32> {
    (!score.is_decisive()).then(|| (score.hundredths() as f32 / OUTPUT_HUNDREDTHS as f32).tanh())
}

fn random_move(position: Position, chance: &mut Rng) -> Option<Move> {
    chance.choice(position.legal_moves())
}

/// The start with some pieces taken off and some random moves made. Level games teach little.
fn uneven_start(chance: &mut Rng) -> Position {
    let from_both = if chance.bool() { 0 } else { chance.usize(..=12) };
    let [soldiers, t3rminators] = Side::BOTH.map(|side| {
        let keep = 16 - from_both - usize::from(chance.u8(..5) == 0);
        chance.choose_multiple(Position::START.pieces(side), keep).into_iter().collect::<Points>()
    });
    let start = Position::new(soldiers, t3rminators, Side::Soldiers, 0).expect("part of the start");
    (0..chance.usize(..=8 + 4 * from_both)).fold(start, |position, _| {
        let next = random_move(position, chance).and_then(|mv| position.play(mv).ok());
        next.unwrap_or(position)
    })
}
