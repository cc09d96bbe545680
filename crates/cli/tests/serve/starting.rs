//! Settings, and starts that must be refused.

use std::{fs, net::TcpListener};

use reqwest::Method;
use tempfile::TempDir;

use crate::node::{Node, command, refusal};

#[tokio::test]
async fn with_no_arguments_it_serves_the_site_from_a_file_in_the_data_folder() {
    let home = TempDir::new().unwrap();
    let node = Node::start(&mut command(home.path()));
    let page = node.request(Method::GET, "/").send().await.unwrap().text().await.unwrap();
    assert!(page.contains("<html"));
    assert_eq!(node.request(Method::GET, "/healthz").send().await.unwrap().status(), 200);
    let data =
        if cfg!(target_os = "macos") { "Library/Application Support" } else { ".local/share" };
    assert!(home.path().join(data).join("sholo-guti/sholo-guti.db").is_file());
}

#[tokio::test]
async fn every_flag_is_also_a_variable() {
    let home = TempDir::new().unwrap();
    let (mut flags, mut variables) = (command(home.path()), command(home.path()));
    flags.env("GUTI_LISTEN", "overridden").args(["serve", "--listen", "127.0.0.1:0"]);
    flags.args(["--database", "sqlite://flags.db", "--public-url", "https://guti.example"]);
    flags.arg("--no-rate-limits");
    variables.env("GUTI_DATABASE", "sqlite://variables.db").env("GUTI_NO_RATE_LIMITS", "1");
    variables.env("GUTI_PUBLIC_URL", "https://guti.example");
    for (mut command, file) in [(flags, "flags.db"), (variables, "variables.db")] {
        let node = Node::start(&mut command);
        assert!(home.path().join(file).is_file());
        for (origin, status) in [("https://guti.example", 204), (&node.url, 403)] {
            let request = node.request(Method::POST, "/api/v1/sign-out").header("origin", origin);
            assert_eq!(request.send().await.unwrap().status(), status);
        }
    }
}

#[tokio::test]
async fn notifications_are_on_unless_the_operator_turns_them_off() {
    let home = TempDir::new().unwrap();
    for (value, is_on) in [("false", true), ("true", false)] {
        let node = Node::start(command(home.path()).env("GUTI_NO_PUSH", value));
        assert_eq!(node.get("", "/push").await["key"].is_string(), is_on);
    }
}

#[test]
fn the_servers_variables_do_not_disturb_other_commands() {
    let home = TempDir::new().unwrap();
    let output = command(home.path()).env("GUTI_DATABASE", "?").args(["perft", "1"]).output();
    assert_eq!(output.unwrap().stdout, b"9\n");
}

#[test]
fn a_port_in_use_ends_the_start_before_the_database_is_touched() {
    let home = TempDir::new().unwrap();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let error =
        refusal(command(home.path()).args(["--listen", &address, "--database", "sqlite://a.db"]));
    assert!(
        error.starts_with(&format!("error: cannot listen on {address}: Address already in use"))
    );
    assert!(!home.path().join("a.db").exists());
}

#[test]
fn a_bad_setting_ends_the_start_with_its_cause() {
    let home = TempDir::new().unwrap();
    let notes = "These are somebody's notes, and no database at all.\n".repeat(20);
    fs::write(home.path().join("notes.txt"), &notes).unwrap();
    for (flag, value, cause) in [
        (
            "--database",
            "sqlite://notes.txt",
            "cannot open the database notes.txt: file is not a database",
        ),
        (
            "--database",
            "sqlite://missing/a.db",
            "cannot open the database missing/a.db: its folder does not exist",
        ),
        ("--database", "sqlite://.", "cannot open the database .: it is a folder"),
        ("--database", "sqlite://:memory:", "must be a file"),
        ("--database", "postgres://guti:1/secret@localhost/guti", "with %-escapes"),
        ("--database", "postgres://guti:secret@localhost:port/guti", "give the database as"),
        ("--nats", "nats://guti:secret@localhost", "needs --database postgres://"),
        ("--nats", "nats://guti:1/secret@localhost", "give NATS as"),
        ("--trusted-proxy", "nginx", "nginx"),
        ("--max-connections", "0", "a number above 0"),
        ("--log-format", "xml", "text or json"),
        ("--database", "sqlite://a.db?cache=shared", "takes no options"),
        ("--database", "a.db", "sqlite://PATH"),
        ("--public-url", "guti.example", "https://example.org"),
        ("--public-url", "https://guti.example/play", "no path"),
        ("--listen", "8080", "cannot listen on 8080: invalid socket address"),
    ] {
        let error = refusal(command(home.path()).args([flag, value]));
        assert!(error.contains(cause) && !error.contains("secret"), "{error}");
    }
    assert_eq!(fs::read_to_string(home.path().join("notes.txt")).unwrap(), notes);
}
