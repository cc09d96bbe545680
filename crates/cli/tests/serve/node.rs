//! The binary as a child process, and requests to it.

use std::{
    io::{BufRead, BufReader, Lines},
    path::Path,
    process::{Child, ChildStdout, Command, ExitStatus, Stdio},
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

use reqwest::{Client, Method, RequestBuilder};
use serde_json::{Value, json};
use sholo_guti_server::http_client;

/// The binary, with `home` as its home and working folder and no variable of the tester's.
pub fn command(home: &Path) -> Command {
    command_through(&[], home)
}

/// The same, as the last argument of another program.
pub fn command_through(program: &[&str], home: &Path) -> Command {
    let words = [program, &[env!("CARGO_BIN_EXE_sholo-guti")]].concat();
    let mut command = Command::new(words[0]);
    command.env_clear().env("HOME", home).env("GUTI_LISTEN", "127.0.0.1:0").current_dir(home);
    command.args(&words[1..]);
    command
}

/// The one line with which a command fails.
pub fn refusal(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0), "{error}");
    assert_eq!(error.lines().count(), 1, "{error}");
    error
}

/// A running server. Dropping it is `kill -9`.
pub struct Node {
    process: Child,
    log: Arc<Mutex<String>>,
    printed: Lines<BufReader<ChildStdout>>,
    pub url: String,
    http: Client,
}

impl Node {
    /// Starts it, and waits for its address.
    pub fn start(command: &mut Command) -> Node {
        let mut node = Node::spawn(command);
        node.url = node.line().rsplit(' ').next().unwrap().to_owned();
        node
    }

    pub fn spawn(command: &mut Command) -> Node {
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (lines, log) = (BufReader::new(process.stderr.take().unwrap()).lines(), Arc::default());
        let kept: Arc<Mutex<String>> = Arc::clone(&log);
        thread::spawn(move || {
            lines.for_each(|line| *kept.lock().unwrap() += &(line.unwrap() + "\n"))
        });
        let http = http_client([]).build().unwrap();
        let printed = BufReader::new(process.stdout.take().unwrap()).lines();
        Node { process, log, printed, url: String::new(), http }
    }

    /// The next line that it prints.
    pub fn line(&mut self) -> String {
        self.printed.next().unwrap_or_else(|| panic!("it ended: {:?}", self.log.lock())).unwrap()
    }

    pub fn id(&self) -> u32 {
        self.process.id()
    }

    /// The whole log, once it holds `text`.
    pub async fn log_with(&self, text: &str) -> String {
        eventually(async || self.log.lock().unwrap().contains(text)).await;
        self.log.lock().unwrap().clone()
    }

    pub async fn health(&self) -> u16 {
        self.request(Method::GET, "/healthz").send().await.unwrap().status().as_u16()
    }

    /// The route of a new game, and its players' cookies, the Soldiers' first.
    pub async fn pair(&self) -> (String, [String; 2]) {
        let mut cookies = [self.sign_up("mita").await, self.sign_up("robi").await];
        self.post(&cookies[0], "/seeks", json!({})).await;
        let game = self.post(&cookies[1], "/seeks", json!({})).await["game"].take();
        if game["soldiers"]["name"] == "robi" {
            cookies.reverse();
        }
        (format!("/games/{}", game["id"].as_str().unwrap()), cookies)
    }

    /// The answer's status.
    pub async fn play(&self, cookie: &str, game: &str, turn: usize, path: &str) -> u16 {
        let request = self.request(Method::POST, &format!("/api/v1{game}/moves"));
        let request = request.header("cookie", cookie).json(&json!({"turn": turn, "move": path}));
        request.send().await.unwrap().status().as_u16()
    }

    pub fn signal(&self, signal: &str) {
        let kill = format!("kill -s {signal} {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn stop_with(self, signal: &str) -> ExitStatus {
        self.signal(signal);
        self.wait()
    }

    pub fn wait(mut self) -> ExitStatus {
        self.process.wait().unwrap()
    }

    pub fn stop_and_read_the_rest(mut self) -> String {
        self.signal("TERM");
        self.printed.by_ref().map(|line| line.unwrap() + "\n").collect()
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.http.request(method, format!("{}{path}", self.url))
    }

    /// The new account's cookie.
    pub async fn sign_up(&self, name: &str) -> String {
        let account = json!({"name": name, "password": "sixteen pieces"});
        let answer = self.request(Method::POST, "/api/v1/accounts").json(&account).send().await;
        let headers = answer.unwrap().error_for_status().unwrap().headers().clone();
        headers["set-cookie"].to_str().unwrap().split(';').next().unwrap().to_owned()
    }

    pub async fn get(&self, cookie: &str, route: &str) -> Value {
        answer(self.request(Method::GET, &format!("/api/v1{route}")).header("cookie", cookie)).await
    }

    pub async fn post(&self, cookie: &str, route: &str, body: Value) -> Value {
        let request = self.request(Method::POST, &format!("/api/v1{route}"));
        answer(request.header("cookie", cookie).json(&body)).await
    }
}

pub async fn eventually(holds: impl AsyncFn() -> bool) {
    let wait = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), wait).await.expect("it never came true");
}

async fn answer(request: RequestBuilder) -> Value {
    request.send().await.unwrap().error_for_status().unwrap().json().await.unwrap()
}

impl Drop for Node {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
