//! The board's four symmetries.

use sholo_guti_rules::{Board, Points, Position, Side};

/// A symmetry of the board. Each is its own inverse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    Identity,
    /// Swaps files a and e.
    Mirror,
    /// Swaps ranks 1 and 9.
    Flip,
    /// Does both.
    HalfTurn,
}

/// One bit in each of the nine ranks.
const FILE_A: u64 = ((1 << 45) - 1) / 31;

impl Symmetry {
    pub const ALL: [Symmetry; 4] =
        [Symmetry::Identity, Symmetry::Mirror, Symmetry::Flip, Symmetry::HalfTurn];

    #[inline]
    pub fn points(self, points: Points) -> Points {
        let half_turn = |bits: u64| bits.reverse_bits() >> (64 - 45);
        let mirror = |bits: u64| {
            let swap = |file: u32| (bits >> file & FILE_A) << (4 - file);
            swap(0) | swap(1) | swap(2) | swap(3) | swap(4)
        };
        Points::from_bits(match self {
            Symmetry::Identity => points.bits(),
            Symmetry::Mirror => mirror(points.bits()),
            Symmetry::Flip => half_turn(mirror(points.bits())),
            Symmetry::HalfTurn => half_turn(points.bits()),
        })
    }

    pub fn board(self, board: Board) -> Board {
        Board::new(self.points(board.mover()), self.points(board.other()))
    }

    /// The position's image, with no count of quiet turns.
    pub fn position(self, position: Position) -> Position {
        let [soldiers, t3rminators] = Side::BOTH.map(|side| self.points(position.pieces(side)));
        Position::new(soldiers, t3rminators, position.turn(), 0).expect("the pieces are as many")
    }
}

#[cfg(test)]
mod tests {
    use sholo_guti_rules::Point;

    use super::*;

    #[test]
    fn every_symmetry_keeps_neighbours_together() {
        for symmetry in Symmetry::ALL {
            for point in Point::ALL {
                let image = symmetry.points(point.into()).into_iter().next().unwrap();
                assert_eq!(symmetry.points(point.neighbours()), image.neighbours());
            }
        }
    }

    #[test]
    fn a_corner_goes_to_each_corner() {
        let a1 = Points::from(Point::ALL[0]);
        let images = Symmetry::ALL.map(|symmetry| format!("{:?}", symmetry.points(a1)));
        assert_eq!(images, ["{a1}", "{e1}", "{a9}", "{e9}"]);
    }
}
