//! Nodes behind a real PgBouncer, set up as the docs say.

use std::{
    fs,
    net::{TcpListener, TcpStream},
    process::{Child, Command, Stdio},
};

use serde_json::json;
use sholo_guti_load::Services;

use crate::{
    cluster::node_of,
    node::{Node, eventually, refusal},
};

/// A running PgBouncer, which is killed when this is dropped.
struct PgBouncer {
    process: Child,
    url: String,
}

impl PgBouncer {
    async fn start(services: &Services, settings: &str) -> PgBouncer {
        let home = services.folder.path().join("postgres");
        let read = |file| fs::read_to_string(home.join(file)).unwrap().trim().to_owned();
        let (server, password) = (read("port"), read("password"));
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        fs::write(home.join("users"), format!("\"guti\" \"{password}\"\n")).unwrap();
        let ini = format!(
            "[databases]\n* = host=127.0.0.1 port={server}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n\
             listen_port = {port}\nunix_socket_dir =\nauth_type = scram-sha-256\nauth_file = users\n\
             {settings}"
        );
        fs::write(home.join("pgbouncer.ini"), ini).unwrap();
        // It refuses to run as root.
        let run = r#"PATH=$PATH:/usr/sbin; [ "$(id -u)" = 0 ] && set -- --user postgres
            exec pgbouncer "$@" pgbouncer.ini"#;
        let mut command = Command::new("sh");
        let process = command.args(["-c", run]).current_dir(home).stderr(Stdio::null()).spawn();
        let url = services.postgres.replace(&format!(":{server}/"), &format!(":{port}/"));
        let bouncer = PgBouncer { process: process.unwrap(), url };
        eventually(async || TcpStream::connect(("127.0.0.1", port)).is_ok()).await;
        bouncer
    }
}

impl Drop for PgBouncer {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[tokio::test]
#[ignore = "needs scripts/with-services"]
async fn nodes_play_through_pgbouncer_with_the_documented_settings_and_name_a_missing_one() {
    let services = Services::new().unwrap();
    let plain = PgBouncer::start(&services, "").await;
    let error = refusal(node_of(&services, &[]).env("GUTI_DATABASE", &plain.url));
    assert!(error.contains("`ignore_startup_parameters = extra_float_digits`"), "{error}");

    let docs = include_str!("../../../../docs/scaling.md");
    let settings = docs.split_once("[pgbouncer]\n").unwrap().1.split_once("```").unwrap().0;
    let bouncer = PgBouncer::start(&services, settings).await;
    let start = || Node::start(node_of(&services, &[]).env("GUTI_DATABASE", &bouncer.url));
    let (first, second) = (start(), start());
    let (game, cookies) = first.pair().await;
    assert_eq!(first.play(&cookies[0], &game, 0, "b4-a5").await, 200);
    // The next node is given the sessions of the one that was killed.
    drop(first);
    assert_eq!(start().play(&cookies[1], &game, 1, "d6-e5").await, 200);
    second.post(&cookies[1], &format!("{game}/resign"), json!({})).await;
    assert_eq!(second.get(&cookies[0], "/me").await["rating"], 1006);
}
