//! Planning the next round, which is slow for a large Swiss, and then starting it.

use std::{cmp::Reverse, collections::HashSet};

use rand::{Rng, seq::SliceRandom};

use super::{Board, BoardResult, Participant, Phase, Round, Status, System, Tournament, Venue};
use crate::{
    GameId, PlayerId,
    pairing::{Pairing, berger, swiss},
    time::Moment,
};

/// What is to come of a round that is due.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Plan {
    Play {
        round: Round,
        /// The numbers in the order of a round robin's table. A Swiss has none.
        table: Vec<usize>,
    },
    /// It cannot be paired until somebody joins, comes back or ends their other game.
    Wait,
    /// Nobody is left to pair, or no pairing is allowed.
    Finish,
}

impl Tournament {
    /// The players whose games it will start, unless they are in another.
    pub fn expected_players(&self) -> Vec<PlayerId> {
        let expected = self.participants.iter().filter(|it| it.status == Status::Playing);
        expected.filter_map(|place| place.player).filter(|_| self.has_games()).collect()
    }

    pub fn has_games(&self) -> bool {
        self.settings.venue == Venue::Online
    }

    fn is_ready(&self, participant: &Participant, busy: &HashSet<PlayerId>) -> bool {
        let is_free = participant.player.is_some_and(|id| !busy.contains(&id));
        participant.status == Status::Playing && (is_free || !self.has_games())
    }

    /// Plans the next round without those who are `busy` in another game.
    pub fn plan(&self, busy: &HashSet<PlayerId>, chance: &mut impl Rng) -> Plan {
        let ready: Vec<_> = self.numbers(|place| self.is_ready(place, busy)).collect();
        let still_in: Vec<_> = self.numbers(|it| it.status.is_in()).collect();
        let (pairing, table) = match self.settings.system {
            System::Swiss => (self.pair_swiss(&ready, chance), Vec::new()),
            System::RoundRobin => {
                let mut table = self.table();
                if self.rounds.is_empty() {
                    table.clone_from(&still_in);
                    table.shuffle(chance);
                }
                ((ready.len() >= 2).then(|| self.pair_from_table(&table)), table)
            }
        };
        if let Some(Pairing { boards, bye }) = pairing {
            let boards = boards.into_iter().map(|players| self.board(players, busy)).collect();
            return Plan::Play { round: Round { boards, bye }, table };
        }
        let may_yet_be_paired = match self.settings.system {
            _ if self.rounds.is_empty() => true,
            System::Swiss => ready != still_in && self.pair_swiss(&still_in, chance).is_some(),
            System::RoundRobin => still_in.len() >= 2,
        };
        if may_yet_be_paired { Plan::Wait } else { Plan::Finish }
    }

    fn pair_swiss(&self, numbers: &[usize], chance: &mut impl Rng) -> Option<Pairing> {
        let candidate = |(number, half_points)| swiss::Candidate {
            number,
            half_points,
            ..swiss::Candidate::default()
        };
        let mut all: Vec<_> =
            self.crosstable().points.into_iter().enumerate().map(candidate).collect();
        for round in &self.rounds {
            swiss::note_round(&mut all, round.boards.iter().map(|it| it.players), round.bye);
        }
        let mut candidates: Vec<_> = numbers.iter().map(|&number| all[number].clone()).collect();
        candidates.shuffle(chance);
        candidates.sort_by_key(|it| Reverse(self.participants[it.number].rating));
        swiss::pair_anyhow(&candidates, chance)
    }

    fn pair_from_table(&self, table: &[usize]) -> Pairing {
        let Pairing { boards, bye } = berger::pair(table.len(), self.rounds.len());
        let boards = boards.into_iter().map(|slots| slots.map(|slot| table[slot])).collect();
        Pairing { boards, bye: bye.map(|slot| table[slot]) }
    }

    /// A board that waits for its game, or a walkover if one of its players cannot play.
    fn board(&self, players: [usize; 2], busy: &HashSet<PlayerId>) -> Board {
        let are_ready = players.map(|number| self.is_ready(&self.participants[number], busy));
        Board {
            players,
            game: None,
            played: (are_ready != [true, true]).then(|| BoardResult::unplayed(are_ready)),
            correction: None,
            awaits_roll_call: self.participants[players[1]].answers_roll_call,
        }
    }

    /// Whether a plan that was made of the tournament's `version` can be carried out now.
    ///
    /// A Swiss round stands as long as its players are ready, so that a stream of late joiners
    /// cannot hold it up. They play from the round after.
    pub fn can_follow(&self, plan: &Plan, version: i64, busy: &HashSet<PlayerId>) -> bool {
        let Plan::Play { round, .. } = plan else { return version == self.version };
        let mut players =
            round.boards.iter().filter(|it| it.played.is_none()).flat_map(|it| it.players);
        let is_ready =
            |number| self.participants.get(number).is_some_and(|place| self.is_ready(place, busy));
        players.all(is_ready) && (version == self.version || self.settings.system == System::Swiss)
    }

    /// The Soldiers and the T3rminators of each game that a planned round needs.
    pub fn games_needed(&self, round: &Round) -> Vec<[PlayerId; 2]> {
        let players = |board: &Board| {
            let [soldiers, t3rminators] = board.players.map(|it| self.participants[it].player);
            Some([soldiers?, t3rminators?])
        };
        let open = round.boards.iter().filter(|board| board.played.is_none() && self.has_games());
        open.filter_map(players).collect()
    }

    /// Starts a planned round with the games that it needs, in their order.
    pub fn start_round(
        &mut self,
        mut round: Round,
        table: &[usize],
        games: &[GameId],
        now: Moment,
    ) {
        let boards = round.boards.iter_mut().filter(|it| it.played.is_none());
        boards.zip(games).for_each(|(board, &game)| board.game = Some(game));
        for (slot, &number) in table.iter().enumerate() {
            self.participants[number].slot = Some(slot);
        }
        if self.rounds.is_empty() {
            self.hold_at(now.wall);
            self.settings.rounds =
                (self.settings.system == System::Swiss).then(|| self.planned_rounds());
        }
        self.rounds.push(round);
        self.phase = Phase::Idle;
        self.move_on(now);
    }
}
