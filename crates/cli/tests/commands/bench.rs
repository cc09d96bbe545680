use crate::run;

/// A change to the search or the network changes this count, and then says so here.
#[test]
fn the_bench_searches_the_same_nodes_on_every_machine() {
    let printed = run(&["bench", "--depth", "7"], "").output();
    assert!(printed.starts_with("131252 nodes ") && printed.ends_with(" nps\n"), "{printed}");
}
