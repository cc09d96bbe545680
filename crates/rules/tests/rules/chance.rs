//! Random positions and games for the property tests, the same on every run.

use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};
use sholo_guti_rules::{Game, Point, Position, Side};

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(16);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Any 0 to 16 pieces a side. Few against many make the long chains.
pub fn positions() -> impl Strategy<Value = Position> {
    let points = Just(Point::ALL.to_vec()).prop_shuffle();
    (points, 0..=16_usize, 0..=16_usize, 0..2_usize, 0..=40_u8).prop_map(
        |(points, soldiers, t3rminators, turn, quiet_turns)| {
            let [soldiers, t3rminators] = [&points[..soldiers], &points[16..16 + t3rminators]]
                .map(|pieces| pieces.iter().copied().collect());
            Position::new(soldiers, t3rminators, Side::BOTH[turn], quiet_turns).unwrap()
        },
    )
}

/// Random play, from the start or from anywhere, finished or not.
pub fn games() -> impl Strategy<Value = Game> {
    let start = prop_oneof![Just(Position::START), positions()];
    (start, vec(any::<Index>(), 0..200)).prop_map(|(start, choices)| {
        let mut game = Game::from_position(start);
        for choice in choices {
            if game.outcome().is_none() {
                game.play(*choice.get(&game.position().legal_moves())).unwrap();
            }
        }
        game
    })
}
