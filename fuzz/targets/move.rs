//! Any text as a move, played in the position on the next line. The checker and the generator must
//! agree on it.

#![no_main]

use sholo_guti_fuzz::read;
use sholo_guti_rules::{Game, Move, Position};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (mv, position) = text.split_once('\n').unwrap_or((text, ""));
    let Some(mv) = read::<Move>(mv) else { return };
    let position: Position = position.parse().unwrap_or_default();
    let mut game = Game::from_position(position);
    let is_offered = game.outcome().is_none() && position.legal_moves().contains(&mv);
    assert_eq!(game.play(mv).is_ok(), is_offered, "{mv} in {position}");
});
