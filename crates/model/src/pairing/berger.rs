//! Berger's tables, in which everybody meets everybody once.

use super::Pairing;

/// How many rounds so many players need.
pub fn rounds(players: usize) -> usize {
    players.next_multiple_of(2).saturating_sub(1)
}

/// One round of the table for at least two players. Rounds and players count from 0.
pub fn pair(players: usize, round: usize) -> Pairing {
    // The last place stays where it is, and the others go round a circle.
    let last = rounds(players);
    let boards = last.div_ceil(2);
    let first = round * boards % last;
    let mut pairing = Pairing::default();
    if last == players {
        pairing.bye = Some(first);
    } else {
        pairing.boards.push(if round.is_multiple_of(2) { [first, last] } else { [last, first] });
    }
    let around = (1..boards).map(|step| [(first + step) % last, (first + last - step) % last]);
    pairing.boards.extend(around);
    pairing
}
