//! A server of its own for each test, and the people who visit it.

mod class;
mod database;
mod push_service;
mod socket;
mod tournament;
mod visitor;

use std::{
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
    time::Duration,
};

use serde_json::{Value, json};
use sholo_guti_server::{Config, Pace, Server, Simulated, Staff, WallClock};
use tempfile::TempDir;

pub use self::{
    class::Class,
    database::{connect_to, new_database},
    push_service::{Browser, PushService},
    socket::Socket,
    tournament::Tournament,
    visitor::{Answer, Visitor},
};

pub const PASSWORD: &str = "sixteen pieces";
pub const SECOND: i64 = 1000;
const DAY: i64 = 24 * 3600 * SECOND;

/// 2026-12-25T10:00:00Z.
const START: i64 = 1_798_192_800_000;

/// Only a test that is failing waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Site {
    pub server: Server,
    pub config: Config,
    hand: Arc<AtomicI64>,
    pub folder: Arc<TempDir>,
}

impl Site {
    pub async fn new() -> Site {
        Site::with(|_| {}).await
    }

    /// A site that does nothing by itself, so that a test decides what happens when.
    pub async fn by_hand() -> Site {
        Site::with(|config| config.simulated = Some(Simulated::default())).await
    }

    pub async fn with(adjust: impl FnOnce(&mut Config)) -> Site {
        let (folder, hand) = (Arc::new(TempDir::new().unwrap()), Arc::new(AtomicI64::new(START)));
        let database = new_database(folder.path()).await;
        let mut config = Config {
            clock: WallClock::manual(hand.clone()),
            nats: std::env::var("GUTI_TEST_NATS").ok().map(|url| url.parse().unwrap()),
            rate_limits: false,
            zen_pace: Pace { think: Duration::from_millis(5), pause: Duration::ZERO },
            ..Config::new("127.0.0.1:0".to_owned(), database)
        };
        adjust(&mut config);
        Site { server: Server::start(config.clone()).await.unwrap(), config, hand, folder }
    }

    /// Stops, stays down for a while, and starts with `config`. Visitors follow it.
    pub async fn restart(self, down_ms: i64, visitors: &mut [&mut Visitor]) -> Site {
        let site = self.restart_after(down_ms, async {}).await;
        visitors.iter_mut().for_each(|visitor| visitor.address = site.server.address());
        site
    }

    /// The same, with work to do while it is down.
    pub async fn restart_after(self, down_ms: i64, work: impl Future<Output = ()>) -> Site {
        let Site { server, config, hand, folder } = self;
        server.stop().await;
        work.await;
        hand.fetch_add(down_ms, Ordering::SeqCst);
        Site { server: Server::start(config.clone()).await.unwrap(), config, hand, folder }
    }

    /// Time goes by while the server runs.
    pub async fn pass(&self, mut ms: i64) {
        while ms > 0 {
            let step = ms.min(2500);
            self.jump(step);
            self.keep_time().await;
            ms -= step;
        }
    }

    pub async fn keep_time(&self) {
        self.server.keep_time().await.unwrap();
    }

    /// The server runs for some days, and then clears away what has expired.
    pub async fn skip_days(&self, days: i64) {
        self.jump(days * DAY);
        self.keep_time().await;
        // Those days' heartbeats would take too long, so the gap is struck from the outage.
        self.run(&format!("UPDATE service_time SET outage_ms = outage_ms - {}", days * DAY)).await;
        self.jump_days(0).await;
    }

    /// The clock jumps, or the server is off, and then it clears away what has expired.
    pub async fn jump_days(&self, days: i64) {
        self.jump(days * DAY);
        self.keep_time().await;
        self.server.tidy().await.unwrap();
    }

    /// The clock moves, and the server is left to notice by itself.
    pub fn jump(&self, ms: i64) {
        self.hand.fetch_add(ms, Ordering::SeqCst);
    }

    /// One more node of this site, on the same clock.
    pub async fn another_node(&self) -> Site {
        let (mut config, hand, folder) =
            (self.config.clone(), self.hand.clone(), self.folder.clone());
        config.simulated =
            config.simulated.map(|_| Simulated { seed: rand::random(), ..Default::default() });
        Site { server: Server::start(config.clone()).await.unwrap(), config, hand, folder }
    }

    pub async fn health(&self) -> u16 {
        Answer::to(self.stranger().request(reqwest::Method::GET, "/healthz")).await.status
    }

    /// The same person, sent to this node.
    pub fn receive(&self, visitor: &Visitor) -> Visitor {
        let mut visitor = visitor.clone();
        visitor.address = self.server.address();
        visitor
    }

    pub fn stranger(&self) -> Visitor {
        Visitor::new(self.server.address())
    }

    pub async fn try_sign_up(&self, name: &str, password: &str) -> Answer {
        self.stranger().post("/accounts", json!({"name": name, "password": password})).await
    }

    pub async fn try_sign_in(&self, name: &str, password: &str) -> Answer {
        self.stranger().post("/sign-in", json!({"name": name, "password": password})).await
    }

    pub async fn sign_up(&self, name: &str) -> Visitor {
        self.stranger().signed_in_by(&self.try_sign_up(name, PASSWORD).await)
    }

