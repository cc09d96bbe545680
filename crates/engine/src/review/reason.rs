//! Why a move was bad: where its line and the better move's line part in pieces.

use sholo_guti_rules::{self as rules, Game, Move, Outcome, Point};

use super::{
    analyst::after,
    mark::is_won,
    sequel::{HORIZON, Sequel, jumps},
};
use crate::Line;

/// What went wrong. The fields that each speaks of are those of [`Reason`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The move lost by repetition.
    Repetition,
    /// The move drew, as the fortieth with no capture.
    FortiethTurn,
    /// The better move wins the game.
    MissedWin,
    /// The better move is a longer chain, which takes `taken`.
    MissedChain,
    /// The better move gives `point`, and takes `taken` for `lost`.
    MissedSacrifice,
    /// The better move's line takes `taken` for `lost`.
    MissedGain,
    /// The reply takes the piece that stepped to `point`.
    Exposed,
    /// The reply jumps `point`, and lands where the step began.
    Unguarded,
    /// The reply jumps `point`, as it threatened to before.
    LeftOpen,
    /// The reply is any other chain, which takes `lost`.
    AllowedChain,
    /// The move starts an exchange of `taken` for `lost`.
    PoorExchange,
    /// The opponent gives `point` and takes `lost` for `taken`. Whatever comes before is even.
    AllowedSacrifice,
    /// After the move itself, the line takes `taken` and loses `lost`.
    LaterLoss,
    /// The opponent wins the game.
    AllowedWin,
    /// The game is drawn by forty turns with no capture.
    AllowedDraw,
}

impl Cause {
    pub const fn code(self) -> &'static str {
        match self {
            Cause::Repetition => "repetition",
            Cause::FortiethTurn => "fortieth-turn",
            Cause::MissedWin => "missed-win",
            Cause::MissedChain => "missed-chain",
            Cause::MissedSacrifice => "missed-sacrifice",
            Cause::MissedGain => "missed-gain",
            Cause::Exposed => "exposed",
            Cause::Unguarded => "unguarded",
            Cause::LeftOpen => "left-open",
            Cause::AllowedChain => "allowed-chain",
            Cause::PoorExchange => "poor-exchange",
            Cause::AllowedSacrifice => "allowed-sacrifice",
            Cause::LaterLoss => "later-loss",
            Cause::AllowedWin => "allowed-win",
            Cause::AllowedDraw => "allowed-draw",
        }
    }
}

/// A cause, and the line that shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub cause: Cause,
    pub point: Option<Point>,
    /// The pieces that the side that moved takes, in the part of the line that the cause names.
    pub taken: u32,
    /// The pieces that it loses there.
    pub lost: u32,
    /// It starts with the better move if something was missed, and otherwise with the played one.
    pub line: Vec<Move>,
}

impl Reason {
    /// The reason why `actual` is worse than `better`, if their lines show one.
    pub(super) fn find(before: &Game, actual: &Line, better: &Line) -> Option<Reason> {
        let side = before.position().turn();
        let ended = after(before, actual.moves[0]).outcome().map(Outcome::reason);
        let doomed = is_won(-actual.score);
        let (actual, better) =
            (Sequel::new(before, &actual.moves), Sequel::new(before, &better.moves));
        let whole = |cause, line: &Sequel| Some(Reason::new(cause, line, 0, line.moves.len()));
        let only = |line: &Sequel, other: &Sequel, winner| {
            let ends_so = |line: &Sequel| line.outcome.is_some_and(|end| end.winner() == winner);
            ends_so(line) && !ends_so(other)
        };
        let misses_win = only(&better, &actual, Some(side));
        match ended {
            Some(rules::Reason::Repetition) => whole(Cause::Repetition, &actual),
            _ if misses_win && better.moves.len() == 1 => whole(Cause::MissedWin, &better),
            Some(rules::Reason::FortyTurns) => whole(Cause::FortiethTurn, &actual),
            _ => match in_pieces(&actual, &better, doomed) {
                None if misses_win => whole(Cause::MissedWin, &better),
                None if only(&actual, &better, Some(!side)) => whole(Cause::AllowedWin, &actual),
                None if only(&actual, &better, None) => whole(Cause::AllowedDraw, &actual),
                found => found,
            },
        }
    }

