//! Numbers the positions of a class, so that the four images of a position share one slot.
//!
//! The smaller side is the anchor. A symmetry turns it into its canonical image, the least of the
//! four. The slot is that image's number times the ways to place the larger side, plus the larger
//! side's number.

use sholo_guti_rules::{Board, Point, Points};

use super::{Class, MOST_PIECES};
use crate::Symmetry;

/// `CHOOSE[k][n]` is the number of ways to pick `k` of `n` points.
const CHOOSE: [[u32; Point::COUNT + 1]; MOST_PIECES as usize] = {
    let mut table = [[0; Point::COUNT + 1]; MOST_PIECES as usize];
    table[0] = [1; Point::COUNT + 1];
    let mut k = 1;
    while k < table.len() {
        let mut n = 1;
        while n <= Point::COUNT {
            table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
            n += 1;
        }
        k += 1;
    }
    table
};

/// A set's index among the sets of its size, in the order of their bits.
fn number(points: Points) -> usize {
    points.into_iter().zip(&CHOOSE[1..]).map(|(point, ways)| ways[point.index()] as usize).sum()
}

/// The set of `size` points that has this number.
fn numbered(size: u32, mut number: usize) -> Points {
    let pick = |ways: &[u32; Point::COUNT + 1]| {
        let index = ways.partition_point(|&below| below as usize <= number) - 1;
        number -= ways[index] as usize;
        Point::ALL[index]
    };
    CHOOSE[1..=size as usize].iter().rev().map(pick).collect()
}

/// The number of ways to place `size` pieces.
fn combinations(size: u32) -> usize {
    CHOOSE[size as usize][Point::COUNT] as usize
}

/// One placing of the smaller side's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Anchor {
    /// The index of its canonical image in `Index::canonical_anchors`.
    image: u16,
    /// Which of `Symmetry::ALL` lead to that image: several, if the anchor is symmetric.
    symmetries: [bool; 4],
}

/// The mapping between the boards of one class and the slots of its table.
#[derive(Debug, PartialEq, Eq)]
pub struct Index {
    class: Class,
    anchors: Vec<Anchor>,
    canonical_anchors: Vec<Points>,
}

impl Index {
    pub fn new(class: Class) -> Index {
        let size = class.mover.min(class.other);
        let mut index = Index { class, anchors: Vec::new(), canonical_anchors: Vec::new() };
        for anchor in (0..combinations(size)).map(|number| numbered(size, number)) {
            let images = Symmetry::ALL.map(|symmetry| symmetry.points(anchor));
            let least = images.into_iter().fold(anchor, Points::min);
            if least == anchor {
                index.canonical_anchors.push(anchor);
            }
            let image = index.canonical_anchors.partition_point(|&earlier| earlier < least) as u16;
            index.anchors.push(Anchor { image, symmetries: images.map(|image| image == least) });
        }
        index
    }

    pub fn class(&self) -> Class {
        self.class
    }

    pub fn slots(&self) -> usize {
        self.canonical_anchors.len() * combinations(self.larger_side())
    }

    /// The slot of a board of this class.
    pub fn slot(&self, board: Board) -> usize {
        let board = self.anchor_first(board);
        let anchor = self.anchors[number(board.mover())];
        let symmetries = Symmetry::ALL.into_iter().zip(anchor.symmetries).filter(|pair| pair.1);
        let larger = symmetries.map(|(symmetry, _)| symmetry.points(board.other())).min();
        usize::from(anchor.image) * combinations(self.larger_side()) + larger.map_or(0, number)
    }

    /// The board that a slot stands for. Some slots stand for none.
    pub fn board(&self, slot: usize) -> Option<Board> {
        let ways = combinations(self.larger_side());
        let anchor = self.canonical_anchors[slot / ways];
        let larger = numbered(self.larger_side(), slot % ways);
        let board = self.anchor_first(Board::new(anchor, larger));
        ((anchor & larger).is_empty() && self.slot(board) == slot).then_some(board)
    }

    fn larger_side(&self) -> u32 {
        self.class.mover.max(self.class.other)
    }

    /// Swaps the sides if the anchor is not the mover, and so also swaps them back.
    fn anchor_first(&self, board: Board) -> Board {
        if self.class.mover <= self.class.other { board } else { board.passed() }
    }
}
