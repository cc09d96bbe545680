//! A site with the shapes that are hardest on it, and the people who send its requests.

use std::{
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use futures_util::{StreamExt, TryStreamExt, stream};
use hyper::Method;
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::{
    Service, Services,
    client::Client,
    games::random_game,
    meter::Meter,
    node::{Node, Site},
    seed::{Account, HEAVY_PLAYERS, Past, seed_with},
    services::output,
    socket::open_stream,
};

pub const OPERATOR: Account = Account(4);
pub const ORGANISER: Account = Account(5);
const FIRST_OF_FIELD: usize = 6;

#[derive(Clone, Copy)]
pub struct Shape {
    pub players: usize,
    pub past: Past,
    pub follows: usize,
    /// The games that the heavy player has from devices.
    pub own_games: usize,
    /// The accounts in the tournament. One guest joins them.
    pub field: usize,
    pub rounds: usize,
    pub pupils: usize,
    pub repeats: usize,
    pub downloads_for: Duration,
}

impl Shape {
    pub const SMALL: Shape = Shape {
        players: 10_000,
        past: Past { games: 100_000, heavy_games: 10_000, reports: 3000 },
        follows: 200,
        own_games: 1000,
        field: 499,
        rounds: 20,
        pupils: 100,
        repeats: 5,
        downloads_for: Duration::from_secs(4),
    };

    pub const LARGE: Shape = Shape {
        players: 100_000,
        past: Past { games: 1_000_000, ..Shape::SMALL.past },
        ..Shape::SMALL
    };

    pub const TINY: Shape = Shape {
        players: 300,
        past: Past { games: 600, heavy_games: 100, reports: 20 },
        follows: 5,
        own_games: 3,
        field: 7,
        rounds: 2,
        pupils: 3,
        repeats: 1,
        downloads_for: Duration::from_millis(100),
    };
}

pub struct Request {
    pub method: Method,
    pub path: String,
    pub cookie: String,
    pub body: Value,
}

impl Request {
    pub fn post(route: &str, sender: Account, body: Value) -> Request {
        Request {
            method: Method::POST,
            path: format!("/api/v1{route}"),
            cookie: sender.cookie(),
            body,
        }
    }
}

pub struct Stage {
    pub shape: Shape,
    pub client: Arc<Client>,
    pub node: Node,
    pub site: Site,
    /// The node's CPU time, with PostgreSQL's.
    pub meter: Meter,
    pub ranked_last: Account,
    /// The large tournament's id.
    pub tournament: String,
    /// The accounts from this one on have not been used.
    next_spare: AtomicUsize,
    _services: Option<Services>,
}

impl Stage {
    /// Fills the site, serves it with `binary`, and plays the tournament up to its last round.
    pub async fn set(
        site: Site,
        binary: &Path,
        services: Option<Services>,
        shape: Shape,
    ) -> anyhow::Result<Stage> {
        let began = Instant::now();
        let ranked_last = seed_with(&site, shape.players, shape.past)?;
        println!("  it is made up and restored in {:.0?}", began.elapsed());
        let (site, began) = (site.with_binary(binary), Instant::now());
        let node = site.start()?;
        println!("  the first start takes {:.1?}", began.elapsed());
        output(site.command().args(["players", "role", &OPERATOR.name(), "operator"]))?;
        output(site.command().args(["tournaments", "weekly", "friday", "20:00", "Asia/Dhaka"]))?;
        let postgres =
            services.as_ref().map(|services| services.process(Service::Postgres)).transpose()?;
        if let Some(services) = &services {
            // Or else autovacuum does it while the requests are timed.
            services.ask("VACUUM ANALYZE")?;
            services.ask("CHECKPOINT")?;
        }
        let mut stage = Stage {
            shape,
            client: Client::new([node.address]),
            meter: Meter::of(&Vec::from_iter(postgres.into_iter().chain([node.id()]))),
            node,
            site,
            ranked_last,
            tournament: String::new(),
            next_spare: AtomicUsize::new(FIRST_OF_FIELD + shape.field),
            _services: services,
        };
        for _ in 0..shape.follows {
            let path = format!("/api/v1/me/following/{}", stage.spare().name());
            stage.client.put(&path, &HEAVY_PLAYERS[0].cookie()).await?.success()?;
        }
        for _ in 0..shape.own_games {
            let game = stage.own_game(HEAVY_PLAYERS[0]).await?;
            stage.post("/me/games", HEAVY_PLAYERS[0], game).await?;
        }
        stage.tournament = stage.id_of(
            stage
                .post("/tournaments", ORGANISER, json!({"name": "Open", "rounds": shape.rounds}))
                .await?,
        )?;
        stage.play_tournament().await?;
        Ok(stage)
    }

    async fn play_tournament(&self) -> anyhow::Result<()> {
        let route = format!("/tournaments/{}", self.tournament);
        let guest = self.client.post("/api/v1/guests", "", "{}".into()).await?.cookie()?;
        let accounts = (0..self.shape.field).map(|place| Account(FIRST_OF_FIELD + place).cookie());
        for cookie in std::iter::once(guest).chain(accounts) {
            self.client
                .post(
                    &format!("/api/v1{route}/join?rows=0"),
                    &cookie,
                    r#"{"roll_call":true}"#.into(),
                )
                .await?
                .success()?;
        }
        for round in 1..self.shape.rounds {
            self.post(&format!("{route}/rounds?rows=0"), ORGANISER, json!({"round": round}))
                .await?;
            let resign = async |(game, [one, other]): (String, [Option<Account>; 2])| {
                let loser = if fastrand::bool() { one.or(other) } else { other.or(one) };
                self.post(
                    &format!("/games/{game}/resign"),
                    loser.context("no account plays")?,
                    json!({}),
                )
                .await
            };
            stream::iter(self.boards(round).await?)
                .map(resign)
                .buffer_unordered(8)
                .try_collect::<Vec<_>>()
                .await?;
        }
        Ok(())
    }

    /// A round's games with their Soldiers and T3rminators, of whom the guest is none.
    pub async fn boards(
        &self,
        round: usize,
    ) -> anyhow::Result<Vec<(String, [Option<Account>; 2])>> {
        let shown =
            self.get(&format!("/tournaments/{}?round={round}", self.tournament), ORGANISER).await?;
        let pairings =
            shown["rounds"].as_array().and_then(|rounds| rounds.last()?["pairings"].as_array());
        let board = |pairing: &Value| {
            let player = |side: &str| pairing[side].as_str().and_then(Account::named);
            Some((
                pairing["game"].as_str()?.to_owned(),
                [player("soldiers"), player("t3rminators")],
            ))
        };
        let boards: Vec<_> = pairings.into_iter().flatten().filter_map(board).collect();
        ensure!(
            boards.len() == self.shape.field.div_ceil(2),
            "round {round} has {} games",
            boards.len()
        );
        Ok(boards)
    }

    /// An account in the tournament.
    pub fn participant(&self) -> Account {
        Account(FIRST_OF_FIELD)
    }

    /// An account that no request has used.
    pub fn spare(&self) -> Account {
        Account(self.next_spare.fetch_add(1, Relaxed))
    }

    /// A new rated game in which so many moves are played, with its Soldiers and T3rminators.
    pub async fn game(
        &self,
        players: [Account; 2],
        moves: &[&str],
    ) -> anyhow::Result<(String, [Account; 2])> {
        let ready = format!(
            "/invitations/{}/ready",
            self.id_of(self.post("/invitations", players[0], json!({})).await?)?
        );
        self.post(&ready, players[0], json!({})).await?;
        let id = self.post(&ready, players[1], json!({})).await?["game"]
            .as_str()
            .context("no game")?
            .to_owned();
        let game = self.get(&format!("/games/{id}"), players[0]).await?;
        let mut sides = players;
        sides.sort_by_key(|player| game["soldiers"]["name"] != player.name());
        for (turn, path) in moves.iter().enumerate() {
            self.post(
                &format!("/games/{id}/moves"),
                sides[turn % 2],
                json!({"turn": turn, "move": path}),
            )
            .await?;
        }
        Ok((id, sides))
    }

    /// A whole game as a device would send it, with a new key.
    pub async fn own_game(&self, player: Account) -> anyhow::Result<Value> {
        Ok(json!({
            "key": fastrand::u64(..).to_string(), "owner": self.get("/me", player).await?["id"],
            "opponent": "zen-calm", "side": "soldiers", "played_at": "2020-01-01T00:00:00Z",
            "moves": Vec::from_iter(random_game().moves().iter().map(ToString::to_string)),
        }))
    }

    pub fn id_of(&self, reply: Value) -> anyhow::Result<String> {
        Ok(reply["id"].as_str().context("the reply has no id")?.to_owned())
    }

    pub async fn get(&self, route: &str, sender: Account) -> anyhow::Result<Value> {
        self.client.get(&format!("/api/v1{route}"), &sender.cookie()).await?.json()
    }

    pub async fn post(&self, route: &str, sender: Account, body: Value) -> anyhow::Result<Value> {
        let reply = self
            .client
            .post(&format!("/api/v1{route}"), &sender.cookie(), body.to_string())
            .await?;
        Ok(serde_json::from_slice(reply.success().with_context(|| route.to_owned())?)
            .unwrap_or_default())
    }

    /// Sends a request that must succeed. A socket is read up to its first message.
    pub async fn send(
        &self,
        Request { method, path, cookie, body }: &Request,
    ) -> anyhow::Result<()> {
        if let Some(route) = path.strip_prefix("/api/v1").filter(|route| route.ends_with("/socket"))
        {
            return Ok(open_stream(&self.client, route, cookie)
                .await?
                .next()
                .await
                .context("it closed")?
                .map(drop)?);
        }
        let body = if body.is_null() { String::new() } else { body.to_string() };
        self.client.retry(method.clone(), path, cookie, body.into()).await?.success().map(drop)
    }

    /// The system adds a thread's time to its process's when the thread stops.
    pub async fn settled_cpu(&self) -> anyhow::Result<Duration> {
        sleep(Duration::from_millis(1)).await;
        self.meter.read()
    }
}
