//! Any text as a position. Every move that an accepted one offers must lead to another.

#![no_main]

use sholo_guti_fuzz::read;
use sholo_guti_rules::{Game, Position};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(position) = read::<Position>(text) else { return };
    if Game::from_position(position).outcome().is_some() {
        return;
    }
    for mv in position.legal_moves() {
        let next = position.play(mv).expect("a legal move can be played");
        assert_eq!(read(&next.to_string()), Some(next));
    }
});
