use std::collections::HashSet;

use rand::{RngExt, SeedableRng, rngs::StdRng};
use sholo_guti_rules::Side;

use super::{
    Pairing, berger,
    swiss::{self, Candidate},
};

fn newcomers(count: usize) -> Vec<Candidate> {
    (0..count).map(|number| Candidate { number, ..Candidate::default() }).collect()
}

fn imbalance(player: &Candidate) -> i64 {
    player.sides.iter().map(|&side| if side == Side::Soldiers { 1 } else { -1 }).sum()
}

/// The least score of a bye and then the least sum of squared gaps, of every allowed pairing.
fn best_by_trying_all(left: &[&Candidate]) -> Option<(i64, i64)> {
    let without = |gone: [usize; 2]| -> Vec<_> {
        (0..left.len()).filter(|at| !gone.contains(at)).map(|at| left[at]).collect()
    };
    let options = (0..left.len()).filter_map(|at| {
        let (one, other) = (left[0], left[at]);
        if left.len() % 2 == 1 {
            let (_, gaps) = best_by_trying_all(&without([at, at]))?;
            return (!other.has_had_bye).then_some((other.half_points, gaps));
        }
        let need_one_side = (imbalance(one) + imbalance(other)).abs() == 4;
        if at == 0 || one.opponents.contains(&other.number) || need_one_side {
            return None;
        }
        let (_, gaps) = best_by_trying_all(&without([0, at]))?;
        Some((0, gaps + (one.half_points - other.half_points).pow(2)))
    });
    if left.is_empty() { Some((0, 0)) } else { options.min() }
}

fn check_allowed(all: &[Candidate], present: &[Candidate], pairing: &Pairing) {
    let mut paired: Vec<_> = pairing.boards.iter().flatten().copied().chain(pairing.bye).collect();
    paired.sort();
    assert!(paired.into_iter().eq(present.iter().map(|it| it.number)));
    assert!(pairing.bye.is_none_or(|number| !all[number].has_had_bye));
    for &[soldiers, t3rminators] in &pairing.boards {
        assert!(!all[soldiers].opponents.contains(&t3rminators));
        assert!(imbalance(&all[soldiers]) < 2 && imbalance(&all[t3rminators]) > -2);
    }
}

#[test]
fn a_swiss_pairing_is_the_best_of_all_and_is_found_whenever_there_is_one() {
    let (mut found, mut impossible) = (0, 0);
    for seed in 0..400 {
        let chance = &mut StdRng::seed_from_u64(seed);
        let mut all = newcomers(chance.random_range(2..=9));
        for _ in 0..10 {
            let present: Vec<_> =
                all.iter().filter(|_| chance.random_bool(0.85)).cloned().collect();
            let best = best_by_trying_all(&present.iter().collect::<Vec<_>>());
            let Some(pairing) = swiss::pair(&present, chance) else {
                assert!(best.is_none() || present.len() < 2, "seed {seed}");
                impossible += 1;
                continue;
            };
            check_allowed(&all, &present, &pairing);
            let gap = |it: &[usize; 2]| (all[it[0]].half_points - all[it[1]].half_points).pow(2);
            let bye = pairing.bye.map_or(0, |number| all[number].half_points);
            assert_eq!(Some((bye, pairing.boards.iter().map(gap).sum())), best, "seed {seed}");
            swiss::play_round(&mut all, &pairing, |_| chance.random_range(0..=2));
            found += 1;
        }
    }
    assert!(found > 1000 && impossible > 1000, "{found} and {impossible}");
}

#[test]
fn a_large_field_keeps_every_rule_for_twenty_rounds() {
    let (chance, mut all) = (&mut StdRng::seed_from_u64(1), newcomers(61));
    for _ in 0..20 {
        let pairing = swiss::pair(&all, chance).unwrap();
        check_allowed(&all, &all, &pairing);
        swiss::play_round(&mut all, &pairing, |[one, other]| 2 * i64::from(one < other));
    }
}

#[test]
fn the_first_round_pairs_the_upper_half_with_the_lower_and_draws_the_sides() {
    let mut seen = HashSet::new();
    for seed in 0..100 {
        let mut pairing = swiss::pair(&newcomers(7), &mut StdRng::seed_from_u64(seed)).unwrap();
        seen.insert(pairing.boards.clone());
        pairing.boards.iter_mut().for_each(|board| board.sort());
        assert_eq!(pairing, Pairing { boards: vec![[0, 3], [1, 4], [2, 5]], bye: Some(6) });
    }
    assert_eq!(seen.len(), 8);
}

#[test]
fn sides_alternate_where_the_scores_allow_it() {
    let (chance, mut all) = (&mut StdRng::seed_from_u64(2), newcomers(16));
    for _ in 0..4 {
        let pairing = swiss::pair(&all, chance).unwrap();
        swiss::play_round(&mut all, &pairing, |_| 1);
    }
    assert!(all.iter().all(|it| it.sides.windows(2).all(|two| two[0] != two[1])));
}

#[test]
fn the_table_for_six_is_bergers() {
    let text = |round| {
        let boards = berger::pair(6, round).boards.into_iter();
        boards
            .map(|[one, other]| format!("{}-{}", one + 1, other + 1))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(
        [0, 1, 2, 3, 4].map(text),
        ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"]
    );
}

#[test]
fn in_a_round_robin_everybody_meets_once_with_even_sides() {
    for players in 2..=32 {
        let mut all = newcomers(players);
        for round in 0..berger::rounds(players) {
            let pairing = berger::pair(players, round);
            check_allowed(&all, &all, &pairing);
            swiss::play_round(&mut all, &pairing, |_| 1);
        }
        assert!(all.iter().all(|it| it.opponents.len() == players - 1 && imbalance(it).abs() <= 1));
    }
}
