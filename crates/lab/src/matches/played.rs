//! A finished game of a match, and its form as a record.

use std::{ops::Add, time::Duration};

use anyhow::Context;
use sholo_guti_rules::{
    Game, Outcome, Side,
    record::{InvalidTag, Record, Verdict},
};

const ROUND: &str = "Round";
const EFFORT_TAGS: [&str; 2] = ["FirstEffort", "SecondEffort"];

pub struct Played {
    /// From 1. Games 1 and 2 share the first opening, and so on.
    pub number: u32,
    pub game: Game,
    pub outcome: Outcome,
    /// The first engine's, then the second's.
    pub efforts: [Effort; 2],
}

/// What an engine spent on its moves.
#[derive(Clone, Copy, Default)]
pub struct Effort {
    pub nodes: u64,
    /// The time that the engine says those nodes took.
    pub time: Duration,
    pub slowest_move: Duration,
}

/// The first engine has the Soldiers in the odd games.
pub fn side_of_first(number: u32) -> Side {
    if number.is_multiple_of(2) { Side::T3rminators } else { Side::Soldiers }
}

impl Played {
    /// For the first engine: 2 for a win, 1 for a draw and 0 for a loss.
    pub fn half_points(&self) -> usize {
        self.outcome
            .winner()
            .map_or(1, |winner| 2 * usize::from(winner == side_of_first(self.number)))
    }

    pub fn pair(&self) -> u32 {
        self.number.div_ceil(2)
    }

    pub fn to_record(
        &self,
        settings: &[(&str, String)],
        titles: &[String; 2],
    ) -> Result<Record, InvalidTag> {
        let mut record = Record::new(self.game.clone(), Some(self.outcome));
        for (name, value) in settings {
            record.set_tag(name, value)?;
        }
        record.set_tag(ROUND, &self.number.to_string())?;
        for side in Side::BOTH {
            record.set_tag(
                &side.to_string(),
                &titles[usize::from(side != side_of_first(self.number))],
            )?;
        }
        for (name, Effort { nodes, time, slowest_move }) in
            EFFORT_TAGS.into_iter().zip(self.efforts)
        {
            let (time, slowest) = (time.as_micros(), slowest_move.as_micros());
            record.set_tag(name, &format!("{nodes} nodes, {time} us, {slowest} us at most"))?;
        }
        Ok(record)
    }

    pub fn from_record(record: &Record) -> anyhow::Result<Played> {
        let tag =
            |name: &str| record.tag(name).with_context(|| format!("the tag {name} is missing"));
        let winner = if let Verdict::Win(side) = record.verdict() { Some(side) } else { None };
        let outcome = Outcome::new(winner, tag("Termination")?.parse()?);
        let [first, second] = EFFORT_TAGS.map(|name| Effort::read(tag(name)?));
        Ok(Played {
            number: tag(ROUND)?.parse().context("the round is not a number")?,
            game: record.game().clone(),
            outcome: outcome.context("the result and the termination disagree")?,
            efforts: [first?, second?],
        })
    }
}

impl Effort {
    fn read(text: &str) -> anyhow::Result<Effort> {
        let numbers: Vec<u64> = text.split(' ').filter_map(|word| word.parse().ok()).collect();
        let [nodes, time, slowest] = numbers.try_into().ok().context("an effort is unreadable")?;
        Ok(Effort {
            nodes,
            time: Duration::from_micros(time),
            slowest_move: Duration::from_micros(slowest),
        })
    }
}

impl Add for Effort {
    type Output = Effort;

    fn add(self, other: Effort) -> Effort {
        Effort {
            nodes: self.nodes.saturating_add(other.nodes),
            time: self.time.saturating_add(other.time),
            slowest_move: self.slowest_move.max(other.slowest_move),
        }
    }
}
