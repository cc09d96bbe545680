//! The link that a start prints, and the choice that the machine remembers.

use std::{fs, path::Path, process::Command};

use reqwest::Method;
use serde_json::{Value, json};
use sholo_guti_server::http_client;
use tempfile::TempDir;

use crate::node::{Node, command, eventually, refusal};

/// With no flag that decides who can reach it.
fn undecided(home: &Path) -> Command {
    let mut command = command(home);
    command.env_remove("GUTI_LISTEN").env("GUTI_PORT", "0");
    command
}

fn secret_of(node: &mut Node) -> String {
    let start = format!("{}/set-up#", node.url);
    std::iter::repeat_with(|| node.line())
        .find_map(|line| Some(line.strip_prefix(&start)?.to_owned()))
        .unwrap()
}

async fn send(node: &Node, method: Method, route: &str, cookie: &str, body: Value) -> u16 {
    let request = node.request(method, &format!("/api/v1{route}")).header("cookie", cookie);
    request.json(&body).send().await.unwrap().status().as_u16()
}

#[tokio::test]
async fn each_start_prints_a_new_link_that_is_in_no_log_and_no_file_until_there_is_an_operator() {
    let home = TempDir::new().unwrap();
    let earlier = secret_of(&mut Node::start(&mut command(home.path())));
    let flags = ["--log-level", "debug", "--database", "sqlite://site.db"];
    let first = secret_of(&mut Node::start(command(home.path()).args(flags)));
    let mut node = Node::start(command(home.path()).args(flags));
    let (secret, mita) = (secret_of(&mut node), node.sign_up("mita").await);
    for (secret, status) in [(&earlier, 403), (&first, 403), (&secret, 204), (&secret, 403)] {
        let link = json!({"secret": secret});
        assert_eq!(send(&node, Method::POST, "/set-up", &mita, link).await, status);
    }
    assert!(!node.log_with("status=204").await.contains(&secret));
    for file in ["site.db", "site.db-wal"] {
        let stored = fs::read(home.path().join(file)).unwrap();
        assert!(!String::from_utf8_lossy(&stored).contains(&secret));
    }
    drop(node);
    assert_eq!(Node::start(command(home.path()).args(flags)).stop_and_read_the_rest(), "");
}

#[tokio::test]
async fn output_that_goes_to_a_log_gets_the_command_in_place_of_the_link() {
    use std::os::unix::fs::MetadataExt;

    for is_journal in [false, true] {
        let home = TempDir::new().unwrap();
        let (path, mut serve) = (home.path().join("output"), command(home.path()));
        let output = fs::File::create(&path).unwrap();
        if is_journal {
            let file = output.metadata().unwrap();
            serve.env("JOURNAL_STREAM", format!("{}:{}", file.dev(), file.ino()));
            serve.stderr(std::process::Stdio::null());
        } else {
            serve.stderr(output.try_clone().unwrap());
        }
        let mut server = serve.stdout(output).spawn().unwrap();
        eventually(async || fs::read_to_string(&path).unwrap().contains("no operator")).await;
        server.kill().and_then(|()| server.wait()).unwrap();
        let output = fs::read_to_string(&path).unwrap();
        assert!(output.contains("players role NAME") && !output.contains("set-up#"), "{output}");
    }
}

#[tokio::test]
async fn a_classroom_opens_at_once_and_the_next_morning_unless_a_flag_says_otherwise() {
    let home = TempDir::new().unwrap();
    let mut node = Node::start(&mut undecided(home.path()));
    let (secret, mita) = (secret_of(&mut node), node.sign_up("mita").await);
    send(&node, Method::POST, "/set-up", &mita, json!({"secret": secret})).await;
    let choose = async |classroom: bool| {
        let choice = json!({"classroom": classroom});
        assert_eq!(send(&node, Method::PUT, "/moderation/network", &mita, choice).await, 200);
    };
    choose(true).await;
    let address = node.get("", "/site").await["local_address"].take();
    if let Some(address) = address.as_str() {
        // The phone keeps its connection, which must end too.
        let (phone, url) =
            (http_client([]).build().unwrap(), node.url.replace("127.0.0.1", address));
        let opens = async || phone.get(format!("{url}/healthz")).send().await.is_ok();
        assert!(opens().await);
        choose(false).await;
        eventually(async || !opens().await).await;
        choose(true).await;
        assert!(opens().await);
    }
    assert!(node.stop_with("TERM").success());

    let is_classroom = async |command: &mut Command| {
        Node::start(command).get(&mita, "/moderation/network").await["classroom"].take()
    };
    assert_eq!(is_classroom(&mut undecided(home.path())).await, true);
    assert_eq!(is_classroom(&mut command(home.path())).await, false);
    assert_eq!(is_classroom(undecided(home.path()).args(["--trusted-proxy", "::1"])).await, false);

    let other = TempDir::new().unwrap();
    let backup = other.path().join("copy");
    assert!(command(home.path()).arg("backup").arg(&backup).output().unwrap().status.success());
    assert!(command(other.path()).arg("restore").arg(&backup).output().unwrap().status.success());
    assert_eq!(is_classroom(&mut undecided(other.path())).await, Value::Null);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_damaged_answer_keeps_the_site_to_this_computer_and_is_named() {
    let home = TempDir::new().unwrap();
    let folder = home.path().join(".local/share/sholo-guti");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("network.json"), "{\"classroom\":tr").unwrap();
    let node = Node::start(&mut undecided(home.path()));
    assert!(node.url.starts_with("http://127.0.0.1:"));
    node.log_with("network.json cannot be read").await;
}

#[test]
fn a_port_is_a_number() {
    let home = TempDir::new().unwrap();
    assert!(
        refusal(undecided(home.path()).args(["--port", "http"])).contains("--port is a number")
    );
}
