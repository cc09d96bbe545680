//! Who plays whom in a round of a tournament.

pub mod berger;
pub mod swiss;
#[cfg(test)]
mod tests;

/// One round's opponents, by their numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pairing {
    /// The Soldiers and the T3rminators of each board, the top board first.
    pub boards: Vec<[usize; 2]>,
    /// Whoever is left over from an odd number.
    pub bye: Option<usize>,
}
