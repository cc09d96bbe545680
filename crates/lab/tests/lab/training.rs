use std::{fs, process::Command};

use sholo_guti_engine::{Aim, Budget, Master, Settings, endings::Endings, network::Network};
use sholo_guti_rules::Game;
use tempfile::TempDir;

fn train(folder: &TempDir, rounds: &str, threads: &str) -> (Vec<u8>, String) {
    let mut lab = Command::new(env!("CARGO_BIN_EXE_lab"));
    lab.current_dir(folder).env("RAYON_NUM_THREADS", threads);
    let output = lab.args(["train", "--rounds", rounds, "--output", "made"]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    (fs::read(folder.path().join("made")).unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn training_gives_the_same_weights_on_any_threads_and_after_a_stop() {
    let [whole, stopped] = [(); 2].map(|()| TempDir::new().unwrap());
    let (weights, _) = train(&whole, "4x200,4x200", "1");
    let (earlier, _) = train(&stopped, "4x200", "2");
    let (resumed, log) = train(&stopped, "4x200,4x200", "2");
    assert!(weights == resumed && weights != earlier);
    assert!(log.contains("round 1") && !log.contains("round 0"), "{log}");

    let network = Some(Network::from_bytes(&weights).unwrap());
    let mut master = Master::new(&Settings { network, ..Settings::neutral(Endings::default()) });
    let piece_up = Game::from_position("1T1/3/5/5/5/5/5/3/S1S s 0".parse().unwrap());
    let found = master.search(&piece_up, Aim::Lines(1), Budget::depth(2), &mut |_| {});
    assert!(found.unwrap().score().hundredths() > 30);
}

#[test]
fn a_sample_of_won_endings_is_converted() {
    let mut lab = Command::new(env!("CARGO_BIN_EXE_lab"));
    let output = lab.args(["endings", "--one-in", "2000"]).output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && printed.lines().count() == 10, "{printed}");
}
