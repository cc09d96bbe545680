use sholo_guti_engine::{
    endings::Endings,
    network::{Kernel, Network},
    *,
};
use sholo_guti_rules::Game;

use crate::game;

fn reports(settings: &Settings) -> Vec<Option<Report>> {
    let mut master = Master::new(settings);
    let search =
        |text| master.search(&game(text, ""), Aim::Lines(2), Budget::depth(5), &mut |_| {});
    bench::POSITIONS.into_iter().map(search).collect()
}

#[test]
fn the_vector_code_agrees_with_the_portable_code() {
    #[cfg(target_arch = "x86_64")]
    assert_eq!(Kernel::fastest() != Kernel::Portable, is_x86_feature_detected!("avx2"));
    let mut noise = fastrand::Rng::with_seed(7);
    let wild: Vec<u8> =
        include_bytes!("../../data/zen.network").iter().map(|_| noise.u8(..)).collect();
    for network in [Network::built_in(), Network::from_bytes(&wild).unwrap()] {
        let fastest = Settings { network: Some(network), ..Settings::playing(Endings::built_in()) };
        assert_eq!(
            reports(&fastest),
            reports(&Settings { kernel: Kernel::Portable, ..fastest.clone() })
        );
    }
}

#[test]
fn a_score_does_not_depend_on_what_was_judged_before() {
    let settings = Settings::playing(Endings::built_in());
    let mut used = Master::new(&settings);
    let turned = "SSS/SSS/S2S1/S4/3S1/T2T1/TT1TT/1T1/TTT s 1";
    for text in bench::POSITIONS.into_iter().chain([turned]) {
        let search = |master: &mut Master| {
            master.clear();
            master.search(&game(text, ""), Aim::Lines(1), Budget::depth(4), &mut |_| {})
        };
        assert_eq!(search(&mut used), search(&mut Master::new(&settings)));
    }
}

#[test]
fn the_neutral_outlook_finds_the_start_level_and_a_piece_worth_about_a_hundred() {
    let mut master = Master::new(&Settings::neutral(Endings::built_in()));
    let mut score = |game: Game| {
        let report = master.search(&game, Aim::Lines(1), Budget::depth(8), &mut |_| {});
        report.unwrap().score().hundredths()
    };
    assert!(score(Game::new()).abs() < 15);
    let piece_up = score(game("1T1/TTT/1TTT1/5/5/5/1SSS1/SSS/S1S s 0", ""));
    assert!((60..160).contains(&piece_up), "{piece_up}");
}

#[test]
fn weights_of_the_wrong_size_are_refused() {
    assert!(Network::from_bytes(&include_bytes!("../../data/zen.network")[2..]).is_none());
}
