//! The fast generator against the plain one, and against itself in each of its forms.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use proptest::{collection::vec, prelude::*, sample::Index};
use sholo_guti_rules::{Effect, Move, Point, Points, Position, perft};

use crate::{THICKET, chance, plain, position};

fn effects(position: &Position) -> Vec<Effect> {
    let mut effects = Vec::new();
    position.board().for_each_effect(|effect| effects.push(effect));
    effects.sort_unstable();
    effects
}

fn distinct_effects_of_the_moves(position: &Position) -> Vec<Effect> {
    let effect = |mv| position.board().check(mv).unwrap();
    position.legal_moves().into_iter().map(effect).collect::<BTreeSet<_>>().into_iter().collect()
}

proptest! {
    #![proptest_config(chance::seeded(3000))]

    #[test]
    fn it_gives_the_moves_of_the_plain_generator(position in chance::positions()) {
        let moves = position.legal_moves();
        let result = |&mv: &Move| (mv.to_string(), plain::pieces(&position.play(mv).unwrap()));
        let fast: BTreeMap<_, _> = moves.iter().map(result).collect();
        prop_assert_eq!(fast.len(), moves.len());
        prop_assert_eq!(position.board().can_move(), !moves.is_empty());
        prop_assert_eq!(fast, plain::moves(&position));
    }

    #[test]
    fn perft_counts_those_moves(position in chance::positions()) {
        let replies = |mv| position.play(mv).unwrap().legal_moves().len() as u64;
        prop_assert_eq!(perft(&position, 2), position.legal_moves().into_iter().map(replies).sum::<u64>());
    }

    #[test]
    fn each_effect_comes_once_and_has_a_path(position in chance::positions()) {
        let board = position.board();
        prop_assert_eq!(effects(&position), distinct_effects_of_the_moves(&position));
        for effect in effects(&position) {
            prop_assert_eq!(board.check(board.path(effect).unwrap()), Ok(effect));
        }
    }

    #[test]
    fn the_lit_points_are_those_of_the_legal_moves(position in chance::positions(), pick: Index) {
        let moves = position.legal_moves();
        let path = if moves.is_empty() { &[] } else { pick.get(&moves).path() };
        for length in 0..=path.len() {
            let after = |mv: &Move| mv.path().strip_prefix(&path[..length])?.first().copied();
            let expected: Points = moves.iter().filter_map(after).collect();
            prop_assert_eq!(position.next_points(&path[..length]), expected);
        }
    }

    /// Each path is a legal one that is cut, lengthened or bent, so that it only just misses.
    #[test]
    fn only_a_listed_move_is_accepted(
        position in chance::positions(),
        (pick, cut) in any::<(Index, Index)>(),
        tail in vec(0..Point::COUNT, 0..3),
    ) {
        let moves = position.legal_moves();
        let mut path = if moves.is_empty() { Vec::new() } else { pick.get(&moves).path().to_vec() };
        path.truncate(cut.index(path.len() + 1));
        path.extend(tail.into_iter().map(|index| Point::ALL[index]));
        for last in Point::ALL {
            let path = [&path[..], &[last]].concat();
            for mv in Move::capture(&path).into_iter().chain([Move::step(path[0], last)]) {
                prop_assert_eq!(position.play(mv).is_ok(), moves.contains(&mv), "{}", mv);
            }
        }
    }
}

#[test]
fn the_thicket_has_122232_moves_that_lead_to_1132_positions() {
    let thicket = position(THICKET);
    let moves: HashSet<Move> = thicket.legal_moves().into_iter().collect();
    let results: HashSet<Position> = moves.iter().map(|&mv| thicket.play(mv).unwrap()).collect();
    assert_eq!((moves.len(), results.len()), (122_232, 1132));
    assert_eq!(effects(&thicket), distinct_effects_of_the_moves(&thicket));
}
