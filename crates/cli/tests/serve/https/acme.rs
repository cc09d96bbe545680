//! Ordering and renewing certificates at pebble, a real ACME server.

use std::{env, path::Path, time::Duration};

use sholo_guti_server::http_client;
use tempfile::TempDir;

use super::{
    pebble::{Pebble, redirect_url},
    write_certificate,
};
use crate::node::{Node, command, eventually};

/// So long that no test lasts until a third of it is left.
const TEN_MINUTES: u32 = 600;

fn retry_certificate(home: &Path) -> String {
    String::from_utf8(command(home).arg("retry-certificate").output().unwrap().stdout).unwrap()
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs pebble"]
async fn it_gets_a_certificate_keeps_it_across_a_restart_and_renews_it() {
    let (home, pebble) = (TempDir::new().unwrap(), Pebble::start(20).await);
    let node = pebble.serve(&mut pebble.client(home.path())).await;
    let first = pebble.certificate_of(&node).await;
    drop(node);
    let node = pebble.serve(&mut pebble.client(home.path())).await;
    let log = node.log_with("is valid until").await;
    assert!(!log.split("is valid until").next().unwrap().contains("asking"), "{log}");
    eventually(async || pebble.certificate_of(&node).await != first).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs pebble"]
async fn a_name_that_does_not_lead_here_is_said_so_and_tried_again_when_the_host_says() {
    let (home, pebble) = (TempDir::new().unwrap(), Pebble::start(TEN_MINUTES).await);
    pebble.lead_nowhere();
    let node = Node::spawn(&mut pebble.client(home.path()));
    let log = node.log_with("localhost does not point to this machine, or a firewall").await;
    let page = http_client([]).build().unwrap().get(redirect_url(&node).await).send().await;
    assert!(page.unwrap().text().await.unwrap().contains("no certificate yet"));
    assert!(log.contains("tries again in 2 minutes"), "{log}");

    let others_home = TempDir::new().unwrap();
    write_certificate(others_home.path());
    let own_files = ["--certificate", "own.pem", "--certificate-key", "own.key"];
    let _other = pebble.serve(pebble.client(others_home.path()).args(own_files)).await;
    assert!(retry_certificate(home.path()).contains("orders a certificate now"));
    node.log_with("localhost points to another server").await;

    drop(node);
    let mut node = pebble.spawn(&mut pebble.client(home.path())).await;
    node.log_with("localhost points to another server").await;
    assert_eq!(pebble.orders().len(), 2);
    retry_certificate(home.path());
    assert!(node.line().contains("ready at https://"));
    assert!(retry_certificate(home.path()).starts_with("No order"));
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs pebble and libfaketime"]
async fn retry_after_outlasts_restarts_and_a_clock_that_jumps_past_it() {
    let (home, pebble) = (TempDir::new().unwrap(), Pebble::start(TEN_MINUTES).await);
    pebble.front.lock().unwrap().retry_after = Some("122400");
    for clock in ["+0", "+0", "+40d", "-40d"] {
        let mut serve = pebble.client(home.path());
        serve.env("LD_PRELOAD", "/usr/$LIB/faketime/libfaketimeMT.so.1").env("FAKETIME", clock);
        let node = pebble.spawn(serve.env("FAKETIME_DONT_FAKE_MONOTONIC", "1")).await;
        let log = node.log_with("too many attempts").await;
        assert!(log.contains("tries again in 34 hours") && !log.contains("LD_PRELOAD"), "{log}");
    }
    assert_eq!(pebble.orders().len(), 1);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs pebble"]
async fn it_renews_early_when_the_authority_asks_and_names_what_it_replaces() {
    let (home, pebble) = (TempDir::new().unwrap(), Pebble::start(TEN_MINUTES).await);
    pebble.front.lock().unwrap().window = Some(["2020-01-01T00:00:00Z", "2020-01-02T00:00:00Z"]);
    let node = pebble.serve(&mut pebble.client(home.path())).await;
    let first = pebble.certificate_of(&node).await;
    eventually(async || pebble.certificate_of(&node).await != first).await;
    let front = pebble.front.lock().unwrap();
    assert!(front.orders[0]["replaces"].is_null());
    assert_eq!(front.orders[1]["replaces"], front.asked_about[0]);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs pebble"]
async fn a_clock_that_is_ahead_of_the_authoritys_renews_nothing() {
    let (home, pebble) = (TempDir::new().unwrap(), Pebble::start(2).await);
    pebble.front.lock().unwrap().behind = Duration::from_hours(100);
    let node = pebble.serve(&mut pebble.client(home.path())).await;
    node.log_with("due for renewal in 100 hours").await;
    assert_eq!(pebble.orders().len(), 1);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs pebble"]
async fn a_certificate_that_has_expired_is_renewed_whatever_is_left_of_its_rest() {
    let (home, pebble) = (TempDir::new().unwrap(), Pebble::start(5).await);
    let database = format!("sqlite://{}/site.db", home.path().display());
    drop(pebble.serve(pebble.client(home.path()).args(["--database", &database])).await);
    sqlx::any::install_default_drivers();
    let mut db = <sqlx::AnyConnection as sqlx::Connection>::connect(&database).await.unwrap();
    let rest = "UPDATE certificates SET next_order = next_order + 36000000, attempts = 0";
    sqlx::raw_sql(rest).execute(&mut db).await.unwrap();
    tokio::time::sleep(Duration::from_secs(6)).await;
    let before = pebble.orders().len();
    let _node = pebble.spawn(pebble.client(home.path()).args(["--database", &database])).await;
    eventually(async || pebble.orders().len() > before).await;
}

async fn new_database() -> String {
    let (server, name) =
        (env::var("GUTI_TEST_POSTGRES").unwrap(), format!("test_{:x}", rand::random::<u64>()));
    sqlx::any::install_default_drivers();
    let mut db = <sqlx::AnyConnection as sqlx::Connection>::connect(&server).await.unwrap();
    sqlx::raw_sql(sqlx::AssertSqlSafe(format!("CREATE DATABASE {name}")))
        .execute(&mut db)
        .await
        .unwrap();
    format!("{}/{name}", server.rsplit_once('/').unwrap().0)
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs pebble and scripts/with-services"]
async fn two_nodes_share_each_certificate_and_each_wait_though_the_authority_reaches_only_one() {
    let (home, database) = (TempDir::new().unwrap(), new_database().await);
    let pebble = Pebble::start(20).await;
    let node = || {
        let mut serve = pebble.client(home.path());
        serve.args(["--database", &database, "--nats", &env::var("GUTI_TEST_NATS").unwrap()]);
        serve
    };
    let first = pebble.serve(&mut node()).await;
    let second = Node::start(&mut node());
    let issued = pebble.certificate_of(&first).await;
    eventually(async || {
        let now = pebble.certificate_of(&first).await;
        now != issued && now == pebble.certificate_of(&second).await
    })
    .await;

    pebble.front.lock().unwrap().retry_after = Some("122400");
    let before = pebble.orders().len();
    for node in [&first, &second] {
        node.log_with("tries again in 34 hours").await;
    }
    assert_eq!(pebble.orders().len(), before + 1);
}
