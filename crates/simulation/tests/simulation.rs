//! Short runs of the simulation. `lab simulate` makes long ones.

use std::env;

use sholo_guti_simulation::{Cluster, LockKind, Plan, Summary, run};

/// A run in which little happened would prove little.
const EVENTS: &str = "moves,failed commits,lost replies,outages,refused moves,restarts,bans,\
    games by seek,games by invitation,games by rematch,games by zen,games by tournament,\
    second rounds,seeks with questions,accepted challenges,declined challenges,follows,blocks,bots,\
    uses of tokens,uses of revoked tokens,jumps forwards,jumps back,corrections,deleted players,\
    held names,voided games,games that counted for a week,voided games of a week,\
    own games,own games sent again,pupils,released pupils,games of pupils,uses of replaced cards,\
    results on boards,shared studies,conflicts of studies";

fn simulate(seed: u64, steps: usize) -> Summary {
    let plan = Plan { seed, steps, awaited: Vec::new(), cluster: None };
    run(plan).unwrap_or_else(|error| panic!("{error:?}"))
}

fn simulate_every_event(seed: u64, steps: usize, cluster: Option<Cluster>) -> Summary {
    let plan = Plan { seed, steps, awaited: EVENTS.split(',').collect(), cluster };
    let summary = run(plan).unwrap_or_else(|error| panic!("{error:?}"));
    assert!(EVENTS.split(',').all(|event| summary.counts.contains_key(event)), "{summary}");
    summary
}

#[test]
fn one_node_keeps_its_promises() {
    println!("{}", simulate_every_event(1, 2500, None));
}

#[test]
fn a_seed_repeats_exactly() {
    let first = simulate(2, 500);
    assert_eq!(simulate(2, 500), first);
    assert_ne!(simulate(3, 500).digest, first.digest);
}

fn three_nodes(left_out: Option<LockKind>) -> Option<Cluster> {
    let [postgres, nats] = ["GUTI_TEST_POSTGRES", "GUTI_TEST_NATS"].map(|it| env::var(it).unwrap());
    Some(Cluster { postgres, nats, nodes: 3, left_out })
}

#[test]
#[ignore = "needs scripts/with-services"]
fn three_nodes_keep_their_promises() {
    let summary = simulate_every_event(4, 1500, three_nodes(None));
    assert!(summary.counts["races"] > 100, "{summary}");
    println!("{summary}");
}

#[test]
#[ignore = "needs scripts/with-services"]
fn a_race_catches_any_kind_of_lock_that_is_left_out() {
    use LockKind::*;
    let duels = [
        (Site, "Log"),
        (Queue, "Queue"),
        (Tournament, "Places"),
        (Text, "Names"),
        (Player, "OwnGame"),
    ];
    for (kind, duel) in duels {
        let failure =
            run(Plan { seed: 4, steps: 1, awaited: Vec::new(), cluster: three_nodes(Some(kind)) });
        let failure = format!("{:?}", failure.expect_err(&format!("{kind:?} was not missed")));
        let last_race = failure.rsplit("\na race of ").next().unwrap();
        assert!(last_race.starts_with(&format!("Duel({duel})")), "{kind:?}: {failure}");
        assert!(!last_race.contains("\nstep "), "{kind:?}: {failure}");
        println!("{kind:?}: {}", failure.lines().last().unwrap());
    }
}