    /// One more device of an account's.
    pub async fn sign_in(&self, name: &str) -> Visitor {
        self.stranger().signed_in_by(&self.try_sign_in(name, PASSWORD).await)
    }

    pub async fn guest(&self) -> Visitor {
        self.stranger().signed_in_by(&self.stranger().post("/guests", json!({})).await)
    }

    /// A new account with a rank.
    pub async fn staff(&self, name: &str, rank: Staff) -> Visitor {
        let account = self.sign_up(name).await;
        self.operator().await.appoint(name, Some(rank)).await.unwrap();
        account
    }

    /// The program of a new bot account.
    pub async fn bot(&self, name: &str) -> Visitor {
        let owner = self.sign_up(name).await;
        owner.post("/me/bot", json!({})).await.json(200);
        owner.program().await
    }

    /// Two new people in a game of 15 minutes.
    pub async fn pair(&self) -> Match {
        Match::between(&self.sign_up("mita").await, &self.sign_up("রবি").await, 15).await
    }
}

/// A game between two people.
pub struct Match {
    pub id: String,
    pub soldiers: Visitor,
    pub t3rminators: Visitor,
}

impl Match {
    pub async fn between(one: &Visitor, other: &Visitor, minutes: i64) -> Match {
        assert_eq!(one.seek(minutes).await, Value::Null);
        Match::of(&other.seek(minutes).await, one, other)
    }

    pub async fn by_invitation(host: &Visitor, friend: &Visitor) -> Match {
        Match::on(&host.invite(15).await, host, friend).await
    }

    /// Both say that they are ready for an invitation.
    pub async fn on(invitation: &str, host: &Visitor, friend: &Visitor) -> Match {
        host.ready(invitation).await.json(200);
        let id = friend.ready(invitation).await.json(200)["game"].take();
        Match::of(&host.game(id.as_str().unwrap()).await, host, friend)
    }

    pub fn of(game: &Value, one: &Visitor, other: &Visitor) -> Match {
        let mut sides = [one.clone(), other.clone()];
        sides.sort_by_key(|side| game["soldiers"]["name"] != side.name);
        let [soldiers, t3rminators] = sides;
        Match { id: game["id"].as_str().unwrap().to_owned(), soldiers, t3rminators }
    }

    pub async fn state(&self) -> Value {
        self.soldiers.game(&self.id).await
    }

    /// Plays moves with a space between, each by its side, and gives the game after the last.
    pub async fn play(&self, moves: &str) -> Value {
        let mut game = self.state().await;
        for path in moves.split(' ') {
            let turn = game["moves"].as_array().unwrap().len();
            let mover = [&self.soldiers, &self.t3rminators][turn % 2];
            game = mover.play(&self.id, turn, path).await.json(200);
        }
        game
    }

    /// The Soldiers win.
    pub async fn finish(&self) -> Value {
        self.play("b4-a5 d6-e5").await;
        self.t3rminators.resign(&self.id).await.json(200)
    }

    /// Both play so many turns, and then the other resigns.
    pub async fn won_after(&self, turns: usize, winner: &Visitor) -> Value {
        let recorded = recorded_games();
        let moves = recorded.iter().map(|game| game["moves"].as_str().unwrap().split(' '));
        let longest = moves.max_by_key(|moves| moves.clone().count()).unwrap();
        self.play(&longest.take(turns).collect::<Vec<_>>().join(" ")).await;
        let loser =
            if winner.name == self.soldiers.name { &self.t3rminators } else { &self.soldiers };
        loser.resign(&self.id).await.json(200)
    }

    /// The ratings now, the Soldiers' first.
    pub async fn ratings(&self) -> [Value; 2] {
        [self.soldiers.me().await["rating"].take(), self.t3rminators.me().await["rating"].take()]
    }
}

/// Asks until the answer is yes.
pub async fn eventually(holds: impl AsyncFn() -> bool) {
    let wait = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(PATIENCE, wait).await.expect("it never came true");
}

pub fn outcome(winner: Option<&str>, reason: &str) -> Value {
    json!({"winner": winner, "reason": reason})
}

pub fn outcome_by(cause: &str, winner: Option<&str>, reason: &str) -> Value {
    json!({"winner": winner, "reason": reason, "cause": cause})
}

/// The rules' whole games that begin at the usual start: each with `moves` and an `outcome`.
pub fn recorded_games() -> Vec<Value> {
    let lines = include_str!("../../../../rules/tests/vectors/games.jsonl").lines();
    let games = lines.map(|line| serde_json::from_str::<Value>(line).unwrap());
    games.filter(|game| game["start"] == sholo_guti_rules::Position::START.to_string()).collect()
}

/// The profile of an account that has played only people.
pub fn profile(name: &str, rating: i64, [wins, draws, losses]: [i64; 3]) -> Value {
    json!({
        "name": name, "rating": rating, "wins": wins, "draws": draws, "losses": losses,
        "guest": false, "face": null, "computer": false,
        "against_people": {"wins": wins, "draws": draws, "losses": losses},
        "against_computers": {"wins": 0, "draws": 0, "losses": 0},
    })
}
