//! Rounds, their boards, and how a game becomes a result.

use sholo_guti_rules::{Outcome, Side};

use super::{Phase, Status, Tournament, Venue};
use crate::{
    GameId, PlayerId, Refusal,
    game::{Cause, End},
    time::Moment,
};

/// One round that has started.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    pub boards: Vec<Board>,
    pub bye: Option<usize>,
}

impl Round {
    /// The numbers of those who have a board or the bye.
    pub(super) fn paired(&self) -> impl Iterator<Item = usize> {
        self.boards.iter().flat_map(|board| board.players).chain(self.bye)
    }

    pub fn is_over(&self) -> bool {
        self.boards.iter().all(|board| board.played.is_some())
    }
}

/// Two who are paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// The numbers of the Soldiers and of the T3rminators.
    pub players: [usize; 2],
    /// A real board has none, and nor has a walkover in a round robin.
    pub game: Option<GameId>,
    /// What came of the game.
    pub played: Option<BoardResult>,
    /// What the organiser put in its place.
    pub correction: Option<BoardResult>,
    /// Whether the T3rminators have yet to say that they are there. If the Soldiers never move,
    /// nothing else could tell.
    pub awaits_roll_call: bool,
}

impl Board {
    /// The result that counts.
    pub fn result(&self) -> Option<BoardResult> {
        self.correction.or(self.played)
    }

    /// Enters the end of its game. A game that was lost to damage has no `end`, and is void.
    /// Returns the numbers of those who missed it, and so are absent if they were playing.
    pub fn record(&mut self, end: Option<End>) -> Vec<usize> {
        let by = end.filter(|end| end.outcome == Outcome::Abandoned).and_then(|end| end.by);
        let ran_out = end.is_some_and(|end| end.cause == Some(Cause::Clock));
        let were_there = match by {
            Some(Side::Soldiers) => [false, !(ran_out && self.awaits_roll_call)],
            Some(Side::T3rminators) => [true, false],
            None => [true, true],
        };
        self.played = Some(match end.map(|end| (end.outcome, end.outcome.winner())) {
            Some((_, Some(Side::Soldiers))) => BoardResult::Soldiers,
            Some((_, Some(Side::T3rminators))) => BoardResult::T3rminators,
            Some((Outcome::Draw, _)) => BoardResult::Draw,
            _ => BoardResult::unplayed(were_there),
        });
        let missed = self
            .players
            .into_iter()
            .zip(were_there)
            .filter(|&(_, was_there)| ran_out && !was_there);
        missed.map(|(number, _)| number).collect()
    }
}

coded_enum! {
    /// What a board adds to the standings. A side that is named has won.
    pub enum BoardResult {
        Soldiers = "soldiers",
        T3rminators = "t3rminators",
        Draw = "draw",
        SoldiersByForfeit = "soldiers-by-forfeit",
        T3rminatorsByForfeit = "t3rminators-by-forfeit",
        /// Neither player scores.
        Void = "void",
    }
}

impl BoardResult {
    pub fn half_points(self) -> [i64; 2] {
        match self {
            BoardResult::Soldiers | BoardResult::SoldiersByForfeit => [2, 0],
            BoardResult::T3rminators | BoardResult::T3rminatorsByForfeit => [0, 2],
            BoardResult::Draw => [1, 1],
            BoardResult::Void => [0, 0],
        }
    }

    pub fn was_played(self) -> bool {
        matches!(self, BoardResult::Soldiers | BoardResult::T3rminators | BoardResult::Draw)
    }

    pub fn winner_by_forfeit(self) -> Option<Side> {
        match self {
            BoardResult::SoldiersByForfeit => Some(Side::Soldiers),
            BoardResult::T3rminatorsByForfeit => Some(Side::T3rminators),
            _ => None,
        }
    }

    /// Which of the sides did not come.
    fn absentees(self) -> [bool; 2] {
        self.half_points().map(|scored| scored == 0 && !self.was_played())
    }

    /// The result of a game that was not played, from which of the sides were there for it.
    pub(super) fn unplayed(were_there: [bool; 2]) -> BoardResult {
        match were_there {
            [true, false] => BoardResult::SoldiersByForfeit,
            [false, true] => BoardResult::T3rminatorsByForfeit,
            _ => BoardResult::Void,
        }
    }
}

impl Tournament {
    /// The game that a player has in progress here.
    pub fn live_game_of(&self, player: PlayerId) -> Option<GameId> {
        let (number, mut boards) = (self.number_of(player)?, self.rounds.last()?.boards.iter());
        boards.find(|it| it.played.is_none() && it.players.contains(&number))?.game
    }

    /// Rounds and boards count from 1.
    fn board_mut(&mut self, round: usize, board: usize) -> Result<&mut Board, Refusal> {
        let round = self.rounds.get_mut(round.wrapping_sub(1));
        round
            .and_then(|round| round.boards.get_mut(board.wrapping_sub(1)))
            .ok_or(Refusal::NoSuchBoard)
    }

    /// Puts a result in the place of a board's own.
    pub fn correct(&mut self, round: usize, board: usize, to: BoardResult) -> Result<(), Refusal> {
        let is_finished = self.phase == Phase::Finished;
        let board = self.board_mut(round, board)?;
        if board.played.is_none() && !is_finished {
            return Err(Refusal::GameNotOver);
        }
        board.correction = Some(to).filter(|_| board.played != Some(to));
        Ok(())
    }

    /// Gives a real board its result, or another after a slip of the finger. Whoever did not come
    /// to the latest round is absent, as they would be online. `None` clears the result.
    pub fn enter_result(
        &mut self,
        (round, board): (usize, usize),
        result: Option<BoardResult>,
        now: Moment,
    ) -> Result<(), Refusal> {
        self.check_venue(Venue::Boards)?;
        let is_latest = round == self.rounds.len();
        if result.is_none() {
            self.check_unfinished()?;
        }
        let board = self.board_mut(round, board)?;
        if result.is_none() && !is_latest {
            return Err(Refusal::EarlierRound);
        }
        let [were_away, are_away] =
            [board.played, result].map(|result| result.map_or([false; 2], BoardResult::absentees));
        (board.played, board.correction) = (result, None);
        for (side, number) in board.players.into_iter().enumerate() {
            let (status, is_away) = (&mut self.participants[number].status, are_away[side]);
            if is_latest && status.is_in() && is_away != were_away[side] {
                *status = if is_away { Status::Absent } else { Status::Playing };
            }
        }
        self.move_on(now);
        Ok(())
    }
}
