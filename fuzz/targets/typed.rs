//! Any text as something short that people type: a name, a code or a weekly hour.

#![no_main]

use sholo_guti_fuzz::read;
use sholo_guti_model::{
    codes::{InvitationCode, TypedCode},
    name::{self, AddedWord, Named, Screening},
    time::WallTime,
    tournament::{self, Weekly},
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(tidy) = name::accept(text) {
        assert!(name::NameForms::of(text).spells(&tidy));
        let _ = name::screen(&tidy, Named::Player, &[]);
    }
    if let Ok(tidy) = tournament::check_name(text) {
        assert_eq!(tournament::check_name(&tidy).ok().as_ref(), Some(&tidy));
        let with = |added: &[AddedWord]| name::screen(&tidy, Named::Tournament, added);
        // An added word never makes a name more welcome.
        if let Ok(words) = AddedWord::list(text, true) {
            assert!(with(&[]) == Ok(Screening::Clean) || with(&words) != Ok(Screening::Clean));
        }
    }
    if TypedCode::read(text).is_ok() {
        assert!([7, 9].contains(&text.chars().filter(|c| c.is_numeric()).count()));
    }
    if InvitationCode::read(text).is_ok() {
        assert_eq!(text.chars().filter(|c| c.is_numeric()).count(), 6);
    }
    if let Some(weekly) = read::<Weekly>(text) {
        let now = 1_800_000_000_000;
        assert!((1..=8 * 86_400_000).contains(&(weekly.next_after(WallTime(now)).0 - now)));
    }
});