    /// A reason that names the moves of `line` from `start` up to `end`.
    fn new(cause: Cause, line: &Sequel, start: usize, end: usize) -> Reason {
        let (taken, lost) = line.count(start, end);
        Reason { cause, point: None, taken, lost, line: line.moves[..end].to_vec() }
    }

    /// Names the first piece that `capture` takes.
    fn at_victim_of(self, capture: Move) -> Reason {
        Reason { point: capture.jumped().next(), ..self }
    }
}

fn in_pieces(actual: &Sequel, better: &Sequel, doomed: bool) -> Option<Reason> {
    // A piece that is won back later in the line was not lost, unless it is only given to end the game.
    let at_last = if doomed { i32::MIN } else { actual.later_gain(HORIZON) };
    let loss = |turns| -actual.later_gain(turns).max(at_last);
    let gain = |turns| better.later_gain(turns).min(better.later_gain(HORIZON));
    let longer_chain = jumps(better.moves[0]) > jumps(actual.moves[0]);
    let behind = |turns| actual.gain(turns) < better.gain(turns);
    let shows =
        |&turns: &usize| behind(turns) && (longer_chain || loss(turns).max(gain(turns)) > 0);
    // The real loss is the one that the better move does not suffer a little later too.
    let lasts = |&turns: &usize| {
        let most = actual.gain(turns).max(actual.gain(HORIZON));
        most < better.gain(turns).min(better.gain(HORIZON)) || (turns..=HORIZON).all(behind)
    };
    let lasting = (1..=HORIZON).filter(shows).find(lasts);
    let turns = lasting.or_else(|| (1..=HORIZON).find(shows))?;
    Some(if longer_chain {
        Reason::new(Cause::MissedChain, better, 0, 1)
    } else if loss(turns) >= gain(turns) {
        lost_by(actual, actual.settled(turns))
    } else {
        gained_by(better, better.settled(turns))
    })
}

/// How the better move gains pieces by the rest at `end`.
fn gained_by(better: &Sequel, end: usize) -> Reason {
    if end == better.rest_from(1) && !better.moves[0].is_capture() {
        Reason::new(Cause::MissedSacrifice, better, 0, end).at_victim_of(better.moves[1])
    } else {
        Reason::new(Cause::MissedGain, better, 0, end)
    }
}

/// How the played move loses pieces by the rest at `end`.
fn lost_by(actual: &Sequel, end: usize) -> Reason {
    let moves = &actual.moves[..end];
    // The last exchange of the line is the one that loses.
    let start = actual.rest_before(end);
    let reason = |cause| Reason::new(cause, actual, start, end);
    let (taken, lost) = actual.count(start, end);
    if start % 2 == 1 && actual.later_gain(start) == 0 {
        return reason(Cause::AllowedSacrifice).at_victim_of(moves[start + 1]);
    }
    if start > 0 || taken > lost {
        return Reason::new(Cause::LaterLoss, actual, 1, end);
    }
    let (played, reply) = (moves[0], moves[1]);
    // The first capture is not the whole story if as much is taken back at once.
    if played.is_capture() || moves.get(2).is_some_and(|&back| jumps(back) >= jumps(reply)) {
        return reason(Cause::PoorExchange);
    }
    let exposed = reply.jumped().next() == Some(played.to());
    if !exposed && reply.path()[1] == played.from() {
        reason(Cause::Unguarded).at_victim_of(reply)
    } else if jumps(reply) > 1 {
        Reason { taken: 0, lost: jumps(reply), ..reason(Cause::AllowedChain) }
    } else {
        reason(if exposed { Cause::Exposed } else { Cause::LeftOpen }).at_victim_of(reply)
    }
}
