//! The simulated people: their requests, their cookies and their open pages.

use std::net::SocketAddr;

use anyhow::{Context, ensure};
use reqwest::{Method, header};
use serde_json::Value;

use crate::{World, page::Page, races::Entry, tokens::Token};

pub const PASSWORD: &str = "sixteen pieces";

/// One reply in so many never reaches its sender.
const REPLY_LOST_ONE_IN: u32 = 15;

/// Somebody who has a token uses it for one request in so many.
const TOKEN_USED_ONE_IN: u32 = 5;

pub struct Person {
    /// The name that they sign up with.
    pub account_name: String,
    /// The name that they have now, which may be a guest's.
    pub name: String,
    /// Empty while they are signed out.
    pub cookie: String,
    /// Whether they ask to leave Zen for every game against a person, as the site's page does.
    pub leaves_zen: bool,
    pub last_request: Option<Request>,
    pub pages: Vec<Page>,
    /// The latest that they made.
    pub token: Option<Token>,
}

#[derive(Clone)]
pub struct Request {
    pub method: Method,
    pub route: String,
    pub body: Value,
}

impl Person {
    pub fn new(number: usize) -> Person {
        let name = format!("player {number}");
        Person {
            account_name: name.clone(),
            name,
            cookie: String::new(),
            leaves_zen: !number.is_multiple_of(4),
            last_request: None,
            pages: Vec::new(),
            token: None,
        }
    }
}

impl World {
    pub fn any_node(&mut self) -> SocketAddr {
        self.chance.choice(self.site.addresses()).expect("there is a node")
    }

    /// Reads a path, with no fault.
    pub async fn get(
        &self,
        node: SocketAddr,
        path: &str,
        cookie: &str,
    ) -> anyhow::Result<(u16, Value)> {
        let request = self.site.http.get(format!("http://{node}{path}"));
        let answer = request.header(header::COOKIE, cookie).send().await?;
        Ok((answer.status().as_u16(), answer.json().await.unwrap_or_default()))
    }

    pub async fn post(&mut self, who: usize, route: &str, body: Value) -> anyhow::Result<()> {
        self.send(who, Request { method: Method::POST, route: route.to_owned(), body }).await
    }

    pub async fn delete(&mut self, who: usize, route: &str) -> anyhow::Result<()> {
        let request =
            Request { method: Method::DELETE, route: route.to_owned(), body: Value::Null };
        self.send(who, request).await
    }

    /// Sends a request to any node. Its commit may fail, and its reply may be lost.
    pub async fn send(&mut self, who: usize, request: Request) -> anyhow::Result<()> {
        if let Some(gathered) = &mut self.gathered {
            let Person { name, cookie, .. } = &self.people[who];
            gathered.push(Entry { name: name.clone(), cookie: cookie.clone(), request });
            return Ok(());
        }
        let Request { method, route, body } = request.clone();
        let url = format!("http://{}/api/v1{route}", self.any_node());
        let sending = self.site.http.request(method.clone(), url).json(&body);
        let fault = self.set_commit_fault();
        let person = &self.people[who];
        let needs_no_sign_in =
            ["/accounts", "/guests", "/sign-in", "/sign-in/code", "/sign-out"].contains(&&*route);
        let uses_token = !needs_no_sign_in && self.chance.u32(..TOKEN_USED_ONE_IN) == 0;
        let token = person.token.as_ref().filter(|_| uses_token);
        let sending = match token {
            Some(token) => sending.bearer_auth(&token.secret),
            None => sending.header(header::COOKIE, &person.cookie),
        };
        // A token acts for the account that made it, whoever its holder has since signed in as.
        let sender = if token.is_some() { &person.account_name } else { &person.name };
        let is_account = *sender == person.account_name;
        self.ledger.note_request(sender, &request);
        let answer = sending.send().await?;
        let has_failed = self.site.faults.replace(None) != fault;
        let status = answer.status().as_u16();
        let with = if token.is_some() { " with a token" } else { "" };
        // No seed decides a card's code.
        let body = if route == "/sign-in/code" { Value::Null } else { body };
        self.trace.push(format!("  {method} {route} {body}{with}: {status}, {fault:?}"));
        if let Some(token) = token {
            token.check_answer(&route, status)?;
            self.count(if token.is_revoked { "uses of revoked tokens" } else { "uses of tokens" });
        }
        ensure!(
            status < 500 || status == 503 && (has_failed || self.outage.is_some()),
            "a request got {status} with no fault"
        );
        ensure!(!has_failed || status == 503, "a failed commit was answered with {status}");
        if has_failed {
            self.count("failed commits");
        } else if status == 503 && route.ends_with("/moves") {
            self.note_refused_move().await?;
        }
        if let Some(token) = self.people[who].token.as_mut().filter(|_| is_account && status < 300)
        {
            token.note_success(&request);
        }
        self.ledger.corrections.note(&request, status);
        self.ledger.own_games.note(&request, status);
        if status == 200 && route == "/me/games" {
            self.count("own games sent again");
        }
        if status == 409 && route.starts_with("/me/studies") {
            self.count("conflicts of studies");
        }
        self.people[who].last_request = Some(request.clone());
        let cookie = answer.headers().get(header::SET_COOKIE).cloned();
        let reply: Value = answer.json().await.unwrap_or_default();
        // What the server has acknowledged binds it, whether or not the reply arrives.
        self.ledger.note(&reply);
        if self.ledger.cards.note(&request, status, &reply)? {
            self.count("uses of replaced cards");
        }
        if status == 200 && route.ends_with("/moves") {
            self.count("moves");
        }
        if self.chance.u32(..REPLY_LOST_ONE_IN) == 0 {
            self.count("lost replies");
        } else if let Some(token) = Token::in_reply(&reply) {
            self.people[who].token = Some(token);
        } else if let (Some(cookie), Some(name)) = (cookie, reply["name"].as_str()) {
            while self.close_page(who).await? {}
            let cookie = cookie.to_str()?.split(';').next().context("an empty cookie")?;
            (self.people[who].cookie, self.people[who].name) = (cookie.into(), name.into());
        }
        Ok(())
    }

    pub async fn open_page(&mut self, who: usize) -> anyhow::Result<()> {
        let node = self.any_node();
        let page = Page::open(node, &self.people[who].cookie).await?;
        self.people[who].pages.extend(page);
        Ok(())
    }

    /// Closes the person's oldest page, and waits for the server. Returns false if there was none.
    pub async fn close_page(&mut self, who: usize) -> anyhow::Result<bool> {
        if self.people[who].pages.is_empty() {
            return Ok(false);
        }
        self.people[who].pages.remove(0).close().await.map(|()| true)
    }

    pub async fn is_signed_in(&mut self, who: usize) -> anyhow::Result<bool> {
        let node = self.any_node();
        let (_, session) = self.get(node, "/api/v1/session", &self.people[who].cookie).await?;
        Ok(!session["me"].is_null())
    }

    /// Finds out whether the person is still signed in. If not, the server must close their pages.
    pub async fn check_session(&mut self, who: usize) -> anyhow::Result<()> {
        if !self.is_signed_in(who).await? {
            self.people[who].cookie.clear();
            self.site.catch_up().await;
            for page in std::mem::take(&mut self.people[who].pages) {
                page.until_closed().await?;
            }
        }
        Ok(())
    }
}
