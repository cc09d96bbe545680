//! Everybody acts at once, on any node, while each change lingers before its commit.
//!
//! The outcome must be one that the requests could have had in some order. A lock that is left out
//! shows as a broken promise, or as a constraint of the database's that refuses a request.

mod duels;

use std::{net::SocketAddr, time::Duration};

use anyhow::{Context, ensure};
use futures_util::future::{join, join_all};
use reqwest::header;
use serde_json::Value;

use self::duels::Duel;
pub use self::duels::{DUELS, Duellist};
use crate::{
    PEOPLE, World,
    actions::{Action, Event, Meeting, School},
    people::Request,
    stored::Stored,
};

/// Most requests have read what they need by the first commit. A duel leaves nothing to chance.
const LINGER: Duration = Duration::from_millis(15);

#[derive(Clone, Copy, Debug)]
pub enum Race {
    Seeks,
    Meetings,
    Tournaments,
    /// Games end while the operator voids somebody's.
    Results,
    Duel(Duel),
}

pub const RACES: [Race; 6] = [
    Race::Seeks,
    Race::Meetings,
    Race::Tournaments,
    Race::Results,
    Race::Duel(Duel::Names),
    Race::Duel(Duel::Log),
];

impl Race {
    fn actions(self) -> Vec<Action> {
        use Meeting::*;
        match self {
            Race::Seeks => {
                [PlainSeek, PlainSeek, Seek, SayYes, WithdrawSeek].map(Action::Meet).into()
            }
            Race::Meetings => {
                let meetings =
                    [Seek, Ready, Ready, Invite, Challenge, Decline, Follow, Block, Unblock];
                meetings
                    .map(Action::Meet)
                    .into_iter()
                    .chain([
                        Action::PlayZen,
                        Action::AskForRematch,
                        Action::School(School::Release),
                    ])
                    .collect()
            }
            Race::Tournaments => {
                let events = [Event::Join, Event::Join, Event::Join, Event::StartRound];
                events
                    .map(Action::Tournament)
                    .into_iter()
                    .chain([Action::Resign, Action::Meet(Seek)])
                    .collect()
            }
            Race::Results => vec![Action::Resign, Action::Resign, Action::Move, Action::Meet(Seek)],
            Race::Duel(_) => Vec::new(),
        }
    }
}

/// A request, with its sender's name and cookie.
pub struct Entry {
    pub name: String,
    pub cookie: String,
    pub request: Request,
}

/// A status, and its body.
type Answer = (u16, Value);

impl Entry {
    async fn send(&self, http: &reqwest::Client, node: SocketAddr) -> anyhow::Result<Answer> {
        let Request { method, route, body } = &self.request;
        let sending = http.request(method.clone(), format!("http://{node}/api/v1{route}"));
        let answer = sending.header(header::COOKIE, &self.cookie).json(body).send().await?;
        Ok((answer.status().as_u16(), answer.json().await.unwrap_or(Value::Null)))
    }
}

impl World {
    /// Runs a race, and checks the promises after it.
    pub async fn race(&mut self, race: Race) -> anyhow::Result<()> {
        self.trace.push(format!("a race of {race:?}"));
        match race {
            Race::Duel(duel) => self.duel(duel).await?,
            _ => self.all_at_once(race).await?,
        }
        self.count("races");
        let before = std::mem::replace(&mut self.stored, Stored::read(&mut self.site.db).await?);
        self.count_news(&before);
        self.check_state(&before).await
    }

    async fn all_at_once(&mut self, race: Race) -> anyhow::Result<()> {
        let entries = self.gather(race).await?;
        let cheat =
            self.chance.choice(&self.stored.players).filter(|it| !it.is_deleted && !it.is_pupil);
        let cheat =
            cheat.filter(|_| matches!(race, Race::Results)).map(|player| player.name.clone());
        let void = async {
            match &cheat {
                Some(name) => self.site.operator.void(name).await.map(drop),
                None => Ok(()),
            }
        };
        // Requests that come one after another go to different nodes.
        let nodes = self.site.addresses().into_iter().cycle();
        let sent = entries.iter().zip(nodes).map(|(entry, node)| entry.send(&self.site.http, node));
        self.site.faults.pause_before_commits(Some(LINGER));
        let (answers, voided) = join(join_all(sent), void).await;
        self.site.faults.pause_before_commits(None);
        voided.context("the operator failed in a race")?;
        self.judge(&entries, answers.into_iter().collect::<Result<_, _>>()?).await
    }

    /// Checks what the answers alone can show, and notes what they have acknowledged.
    async fn judge(&mut self, entries: &[Entry], answers: Vec<Answer>) -> anyhow::Result<()> {
        self.site.wait_for_zen().await?;
        let (stored, mut accounts_made) = (Stored::read(&mut self.site.db).await?, 0);
        for (Entry { name, request, .. }, (status, reply)) in entries.iter().zip(answers) {
            let Request { method, route, body } = request;
            self.trace.push(format!("  {name}: {method} {route} {body}: {status}"));
            ensure!(status < 500, "a request got {status} in a race");
            self.ledger.note(&reply);
            self.ledger.own_games.note(request, status);
            accounts_made += usize::from(route == "/accounts" && status == 201);
            if let Some(id) =
                route.strip_prefix("/tournaments/").and_then(|rest| rest.strip_suffix("/join"))
            {
                let has_place = stored
                    .named(name)
                    .is_some_and(|player| stored.tournaments.has_place(id, player.id));
                ensure!(status != 200 || has_place, "{name} was told that they had joined {id}");
            }
        }
        ensure!(accounts_made <= 1, "{accounts_made} accounts have names that look alike");
        Ok(())
    }

    /// What the people would send now. Some send it twice, as from two tabs.
    async fn gather(&mut self, race: Race) -> anyhow::Result<Vec<Entry>> {
        self.gathered = Some(Vec::new());
        for who in 0..PEOPLE {
            let action = self.chance.choice(race.actions()).context("a race has actions")?;
            for _ in 0..self.chance.usize(1..=2) {
                if !self.people[who].cookie.is_empty() {
                    self.act(action, who).await?;
                }
            }
        }
        self.gathered.take().context("they were being gathered")
    }
}
