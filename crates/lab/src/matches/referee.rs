//! Plays one game between two engines.

use anyhow::Context;
use sholo_guti_engine::ugi::{Command, Go};
use sholo_guti_rules::{Game, Outcome, Reason, Side};

use super::{
    engine::Engine,
    played::{Effort, Played, side_of_first},
};

/// A game that is yet to be played.
pub struct Fixture {
    pub number: u32,
    pub opening: Game,
    /// For the first engine's `Seed` option, and the second's.
    pub seeds: [u32; 2],
}

/// An engine that breaks down is an error and not a loss: such a result says nothing of strength.
pub fn play(engines: &mut [Engine; 2], fixture: Fixture) -> anyhow::Result<Played> {
    let Fixture { number, opening: mut game, seeds } = fixture;
    for (engine, seed) in engines.iter_mut().zip(seeds) {
        engine
            .new_game(seed)
            .with_context(|| format!("{} before game {number}", engine.blame()))?;
    }
    let seat = |side: Side| usize::from(side != side_of_first(number));
    let clocks = Side::BOTH.map(|side| engines[seat(side)].entrant.limit.clock());
    let mut time = clocks.map(|clock| clock.map(|(base, _)| base));
    let increment = clocks.map(|clock| clock.map(|(_, increment)| increment));
    let mut efforts = [Effort::default(); 2];
    let outcome = loop {
        if let Some(outcome) = game.outcome() {
            break outcome;
        }
        let side = game.position().turn();
        let (engine, effort) = (&mut engines[seat(side)], &mut efforts[seat(side)]);
        let failure = |engine: &Engine, game: &Game| {
            format!("{} in game {number}, at `{}`", engine.blame(), Command::Position(game.clone()))
        };
        let on_clock = Go { time, increment, ..Go::default() };
        let go = if clocks[side as usize].is_some() {
            on_clock
        } else {
            engine.entrant.limit.for_each_move()
        };
        let thought = engine.think(&game, go).with_context(|| failure(engine, &game))?;
        let (nodes, slowest_move) = (thought.info.nodes, thought.took);
        *effort = *effort + Effort { nodes, time: thought.info.time, slowest_move };
        if let Some((left, increment)) = go.clock(side) {
            let Some(left) = left.checked_sub(thought.took) else {
                break Outcome::Decisive { winner: !side, reason: Reason::Time };
            };
            time[side as usize] = Some(left + increment);
        }
        game.play(thought.best)
            .with_context(|| format!("it played {}, which is not legal", thought.best))
            .with_context(|| failure(engine, &game))?;
    };
    Ok(Played { number, game, outcome, efforts })
}
