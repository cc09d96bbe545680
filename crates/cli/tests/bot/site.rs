//! A site with a bot account and a person, and a bot as a child process.

use std::{
    env,
    fs::{self, File},
    path::PathBuf,
    process::{Child, Command, ExitStatus},
    time::Duration,
};

use reqwest::Method;
use serde_json::{Value, json};
use sholo_guti_rules::Position;
use tempfile::TempDir;

use crate::node::{Node, command, eventually};

pub const BINARY: &str = env!("CARGO_BIN_EXE_sholo-guti");
pub const ZEN: &[&str] = &[BINARY, "ugi"];
pub const CUED: &[&str] = &[concat!(env!("CARGO_MANIFEST_DIR"), "/tests/bot/engine.sh"), BINARY];

pub struct Site {
    pub node: Node,
    pub home: TempDir,
    /// The cookies of the person, `mita`, and of the bot account, `robo`.
    pub person: String,
    pub owner: String,
    pub token: String,
}

/// A running bot. Dropping it is `kill -9`.
pub struct Bot {
    process: Child,
    log: PathBuf,
}

impl Site {
    pub async fn start() -> Site {
        let home = TempDir::new().unwrap();
        let node = Node::start(&mut command(home.path()));
        let (person, owner) = (node.sign_up("mita").await, node.sign_up("robo").await);
        node.post(&owner, "/me/bot", json!({})).await;
        let token = make_token(&node, &owner).await;
        let site = Site { node, home, person, owner, token };
        site.cue(&[]);
        site
    }

    /// Stops the server with a signal, and starts it at the same address once `meanwhile` is done.
    pub async fn restart(self, signal: &str, meanwhile: impl Future) -> Site {
        let address = self.node.url.replace("http://", "");
        self.node.stop_with(signal);
        meanwhile.await;
        Site { node: Node::start(command(self.home.path()).env("GUTI_LISTEN", address)), ..self }
    }

    pub fn bot_command(&self, server: &str, flags: &[&str], engine: &[&str]) -> Command {
        let mut bot = command(self.home.path());
        bot.env("PATH", env::var_os("PATH").unwrap()).env("GUTI_TOKEN", &self.token);
        bot.args(["bot", "--server", server, "--movetime", "20"])
            .args(flags)
            .arg("--")
            .args(engine);
        bot
    }

    pub async fn start_bot(&self, engine: &[&str]) -> Bot {
        let bot = self.spawn(&mut self.bot_command(&self.node.url, &[], engine));
        bot.log_with("is online").await;
        bot
    }

    pub fn spawn(&self, command: &mut Command) -> Bot {
        let log = self.home.path().join("bot.log");
        let file = File::create(&log).unwrap();
        Bot {
            process: command.stdout(file.try_clone().unwrap()).stderr(file).spawn().unwrap(),
            log,
        }
    }

    /// Says what the cued engine does at each of its next searches.
    pub fn cue(&self, cues: &[&str]) {
        fs::write(self.home.path().join("cues"), cues.join("\n")).unwrap();
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.home.path().join(file)).unwrap()
    }

    /// Challenges the bot, and returns the invitation's route.
    pub async fn challenge(&self, cookie: &str) -> String {
        let challenge = self.node.post(cookie, "/invitations", json!({"to": "robo"})).await;
        format!("/invitations/{}", challenge["id"].as_str().unwrap())
    }

    /// Waits on a challenge's page, and returns the route of its game.
    pub async fn wait_on(&self, cookie: &str, challenge: &str) -> String {
        for _ in 0..120 {
            let invitation = self.node.post(cookie, &format!("{challenge}/ready"), json!({})).await;
            if let Some(id) = invitation["game"].as_str() {
                return format!("/games/{id}");
            }
            // The rate limit allows two a second.
            tokio::time::sleep(Duration::from_millis(500)).await;
        }
        panic!("the challenge was never accepted");
    }

    pub async fn start_game(&self) -> String {
        self.wait_on(&self.person, &self.challenge(&self.person).await).await
    }

    /// Plays the person's side until the bot has made so many more moves, or the game is over.
    /// Returns the game.
    pub async fn play(&self, route: &str, answers: usize) -> Value {
        let mut game = self.persons_turn(route).await;
        for _ in 0..answers {
            if game["outcome"].is_null() {
                self.make_move(route, &game).await;
                game = self.persons_turn(route).await;
            }
        }
        game
    }

    pub async fn make_move(&self, route: &str, game: &Value) {
        let position: Position = game["position"].as_str().unwrap().parse().unwrap();
        let path = position.legal_moves()[0].to_string();
        assert_eq!(self.node.play(&self.person, route, turn(game), &path).await, 200);
    }

    async fn persons_turn(&self, route: &str) -> Value {
        eventually(async || {
            let game = self.node.get("", route).await;
            let side = ["soldiers", "t3rminators"][turn(&game) % 2];
            game[side]["name"] == "mita" || !game["outcome"].is_null()
        })
        .await;
        self.node.get("", route).await
    }

    pub async fn resign(&self, cookie: &str, game: &str) {
        self.node.post(cookie, &format!("{game}/resign"), json!({})).await;
    }

    pub async fn is_bot_listed(&self) -> bool {
        self.node.get("", "/bots").await["players"][0]["name"] == "robo"
    }

    pub async fn revoke_token(&self) {
        let tokens = self.node.get(&self.owner, "/me/tokens").await;
        let id = tokens["tokens"][0]["id"].to_string();
        let path = format!("/api/v1/me/tokens/{}", id.trim_matches('"'));
        let request = self.node.request(Method::DELETE, &path).header("cookie", &self.owner);
        request.send().await.unwrap().error_for_status().unwrap();
    }
}

pub async fn make_token(node: &Node, cookie: &str) -> String {
    let made = node.post(cookie, "/me/tokens", json!({"name": "test"})).await;
    made["token"].as_str().unwrap().to_owned()
}

pub fn turn(game: &Value) -> usize {
    game["moves"].as_array().unwrap().len()
}

/// Returns whether there was such a process.
pub fn signal(signal: &str, process: &str) -> bool {
    let kill = format!("kill -s {signal} {process}");
    Command::new("sh").args(["-c", &kill]).output().unwrap().status.success()
}

impl Bot {
    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// The whole log, once it holds `text`.
    pub async fn log_with(&self, text: &str) -> String {
        eventually(async || self.log().contains(text)).await;
        self.log()
    }

    pub fn signal(&self, name: &str) {
        assert!(signal(name, &self.process.id().to_string()));
    }

    pub async fn stop_with(&mut self, signal: &str) -> ExitStatus {
        self.signal(signal);
        self.exit().await
    }

    pub async fn exit(&mut self) -> ExitStatus {
        let process = std::cell::RefCell::new(&mut self.process);
        eventually(async || process.borrow_mut().try_wait().unwrap().is_some()).await;
        self.process.wait().unwrap()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
        if std::thread::panicking() {
            eprintln!("The bot's log:\n{}", self.log());
        }
    }
}
