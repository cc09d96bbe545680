//! The binary as a child process, and requests to it.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, ExitStatus, Stdio},
};

use reqwest::{Client, Method, RequestBuilder};
use serde_json::{Value, json};

/// The binary, with `home` as its home and working folder and no variable of the tester's.
pub fn command(home: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sholo-guti"));
    command.env_clear().env("HOME", home).env("GUTI_LISTEN", "127.0.0.1:0").current_dir(home);
    command
}

/// A running server. Dropping it is `kill -9`.
pub struct Node {
    process: Child,
    pub url: String,
    http: Client,
}

impl Node {
    pub fn start(command: &mut Command) -> Node {
        let process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let http = Client::builder().no_proxy().build().unwrap();
        let mut node = Node { process, url: String::new(), http };
        let mut line = String::new();
        BufReader::new(node.process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        node.url = line[line.find("http://").expect("no address was printed")..].trim().to_owned();
        node
    }

    pub fn stop_with(mut self, signal: &str) -> ExitStatus {
        let kill = format!("kill -s {signal} {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self.process.wait().unwrap()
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

async fn answer(request: RequestBuilder) -> Value {
    request.send().await.unwrap().error_for_status().unwrap().json().await.unwrap()
}

impl Drop for Node {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
