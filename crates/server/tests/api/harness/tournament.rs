//! A tournament, with its organiser and its players.

use serde_json::{Value, json};

use super::{Answer, Match, Site, Visitor};

pub struct Tournament {
    pub route: String,
    pub organiser: Visitor,
    pub players: Vec<Visitor>,
}

impl Tournament {
    /// A tournament of a new account's. `settings` are added to a name.
    pub async fn new(site: &Site, settings: Value) -> Tournament {
        Tournament::by(site.sign_up("teacher").await, settings).await
    }

    pub async fn by(organiser: Visitor, mut settings: Value) -> Tournament {
        settings.as_object_mut().unwrap().entry("name").or_insert(json!("Class 7"));
        let made = organiser.post("/tournaments", settings).await.json(201);
        let route = format!("/tournaments/{}", made["id"].as_str().unwrap());
        Tournament { route, organiser, players: Vec::new() }
    }

    /// One that so many guests have joined.
    pub async fn with_guests(site: &Site, settings: Value, guests: usize) -> Tournament {
        let mut tournament = Tournament::new(site, settings).await;
        for _ in 0..guests {
            tournament.add(site.guest().await).await;
        }
        tournament
    }

    pub async fn add(&mut self, player: Visitor) {
        self.by_player(&player, "join", json!({})).await.json(200);
        self.players.push(player);
    }

    pub async fn by_player(&self, player: &Visitor, action: &str, body: Value) -> Answer {
        player.post(&format!("{}/{action}", self.route), body).await
    }

    pub async fn by_organiser(&self, action: &str, body: Value) -> Answer {
        self.by_player(&self.organiser, action, body).await
    }

    pub async fn state(&self) -> Value {
        self.organiser.get(&self.route).await.json(200)
    }

    /// The line in the standings of whoever asks.
    pub async fn standing(&self, player: &Visitor) -> Value {
        player.get(&self.route).await.json(200)["you"]["standing"].take()
    }

    pub async fn start(&self, round: usize) -> Vec<Match> {
        self.by_organiser("rounds", json!({"round": round})).await.json(200);
        self.games().await
    }

    /// The games of the latest round.
    pub async fn games(&self) -> Vec<Match> {
        let (state, mut games) = (self.state().await, Vec::new());
        for board in
            state["rounds"].as_array().unwrap().last().unwrap()["pairings"].as_array().unwrap()
        {
            let game = self.organiser.game(board["game"].as_str().unwrap()).await;
            let seated = |side: &str| self.players.iter().find(|it| game[side]["name"] == it.name);
            games.push(Match::of(
                &game,
                seated("soldiers").unwrap(),
                seated("t3rminators").unwrap(),
            ));
        }
        games
    }

    /// Starts a round, in which the Soldiers win every game.
    pub async fn play(&self, round: usize) -> Vec<Match> {
        let games = self.start(round).await;
        for game in &games {
            game.finish().await;
        }
        games
    }

    /// One field of each line of the standings.
    pub async fn column(&self, field: &str) -> Value {
        self.state().await["standings"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it[field].clone())
            .collect()
    }
}
