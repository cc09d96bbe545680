//! The results of a match so far, from the first engine's side.

use std::{
    collections::{BTreeMap, HashMap},
    fmt::Display,
};

use sholo_guti_rules::Reason;

use super::{
    played::{Effort, Played},
    statistics::{Pairs, Sprt},
};

const LOSS: usize = 0;
const DRAW: usize = 1;
const WIN: usize = 2;

/// A longer list of lost games helps nobody.
const LOSSES_LISTED: usize = 50;

pub struct Tally {
    sprt: Option<Sprt>,
    /// By the first engine's half points, then by number.
    games: [BTreeMap<u32, Played>; 3],
    pairs: Pairs,
    /// The half points of each game whose twin has not ended.
    unpaired: HashMap<u32, usize>,
    /// The pairs when the test was decided. Games that were under way then cannot undo that.
    decided_at: Option<Pairs>,
}

impl Tally {
    pub fn new(sprt: Option<Sprt>) -> Tally {
        let (games, pairs, unpaired) = Default::default();
        Tally { sprt, games, pairs, unpaired, decided_at: None }
    }

    pub fn add(&mut self, game: Played) {
        match self.unpaired.remove(&game.pair()) {
            Some(twin) => self.pairs.0[twin + game.half_points()] += 1,
            None => drop(self.unpaired.insert(game.pair(), game.half_points())),
        }
        if !self.is_decided() && self.sprt.is_some_and(|sprt| sprt.decision(self.pairs).is_some()) {
            self.decided_at = Some(self.pairs);
        }
        self.games[game.half_points()].insert(game.number, game);
    }

    pub fn is_decided(&self) -> bool {
        self.decided_at.is_some()
    }

    pub fn games(&self) -> impl Iterator<Item = &Played> {
        self.games.iter().flat_map(BTreeMap::values)
    }

    pub fn progress(&self) -> String {
        let elo = self.pairs.elo().map(|elo| format!("Elo {elo}"));
        list([Some(self.score()), elo, self.test()].into_iter().flatten())
    }

    pub fn summary(&self, titles: &[String; 2]) -> String {
        let turns =
            |result: usize| median(self.games[result].values().map(|game| game.game.moves().len()));
        let pieces = self.games[DRAW].values().map(|game| {
            let board = game.game.position().board();
            (board.mover() | board.other()).len() as usize
        });
        let rows = [
            ("first", Some(titles[0].clone())),
            ("second", Some(titles[1].clone())),
            ("games", Some(self.score())),
            ("pairs", Some(format!("{:?} scored 0, ½, 1, 1½ and 2", self.pairs.0))),
            ("Elo", self.pairs.elo().map(|elo| elo.to_string())),
            ("SPRT", self.test()),
            ("wins", turns(WIN).map(|turns| format!("{}; median {turns} turns", self.ends(WIN)))),
            (
                "draws",
                median(pieces)
                    .map(|left| format!("{}; median {left} pieces left", self.ends(DRAW))),
            ),
            (
                "losses",
                turns(LOSS).map(|turns| format!("{}; median {turns} turns", self.ends(LOSS))),
            ),
            ("lost games", self.lost_games()),
            ("first's speed", Some(self.speed(0))),
            ("second's speed", Some(self.speed(1))),
        ];
        rows.into_iter()
            .filter_map(|(label, text)| Some(format!("{label:<16}{}\n", text?)))
            .collect()
    }

    fn score(&self) -> String {
        let [losses, draws, wins] = self.games.each_ref().map(BTreeMap::len);
        let percent = 50.0 * (2 * wins + draws) as f64 / (wins + draws + losses).max(1) as f64;
        format!("+{wins} ={draws} -{losses}, {percent:.1}%")
    }

    fn test(&self) -> Option<String> {
        Some(self.sprt?.describe(self.decided_at.unwrap_or(self.pairs)))
    }

    fn ends(&self, result: usize) -> String {
        list(Reason::ALL.into_iter().filter_map(|reason| {
            let count =
                self.games[result].values().filter(|game| game.outcome.reason() == reason).count();
            (count > 0).then(|| format!("{count} {reason}"))
        }))
    }

    fn lost_games(&self) -> Option<String> {
        let lost = &self.games[LOSS];
        let numbers = list(lost.keys().take(LOSSES_LISTED));
        match lost.len().saturating_sub(LOSSES_LISTED) {
            0 => (!lost.is_empty()).then_some(numbers),
            more => Some(format!("{numbers} and {more} more")),
        }
    }

    fn speed(&self, seat: usize) -> String {
        let total = self.games().fold(Effort::default(), |total, game| total + game.efforts[seat]);
        let slowest = format!("slowest move {:.1?}", total.slowest_move);
        if total.time.is_zero() {
            return format!("no nodes reported; {slowest}");
        }
        format!("{:.0} nodes a second; {slowest}", total.nodes as f64 / total.time.as_secs_f64())
    }
}

fn list(items: impl Iterator<Item = impl Display>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

fn median(values: impl Iterator<Item = usize>) -> Option<f64> {
    let mut values: Vec<usize> = values.collect();
    values.sort_unstable();
    let upper = values.get(values.len() / 2)?;
    Some((upper + values[(values.len() - 1) / 2]) as f64 / 2.0)
}
