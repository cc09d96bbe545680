//! Checks a reason by playing its line and counting the pieces, with none of the review's code.

use sholo_guti_engine::review::{Cause, Reason};
use sholo_guti_rules::{self as rules, Game, Move, Outcome, Point, Position, Side};

/// Whether all that `reason` says is so, of `played` and `better` in the game `before`.
pub fn holds(reason: &Reason, before: &Game, played: Move, better: Move) -> bool {
    let mut game = before.clone();
    if reason.line.iter().any(|&mv| game.play(mv).is_err()) {
        return false;
    }
    let side = before.position().turn();
    let line = Played { positions: &game.positions()[before.moves().len()..], side };
    let (end, claimed) = (reason.line.len(), (reason.taken, reason.lost));
    let (first, net) = (reason.line[0], reason.taken as i32 - reason.lost as i32);
    let ends = game.outcome().map(Outcome::reason);
    let winner = game.outcome().and_then(Outcome::winner);
    // A count means nothing while a capture is still to come.
    let counts_from =
        |start| (ends.is_some() || !line.must_capture(end)) && line.count(start, end) == claimed;
    let one_exchange_from = |start| (start + 1..end).all(|at| line.must_capture(at));
    let jumps_point = |at: usize| {
        reason.line.get(at).is_some_and(|mv| mv.is_capture() && mv.jumped().next() == reason.point)
    };
    let loses_at_once = !first.is_capture() && one_exchange_from(0) && line.net(0, end) < 0;
    let piece_falls = loses_at_once && counts_from(0) && jumps_point(1);
    let (starts_with, is_true) = match reason.cause {
        Cause::Repetition => (played, end == 1 && ends == Some(rules::Reason::Repetition)),
        Cause::FortiethTurn => (played, end == 1 && ends == Some(rules::Reason::FortyTurns)),
        Cause::AllowedWin => (played, winner == Some(!side)),
        Cause::AllowedDraw => (played, ends == Some(rules::Reason::FortyTurns)),
        Cause::MissedWin => (better, winner == Some(side)),
        Cause::MissedChain => {
            (better, line.count(0, 1) == claimed && better.path().len() > played.path().len())
        }
        Cause::MissedGain => (better, counts_from(0) && net > 0),
        Cause::MissedSacrifice => {
            let gives = !first.is_capture() && jumps_point(1) && one_exchange_from(0);
            (better, gives && counts_from(0) && net > 0)
        }
        Cause::Exposed => (played, piece_falls && reason.point == Some(played.to())),
        Cause::Unguarded => (played, piece_falls && reason.line[1].path()[1] == played.from()),
        // Only its first jump counts, since the played move may have cut the threatened chain short.
        Cause::LeftOpen => {
            let threats = threats(before.position());
            (played, piece_falls && threats.contains(&first_jump(reason.line[1])))
        }
        Cause::AllowedChain => {
            (played, loses_at_once && reason.lost > 1 && line.count(1, 2) == claimed)
        }
        Cause::PoorExchange => {
            (played, one_exchange_from(0) && counts_from(0) && reason.taken > 0 && net <= 0)
        }
        Cause::AllowedSacrifice => {
            let gives_at = |start: usize| {
                let even_before = line.net(1, start) == 0 && !line.must_capture(start);
                even_before
                    && jumps_point(start + 1)
                    && one_exchange_from(start)
                    && counts_from(start)
            };
            (played, net < 0 && (1..end).step_by(2).any(gives_at))
        }
        Cause::LaterLoss => (played, counts_from(1) && net < 0),
    };
    first == starts_with && is_true
}

fn first_jump(capture: Move) -> [Point; 2] {
    [capture.from(), capture.path()[1]]
}

/// The first jumps of what the side that waits could play.
fn threats(position: Position) -> Vec<[Point; 2]> {
    let [soldiers, t3rminators] = Side::BOTH.map(|side| position.pieces(side));
    let passed = Position::new(soldiers, t3rminators, !position.turn(), 0);
    passed.iter().flat_map(|passed| passed.legal_moves()).map(first_jump).collect()
}

/// The position before a line and after each of its moves, seen by the side that starts it.
struct Played<'a> {
    positions: &'a [Position],
    side: Side,
}

impl Played<'_> {
    /// The pieces taken and lost between two positions.
    fn count(&self, start: usize, end: usize) -> (u32, u32) {
        let left = |at: usize, side| self.positions[at].pieces(side).len();
        let gone = |side| left(start, side) - left(end, side);
        (gone(!self.side), gone(self.side))
    }

    fn net(&self, start: usize, end: usize) -> i32 {
        let (taken, lost) = self.count(start, end);
        taken as i32 - lost as i32
    }

    fn must_capture(&self, at: usize) -> bool {
        self.positions[at].legal_moves().iter().any(|mv| mv.is_capture())
    }
}
