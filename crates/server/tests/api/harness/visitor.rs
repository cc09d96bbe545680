//! One HTTP client, signed in or not.

use std::net::SocketAddr;

use reqwest::{Client, Method, RequestBuilder, header::HeaderMap, redirect::Policy};
use serde_json::{Value, json};
use sholo_guti_server::http_client;

use super::{PASSWORD, PATIENCE};

#[derive(Clone)]
pub struct Visitor {
    pub address: SocketAddr,
    pub name: String,
    pub cookie: String,
    /// The `Authorization` header, if this is a program.
    pub bearer: Option<String>,
    /// Which of a device's players it says that it is, as `SLOT` or `SLOT.ID`.
    pub player: Option<String>,
    http: Client,
}

impl Visitor {
    pub fn new(address: SocketAddr) -> Visitor {
        let http = http_client([]).redirect(Policy::default()).timeout(PATIENCE).build().unwrap();
        Visitor {
            address,
            name: String::new(),
            cookie: String::new(),
            bearer: None,
            player: None,
            http,
        }
    }

    pub fn naming(&self, player: &str) -> Visitor {
        Visitor { player: Some(player.to_owned()), ..self.clone() }
    }

    pub fn signed_in_by(self, answer: &Answer) -> Visitor {
        let me: Value = serde_json::from_slice(&answer.body).unwrap();
        let name = me["name"].as_str().unwrap_or_else(|| panic!("not signed in: {me}")).to_owned();
        let cookie = answer.header("set-cookie").split(';').next().unwrap().to_owned();
        Visitor { name, cookie, ..self }
    }

    /// A request for any path of the site.
    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let mut request = self.http.request(method, format!("http://{}{path}", self.address));
        if let Some(bearer) = &self.bearer {
            request = request.header("authorization", bearer);
        }
        if let Some(player) = &self.player {
            request = request.header("guti-player", player.as_bytes());
        }
        if self.cookie.is_empty() {
            request
        } else {
            request.header("cookie", self.cookie.as_bytes())
        }
    }

    pub fn api(&self, method: Method, route: &str) -> RequestBuilder {
        self.request(method, &format!("/api/v1{route}"))
    }

    pub async fn get(&self, route: &str) -> Answer {
        Answer::to(self.api(Method::GET, route)).await
    }

    pub async fn post(&self, route: &str, body: Value) -> Answer {
        Answer::to(self.api(Method::POST, route).json(&body)).await
    }

    pub async fn put(&self, route: &str, body: Value) -> Answer {
        Answer::to(self.api(Method::PUT, route).json(&body)).await
    }

    /// A program with a new token of this player's, and no cookie.
    pub async fn program(&self) -> Visitor {
        let made = self.post("/me/tokens", json!({"name": "a test"})).await.json(201);
        let bearer = Some(format!("Bearer {}", made["token"].as_str().unwrap()));
        Visitor { cookie: String::new(), bearer, ..self.clone() }
    }

    /// Puts a player on the list `following` or `blocked`.
    pub async fn list(&self, list: &str, other: &Visitor) {
        let route = format!("/me/{list}/{}", other.name.replace('#', "%23"));
        assert_eq!(self.put(&route, json!({})).await.status, 204);
    }

    /// The names in a list of players.
    pub async fn names(&self, route: &str) -> Vec<String> {
        let players = self.get(route).await.json(200)["players"].take();
        let name = |player: &Value| player["name"].as_str().unwrap().to_owned();
        players.as_array().unwrap().iter().map(name).collect()
    }

    pub async fn delete(&self, route: &str) -> Answer {
        Answer::to(self.api(Method::DELETE, route)).await
    }

    /// The route of a new invitation.
    pub async fn invite(&self, minutes: i64) -> String {
        self.invite_with(json!({"minutes": minutes})).await
    }

    pub async fn invite_with(&self, body: Value) -> String {
        let invitation = self.post("/invitations", body).await.json(201);
        format!("/invitations/{}", invitation["id"].as_str().unwrap())
    }

    pub async fn ready(&self, invitation: &str) -> Answer {
        self.post(&format!("{invitation}/ready"), json!({})).await
    }

    pub async fn me(&self) -> Value {
        self.get("/me").await.json(200)
    }

    pub async fn choose_face(&self, face: &str) -> Value {
        self.post("/me/face", json!({"face": face})).await.json(200)
    }

    pub async fn progress(&self) -> Value {
        self.get("/me/progress").await.json(200)
    }

    /// Reads the player's progress, and saves these parts over it.
    pub async fn save_progress(&self, parts: Value) -> Answer {
        let mut progress = self.progress().await;
        progress["parts"] = parts;
        self.post("/me/progress", progress).await
    }

    pub async fn game(&self, id: &str) -> Value {
        self.get(&format!("/games/{id}")).await.json(200)
    }

    /// The game, or null while nobody has come.
    pub async fn seek(&self, minutes: i64) -> Value {
        self.seek_with(json!({"minutes": minutes})).await
    }

    pub async fn seek_with(&self, body: Value) -> Value {
        self.post("/seeks", body).await.json(200)["game"].take()
    }

    pub async fn withdraw(&self) {
        assert_eq!(self.delete("/seeks").await.status, 204);
    }

    /// Does something as one of the staff, who gives their password.
    pub async fn act(&self, action: &str, mut fields: Value) -> Answer {
        (fields["action"], fields["password"]) = (action.into(), PASSWORD.into());
        self.post("/moderation/actions", fields).await
    }

    pub async fn overview(&self) -> Value {
        self.get("/moderation").await.json(200)
    }

    pub async fn sign_out(&self) {
        assert_eq!(Answer::to(self.api(Method::POST, "/sign-out")).await.status, 204);
    }

    /// The new game's id.
    pub async fn challenge(&self, opponent: &str, side: &str) -> String {
        let game = self.post("/games", json!({"opponent": opponent, "side": side})).await;
        game.json(201)["id"].as_str().unwrap().to_owned()
    }

    pub async fn play(&self, id: &str, turn: usize, path: &str) -> Answer {
        self.post(&format!("/games/{id}/moves"), json!({"turn": turn, "move": path})).await
    }

    pub async fn resign(&self, id: &str) -> Answer {
        Answer::to(self.api(Method::POST, &format!("/games/{id}/resign"))).await
    }
}

pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Answer {
    pub async fn to(request: RequestBuilder) -> Answer {
        let response = request.send().await.unwrap();
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        Answer { status, headers, body: response.bytes().await.unwrap().into() }
    }

    /// Empty if it is missing.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    pub fn text(&self) -> &str {
        str::from_utf8(&self.body).unwrap()
    }

    #[track_caller]
    pub fn json(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text());
        serde_json::from_slice(&self.body).unwrap()
    }

    #[track_caller]
    pub fn is_problem(&self, status: u16, code: &str) {
        let problem = self.json(status);
        assert_eq!(self.header("content-type"), "application/problem+json");
        assert_eq!((&problem["status"], &problem["code"]), (&json!(status), &json!(code)));
        assert_eq!(self.header("www-authenticate").is_empty(), status != 401);
        assert_ne!(problem["detail"].as_str().unwrap(), "");
    }
}
