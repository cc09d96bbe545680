//! One visitor's search, as the requests that their page makes.

use std::time::Duration;

use anyhow::{Context, ensure};
use reqwest::{Method, Response, header};
use serde_json::{Value, json};
use sholo_guti_rules::Position;

use super::{Habits, Search, arrivals::Visitor};
use crate::{page::Page, people::PASSWORD, site::Site};

const STAY: Duration = Duration::from_mins(10);
const WAIT_BEFORE_ZEN: Duration = Duration::from_secs(30);
const MOVE_EVERY: Duration = Duration::from_secs(30);

/// How many seconds somebody takes to answer a question that they have noticed.
const SECONDS_TO_ANSWER: std::ops::RangeInclusive<u64> = 2..=12;

pub struct Visit<'a> {
    site: &'a Site,
    visitor: Visitor,
    search: Search,
    cookie: String,
    page: Page,
    began: Duration,
    /// When they next move against Zen, once they have taken it.
    next_move: Option<Duration>,
    /// What they do about the question that is open, if there is one.
    answer: Option<Answer>,
    has_met_person: bool,
}

#[derive(Clone, Copy)]
enum Answer {
    YesAt(Duration),
    NoAt(Duration),
    /// They have missed it.
    Silence,
}

impl<'a> Visit<'a> {
    /// Signs in and seeks. Returns None for a visitor whom the page does not let seek.
    pub async fn begin(
        site: &'a Site,
        visitor: Visitor,
        search: Search,
        number: usize,
        now: Duration,
    ) -> anyhow::Result<Option<Visit<'a>>> {
        let (route, body) = match (visitor.is_guest, search) {
            (true, Search::OneButton(_)) => ("/guests", json!({})),
            (true, _) => return Ok(None),
            _ => ("/accounts", json!({"name": format!("visitor {number}"), "password": PASSWORD})),
        };
        let signed_in = send(site, "", Method::POST, route, body).await?;
        let cookie = signed_in.headers().get(header::SET_COOKIE).context("no cookie")?.to_str()?;
        let cookie = cookie.split(';').next().unwrap_or_default().to_owned();
        let page = Page::open(site.addresses()[0], &cookie).await?.context("no socket")?;
        let (began, next_move, answer, has_met_person) = (now, None, None, false);
        let visit =
            Visit { site, visitor, search, cookie, page, began, next_move, answer, has_met_person };
        visit.seek(false).await.map(|()| Some(visit))
    }

    /// Does what is due. Returns false once the search is over.
    pub async fn go_on(&mut self, now: Duration) -> anyhow::Result<bool> {
        let me = self.call(Method::GET, "/me", Value::Null).await?;
        if me["seek"].is_null() {
            self.has_met_person = self.has_game_with_person(&me).await?;
            return Ok(false);
        }
        let is_tired_of_waiting = now >= self.began + WAIT_BEFORE_ZEN;
        match self.search {
            _ if now >= self.began + STAY => Ok(false),
            Search::PlainAllStay => Ok(true),
            Search::PlainUntilZen => Ok(!is_tired_of_waiting),
            Search::OneButton(habits) if me["seek"]["found"].is_object() => {
                let is_asked = me["seek"]["ask_first"] == true;
                if is_asked { self.answer(habits, now).await } else { Ok(true) }
            }
            Search::OneButton(_) => {
                self.answer = None;
                if is_tired_of_waiting {
                    self.play_zen(&me, now).await?;
                }
                Ok(true)
            }
        }
    }

    /// Closes the page. Returns how long it took to meet a person, if they did.
    pub async fn end(self, now: Duration) -> anyhow::Result<Option<Duration>> {
        self.page.close().await?;
        Ok(self.has_met_person.then_some(now - self.began))
    }

    async fn seek(&self, ask_first: bool) -> anyhow::Result<()> {
        let minutes = self.visitor.minutes.get();
        let wish = match self.search {
            Search::OneButton(habits) => json!({
                "minutes": minutes,
                "any_clock": self.visitor.takes_any_clock(habits),
                "casual": self.visitor.is_casual(habits),
                "ask_first": ask_first,
                "lasting": true,
                "leave_zen": true,
            }),
            _ => json!({"minutes": minutes}),
        };
        self.call(Method::POST, "/seeks", wish).await.map(drop)
    }

    /// Returns false if they have declined.
    async fn answer(&mut self, habits: Habits, now: Duration) -> anyhow::Result<bool> {
        let chance = &mut self.visitor.chance;
        let answer = *self.answer.get_or_insert_with(|| {
            let at = now + Duration::from_secs(chance.u64(SECONDS_TO_ANSWER));
            match chance.u32(..100) {
                lot if lot < habits.declines => Answer::NoAt(at),
                lot if lot < habits.declines + habits.misses => Answer::Silence,
                _ => Answer::YesAt(at),
            }
        });
        match answer {
            Answer::YesAt(at) if at <= now => self.seek(false).await.map(|()| true),
            Answer::NoAt(at) if at <= now => {
                self.call(Method::DELETE, "/seeks", Value::Null).await.map(|_| false)
            }
            _ => Ok(true),
        }
    }

    /// Plays one game after another at random, and has the seek ask first meanwhile.
    async fn play_zen(&mut self, me: &Value, now: Duration) -> anyhow::Result<()> {
        if self.next_move.is_none_or(|at| at <= now) {
            self.next_move = Some(now + MOVE_EVERY);
            let game = match me["playing"][0].as_str() {
                Some(id) => self.call(Method::GET, &format!("/games/{id}"), Value::Null).await?,
                None => {
                    let terms = json!({"opponent": "zen-chick", "side": "soldiers"});
                    self.call(Method::POST, "/games", terms).await?
                }
            };
            let position: Position = game["position"].as_str().context("no game")?.parse()?;
            let path = self.visitor.chance.choice(position.legal_moves()).context("no move")?;
            let turn = game["moves"].as_array().map(Vec::len);
            let route = format!("/games/{}/moves", game["id"].as_str().context("no game")?);
            self.call(Method::POST, &route, json!({"turn": turn, "move": path.to_string()}))
                .await?;
            self.site.wait_for_zen().await?;
        }
        if me["seek"]["ask_first"] == false { self.seek(true).await } else { Ok(()) }
    }

    async fn has_game_with_person(&self, me: &Value) -> anyhow::Result<bool> {
        let Some(id) = me["playing"][0].as_str() else { return Ok(false) };
        let game = self.call(Method::GET, &format!("/games/{id}"), Value::Null).await?;
        Ok(["soldiers", "t3rminators"].iter().all(|side| game[side]["computer"] == false))
    }

    async fn call(&self, method: Method, route: &str, body: Value) -> anyhow::Result<Value> {
        let answer = send(self.site, &self.cookie, method, route, body).await?;
        Ok(answer.json().await.unwrap_or_default())
    }
}

/// Any refusal ends the evening, so that none can pass for a visitor's bad luck.
async fn send(
    site: &Site,
    cookie: &str,
    method: Method,
    route: &str,
    body: Value,
) -> anyhow::Result<Response> {
    let request =
        site.http.request(method, format!("http://{}/api/v1{route}", site.addresses()[0]));
    let request = request.header(header::COOKIE, cookie);
    let answer = if body.is_null() { request } else { request.json(&body) }.send().await?;
    ensure!(answer.status().is_success(), "{route} was refused: {}", answer.text().await?);
    Ok(answer)
}
