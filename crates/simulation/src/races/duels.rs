//! Races of two requests that are sure to clash, unless one kind of lock keeps them apart.
//!
//! No commit is let through until each request has reached its own, or waits for a lock, or has
//! been answered. So how busy the machine is decides nothing.

use std::{cell::Cell, time::Duration};

use anyhow::{Context, ensure};
use futures_util::future::{join, join_all};
use reqwest::{Method, header};
use serde_json::{Value, json};
use sholo_guti_server::Staff;
use tokio::time::{sleep, timeout};

use super::{Answer, Entry};
use crate::{
    World,
    actions::own_game,
    people::{PASSWORD, Request},
    site::TIMEOUT,
};

#[derive(Clone, Copy, Debug)]
pub enum Duel {
    /// Two of the staff add to their log. It needs the site's lock.
    Log,
    /// Two strangers claim names that look alike. It needs a text's lock.
    Names,
    /// Two players take the first place in a tournament. It needs the tournament's lock.
    Places,
    /// Two players seek in an empty queue. It needs the queue's lock.
    Queue,
    /// One player sends one key from two tabs. It needs the player's lock.
    OwnGame,
    /// One player starts a game against Zen from two tabs. It needs that lock too.
    Zen,
}

/// A run begins with these, while nobody else is in the queue.
pub const DUELS: [Duel; 6] =
    [Duel::Log, Duel::Names, Duel::Places, Duel::Queue, Duel::OwnGame, Duel::Zen];

const WAITING_FOR_LOCKS: &str = "SELECT COUNT(*) FROM pg_stat_activity
    WHERE datname = current_database() AND wait_event_type = 'Lock'";

/// One of the two accounts that fight the duels. Both are operators.
#[derive(Clone, Default)]
pub struct Duellist {
    id: i64,
    name: String,
    cookie: String,
}

impl Duellist {
    fn post(&self, route: &str, body: Value) -> Entry {
        let request = Request { method: Method::POST, route: route.to_owned(), body };
        Entry { name: self.name.clone(), cookie: self.cookie.clone(), request }
    }
}

impl World {
    pub(super) async fn duel(&mut self, duel: Duel) -> anyhow::Result<()> {
        let [one, other] = self.duellists().await?;
        let both = |route: &str, body: Value| [&one, &other].map(|it| it.post(route, body.clone()));
        let mut afterwards = None;
        let entries = match duel {
            Duel::Log => both("/moderation/actions", json!({"action": "dismiss-backup"})),
            // The second has a Cyrillic letter.
            Duel::Names => ["mita", "mit\u{430}"].map(|name| {
                let name = format!("{name} {}", self.stored.players.len());
                Duellist::default().post("/accounts", json!({"name": name, "password": PASSWORD}))
            }),
            Duel::Places => {
                let made = self.arrange(one.post("/tournaments", json!({"name": "Duel"}))).await?;
                let id = made["id"].as_str().context("a tournament has an id")?;
                afterwards = Some(one.post(&format!("/tournaments/{id}/end"), json!({})));
                both(&format!("/tournaments/{id}/join"), json!({}))
            }
            Duel::Queue => both("/seeks", json!({})),
            Duel::OwnGame => ["soldiers", "t3rminators"]
                .map(|side| one.post("/me/games", own_game(one.id, "duel", side))),
            Duel::Zen => [(); 2]
                .map(|()| one.post("/games", json!({"opponent": "zen-calm", "side": "soldiers"}))),
        };
        let answers = self.send_in_step(&entries).await?;
        self.judge(&entries, answers).await?;
        if let Some(entry) = afterwards {
            self.arrange(entry).await?;
        }
        Ok(())
    }

    /// Sends each request to a node of its own, and holds the commits until neither can go further.
    async fn send_in_step(&mut self, entries: &[Entry; 2]) -> anyhow::Result<Vec<Answer>> {
        let (gate, answered, nodes) =
            (self.site.faults.close_gate(), Cell::new(0), self.site.addresses());
        let (http, db) = (&self.site.http, &mut self.site.db);
        let send = async |(entry, node): (&Entry, _)| {
            let answer = entry.send(http, node).await;
            answered.set(answered.get() + 1);
            answer
        };
        let all_stand_still = async {
            loop {
                // Read first, so that no request is counted both as waiting and as what it did next.
                let stopped = gate.arrived() + answered.get();
                let waiting: i64 =
                    sqlx::query_scalar(WAITING_FOR_LOCKS).fetch_one(&mut *db).await?;
                if stopped + waiting as usize >= entries.len() {
                    return anyhow::Ok(());
                }
                sleep(Duration::from_millis(2)).await;
            }
        };
        let referee = async {
            let met = timeout(TIMEOUT, all_stand_still).await;
            gate.open();
            met.context("a request of the duel is stuck")?
        };
        let (answers, met) = join(join_all(entries.iter().zip(nodes).map(send)), referee).await;
        met.and(answers.into_iter().collect())
    }

    /// Sends a request that must succeed.
    async fn arrange(&mut self, entry: Entry) -> anyhow::Result<Value> {
        let node = self.any_node();
        let (status, reply) = entry.send(&self.site.http, node).await?;
        ensure!(status < 300, "{} got {reply}", entry.request.route);
        Ok(reply)
    }

    async fn duellists(&mut self) -> anyhow::Result<[Duellist; 2]> {
        while self.duellists.len() < 2 {
            let (name, node) = (format!("keeper {}", self.duellists.len()), self.any_node());
            let sign_up = self.site.http.post(format!("http://{node}/api/v1/accounts"));
            let answer = sign_up.json(&json!({"name": name, "password": PASSWORD})).send().await?;
            let cookie = answer.headers().get(header::SET_COOKIE).context("no cookie")?.to_str()?;
            let cookie = cookie.split(';').next().context("an empty cookie")?.to_owned();
            let id = answer.json::<Value>().await?["id"].as_str().context("no id")?.parse()?;
            self.site.operator.appoint(&name, Some(Staff::Operator)).await?;
            self.duellists.push(Duellist { id, name, cookie });
        }
        Ok([0, 1].map(|number| self.duellists[number].clone()))
    }
}
