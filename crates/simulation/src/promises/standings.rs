//! A tournament's standings as the site shows them, worked out again from its boards.

use std::collections::BTreeMap;

use anyhow::{Context, ensure};
use serde::Deserialize;

use crate::{
    World,
    people::Request,
    stored::{Board, Stored, Tournament},
};

#[derive(Debug, Deserialize)]
struct Standing {
    number: i64,
    rank: i64,
    points: f64,
    buchholz: f64,
    sonneborn_berger: f64,
    status: String,
    counted: bool,
    podium: bool,
}

/// The result that the organiser was last told a board has, by its tournament, round and number.
#[derive(Default)]
pub struct Corrections(BTreeMap<(String, i64, i64), String>);

impl Corrections {
    pub fn note(&mut self, Request { route, body, .. }: &Request, status: u16) -> Option<()> {
        let (id, action) = route.strip_prefix("/tournaments/")?.split_once('/')?;
        ["corrections", "results"].contains(&action).then_some(())?;
        let board = (id.to_owned(), body["round"].as_i64()?, body["board"].as_i64()?);
        match status {
            200 => self.0.insert(board, body["result"].as_str()?.to_owned()),
            // It may have been stored or not.
            503 => self.0.remove(&board),
            _ => None,
        };
        Some(())
    }

    pub fn check(&self, stored: &Stored) -> anyhow::Result<()> {
        for board in &stored.tournaments.boards {
            let told = self.0.get(&(board.tournament.clone(), board.round, board.number));
            let stands = told.is_none_or(|told| board.result() == Some(told));
            ensure!(stands, "{board:?} was corrected to {told:?}");
        }
        Ok(())
    }
}

impl World {
    /// Asks any node for the standings of each tournament that this step has changed.
    pub async fn check_standings(&mut self, before: &Stored) -> anyhow::Result<()> {
        let node = self.any_node();
        let (old, new) = (&before.tournaments, &self.stored.tournaments);
        for tournament in &new.all {
            let id = &tournament.id;
            if old.with_id(id) == Some(tournament) && old.boards_of(id).eq(new.boards_of(id)) {
                continue;
            }
            let path = format!("/api/v1/tournaments/{id}");
            let (status, mut shown) = self.get(node, &path, "").await?;
            if tournament.class.is_some() {
                ensure!(status == 404, "a stranger is shown {tournament:?}");
                continue;
            }
            let standings: Vec<Standing> = serde_json::from_value(shown["standings"].take())?;
            let boards: Vec<_> = new.boards_of(id).collect();
            standings_add_up(tournament, &boards, &standings, &self.stored)
                .with_context(|| format!("{tournament:?} with {boards:?} shows {standings:?}"))?;
        }
        Ok(())
    }
}

/// What a participant has scored in a round, against whom, and how.
#[derive(Clone, Copy, Default)]
struct Round {
    opponent: Option<i64>,
    scored: f64,
    was_played: bool,
    is_open: bool,
}

fn rounds_of(number: i64, tournament: &Tournament, boards: &[&Board]) -> Vec<Round> {
    let mut rounds = vec![Round::default(); tournament.rounds_started as usize];
    for board in boards.iter().filter(|it| it.one == number || it.other == Some(number)) {
        let scores = match board.result() {
            _ if board.other.is_none() && tournament.is_swiss => [1.0, 0.0],
            Some("soldiers" | "soldiers-by-forfeit") => [1.0, 0.0],
            Some("t3rminators" | "t3rminators-by-forfeit") => [0.0, 1.0],
            Some("draw") => [0.5, 0.5],
            _ => [0.0, 0.0],
        };
        rounds[board.round as usize - 1] = Round {
            opponent: if board.one == number { board.other } else { Some(board.one) },
            scored: scores[usize::from(board.one != number)],
            was_played: matches!(board.result(), Some("soldiers" | "t3rminators" | "draw")),
            is_open: board.other.is_some() && board.result().is_none(),
        };
    }
    rounds
}

fn standings_add_up(
    tournament: &Tournament,
    boards: &[&Board],
    standings: &[Standing],
    stored: &Stored,
) -> anyhow::Result<()> {
    let line = |number: i64| standings.iter().find(|it| it.number == number);
    let mut paired = boards.iter().flat_map(|it| it.other.into_iter().chain([it.one]));
    ensure!(paired.all(|number| line(number).is_some()), "somebody who was paired is missing");
    let counts = |number| line(number).is_some_and(|it| it.counted);
    let rounds = |number| {
        let mut rounds = rounds_of(number, tournament, boards);
        rounds.retain(|it| !counts(number) || it.opponent.is_none_or(counts));
        rounds
    };
    let points = |number| rounds(number).iter().map(|it| it.scored).sum::<f64>();
    let worth = |number| {
        let away = rounds(number).into_iter().rev();
        let away = away.take_while(|it| !it.was_played && !it.is_open && it.scored == 0.0);
        let missed = away.filter(|it| it.opponent.is_none() && tournament.is_swiss).count();
        points(number) + missed as f64 / 2.0
    };
    for standing in standings {
        let may_be_struck = !tournament.is_swiss && standing.status != "playing";
        ensure!(standing.counted || may_be_struck, "number {} should count", standing.number);
        let opposition = |round: &Round| match round.opponent {
            _ if round.is_open => 0.0,
            Some(it) if round.was_played || !tournament.is_swiss => worth(it),
            Some(it) => standing.points.min(worth(it)),
            None => standing.points.min(tournament.rounds_started as f64 / 2.0),
        };
        let own = rounds(standing.number);
        let due = [
            points(standing.number),
            own.iter().filter(|_| tournament.is_swiss).map(opposition).sum(),
            own.iter().map(|it| it.scored * opposition(it)).sum(),
        ];
        let shown = [standing.points, standing.buchholz, standing.sonneborn_berger];
        ensure!(shown == due, "number {} should have {due:?}", standing.number);
        let place = stored.tournaments.podium.get(&(tournament.id.clone(), standing.number));
        let is_kept = place == Some(&standing.rank).filter(|_| standing.podium);
        ensure!(is_kept, "number {} has the place {place:?} on their profile", standing.number);
    }
    let merit = |it: &Standing| {
        (it.status != "removed", it.counted, it.points, it.buchholz, it.sonneborn_berger)
    };
    for (above, below) in standings.iter().zip(standings.iter().skip(1)) {
        let is_in_order = merit(above) == merit(below) && above.rank <= below.rank
            || merit(above) > merit(below) && above.rank < below.rank;
        ensure!(is_in_order, "number {} is out of order", below.number);
    }
    Ok(())
}
