//! A side's space: its territory, which is the points that it would reach first, and its open steps.
//!
//! A side that is shut in has little, and soon runs out of moves that do not repeat.

use sholo_guti_rules::{Board, Point, Points};

/// The most steps between two points.
const DIAMETER: usize = 8;

/// For each point, the points within 0, 1, 2 … steps of it.
static WITHIN: [[u64; DIAMETER]; Point::COUNT] = {
    let mut within = [[0; DIAMETER]; Point::COUNT];
    let mut from = 0;
    while from < Point::COUNT {
        within[from][0] = 1 << Point::ALL[from].bit();
        let mut steps = 1;
        while steps < DIAMETER {
            within[from][steps] = grown(within[from][steps - 1]);
            steps += 1;
        }
        from += 1;
    }
    within
};

/// The points, with their neighbours.
const fn grown(points: u64) -> u64 {
    let (mut grown, mut index) = (points, 0);
    while index < Point::COUNT {
        if Points::from_bits(points).contains(Point::ALL[index]) {
            grown |= Point::ALL[index].neighbours().bits();
        }
        index += 1;
    }
    grown
}

fn reach(pieces: Points) -> [u64; DIAMETER] {
    pieces.into_iter().fold([0; DIAMETER], |reach, piece| {
        std::array::from_fn(|steps| reach[steps] | WITHIN[piece.index()][steps])
    })
}

/// How much more space the side to move has. A step counts as two points, so that a piece which
/// adds no territory still comes out of its corner.
pub fn lead(board: Board) -> i32 {
    let steps = board.step_count() as i32 - board.passed().step_count() as i32;
    territory_lead(board) + 2 * steps
}

/// The points that are nearer to the side to move, less those nearer to the other side.
fn territory_lead(board: Board) -> i32 {
    let (mut movers, mut others) = (0u64, 0u64);
    for (mover, other) in reach(board.mover()).into_iter().zip(reach(board.other())) {
        movers |= mover & !other;
        others |= other & !mover;
    }
    movers.count_ones() as i32 - others.count_ones() as i32
}

#[cfg(test)]
mod tests {
    use sholo_guti_rules::Position;

    fn lead(position: &str) -> i32 {
        super::territory_lead(position.parse::<Position>().unwrap().board())
    }

    #[test]
    fn pieces_that_face_each_other_share_the_board() {
        assert_eq!(lead("1T1/3/5/5/5/5/5/3/1S1 s 0"), 0);
    }

    #[test]
    fn a_piece_at_a_triangles_gate_has_all_but_a_part_of_the_triangle() {
        // The T3rminator has the last rank, and c2 is as near to both.
        assert_eq!(lead("3/3/5/5/5/5/2S2/3/1T1 s 0"), 33 - 3);
        assert_eq!(lead("3/3/5/5/5/5/2S2/3/1T1 t 0"), 3 - 33);
    }
}
