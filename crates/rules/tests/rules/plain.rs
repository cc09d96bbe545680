//! A slow move generator on a grid of letters. It shares nothing with the crate's: its board comes
//! from coordinates rather than from the list of lines.

use std::collections::BTreeMap;

use sholo_guti_rules::{Point, Position, Side};

/// A file and a rank, both from 0.
type Spot = (i32, i32);

pub type Pieces = BTreeMap<Spot, Side>;

pub fn pieces(position: &Position) -> Pieces {
    let piece =
        |point: Point| Some(((point.file().into(), point.rank().into()), position.side_at(point)?));
    Point::ALL.into_iter().filter_map(piece).collect()
}

fn exists((file, rank): Spot) -> bool {
    match rank {
        0 | 8 => [0, 2, 4].contains(&file),
        1 | 7 => (1..=3).contains(&file),
        _ => (2..=6).contains(&rank) && (0..=4).contains(&file),
    }
}

/// The next point in a direction, if a line goes there.
fn next((file, rank): Spot, (right, up): Spot) -> Option<Spot> {
    let stride = if up == 0 && (rank == 0 || rank == 8) { 2 } else { 1 };
    let to = (file + right * stride, rank + up);
    let in_square = |rank: i32| (2..=6).contains(&rank);
    let joined = match (right, up) {
        (_, 0) => true,
        (0, _) => file == 2 || in_square(rank) && in_square(to.1),
        _ if in_square(rank) && in_square(to.1) => (file + rank) % 2 == 0,
        // A triangle's sides lead to its tip, c3 or c7.
        _ => {
            [(file, rank), to].iter().all(|&(file, rank)| (file - 2).abs() == (rank - 4).abs() - 2)
        }
    };
    (joined && exists(to)).then_some(to)
}

const DIRECTIONS: [Spot; 8] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];

fn name((file, rank): Spot) -> String {
    format!("{}{}", ["a", "b", "c", "d", "e"][file as usize], rank + 1)
}

fn moved(pieces: &Pieces, from: Spot, to: Spot) -> Pieces {
    let mut after = pieces.clone();
    let side = after.remove(&from).unwrap();
    after.insert(to, side);
    after
}

fn chains(pieces: Pieces, at: Spot, path: String, found: &mut BTreeMap<String, Pieces>) {
    let mut goes_on = false;
    for direction in DIRECTIONS {
        if let Some(over) = next(at, direction)
            && let Some(to) = next(over, direction)
            && pieces.get(&over) == Some(&!pieces[&at])
            && !pieces.contains_key(&to)
        {
            let mut after = moved(&pieces, at, to);
            after.remove(&over);
            chains(after, to, format!("{path}x{}", name(to)), found);
            goes_on = true;
        }
    }
    if !goes_on && path.contains('x') {
        found.insert(path, pieces);
    }
}

/// Each legal move, and the pieces after it.
pub fn moves(position: &Position) -> BTreeMap<String, Pieces> {
    let pieces = pieces(position);
    let own = || pieces.keys().copied().filter(|spot| pieces[spot] == position.turn());
    let mut found = BTreeMap::new();
    own().for_each(|from| chains(pieces.clone(), from, name(from), &mut found));
    if found.is_empty() {
        for from in own() {
            for to in DIRECTIONS.into_iter().filter_map(|direction| next(from, direction)) {
                if !pieces.contains_key(&to) {
                    found.insert(format!("{}-{}", name(from), name(to)), moved(&pieces, from, to));
                }
            }
        }
    }
    found
}

#[test]
fn both_boards_have_76_pairs_of_neighbours_and_112_jumps() {
    let spots =
        (0..5).flat_map(|file| (0..9).map(move |rank| (file, rank))).filter(|&spot| exists(spot));
    let steps: Vec<(Spot, Spot)> = spots
        .flat_map(|spot| DIRECTIONS.map(|way| Some((next(spot, way)?, way))))
        .flatten()
        .collect();
    let jumps = steps.iter().filter(|&&(over, way)| next(over, way).is_some()).count();
    assert_eq!((steps.len(), jumps), (2 * 76, 112));

    let steps: u32 = Point::ALL.iter().map(|point| point.neighbours().len()).sum();
    let jumps = Point::ALL.iter().flat_map(|from| Point::ALL.map(|to| from.between(to))).flatten();
    assert_eq!((steps, jumps.count()), (2 * 76, 112));
}
