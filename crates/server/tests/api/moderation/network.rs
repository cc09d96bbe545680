//! The choice between this computer and a classroom, on a machine whose addresses are made up.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex},
};

use reqwest::Method;
use serde_json::{Value, json};
use sholo_guti_server::{Interface, NetworkSettings, Reach, Staff};
use tempfile::TempDir;

use crate::harness::{Answer, Site};

const ROUTE: &str = "/moderation/network";

type Addresses = Arc<Mutex<Vec<(&'static str, &'static str)>>>;

async fn laptop(reach: Reach, file: Option<PathBuf>) -> (Site, Addresses) {
    let all = Arc::new(Mutex::new(vec![("VirtualBox", "192.168.56.1"), ("Wi-Fi", "172.20.10.2")]));
    let read = Arc::clone(&all);
    let interfaces = Arc::new(move || {
        let all = read.lock().unwrap();
        all.iter().map(|(name, address)| Interface::new(name, address.parse().unwrap())).collect()
    });
    (Site::with(|config| config.network = NetworkSettings { reach, file, interfaces }).await, all)
}

async fn given(site: &Site) -> Value {
    site.stranger().get("/site").await.json(200)["local_address"].take()
}

#[tokio::test]
async fn the_address_given_is_the_wi_fis_or_the_picked_networks_as_it_is_now() {
    let (site, addresses) = laptop(Reach::Chosen, None).await;
    let boss = site.staff("boss", Staff::Operator).await;
    assert_eq!(boss.get(ROUTE).await.json(200)["classroom"], Value::Null);
    assert_eq!(given(&site).await, Value::Null);
    boss.put(ROUTE, json!({"classroom": true})).await.json(200);
    assert_eq!(given(&site).await, "172.20.10.2");
    addresses.lock().unwrap().pop();
    assert_eq!(given(&site).await, Value::Null);

    addresses.lock().unwrap().extend([("Ethernet", "10.0.0.7"), ("Wi-Fi", "192.168.1.9")]);
    assert_eq!(given(&site).await, "192.168.1.9");
    boss.put(ROUTE, json!({"address": "10.0.0.8"})).await.is_problem(422, "invalid-body");
    assert_eq!(
        boss.put(ROUTE, json!({"address": "10.0.0.7"})).await.json(200)["address"],
        "10.0.0.7"
    );
    addresses.lock().unwrap()[1].1 = "10.0.0.44";
    assert_eq!(given(&site).await, "10.0.0.44");
    addresses.lock().unwrap().remove(1);
    assert_eq!(given(&site).await, "192.168.1.9");

    boss.put(ROUTE, json!({"classroom": false})).await.json(200);
    assert_eq!(given(&site).await, Value::Null);
}

#[tokio::test]
async fn going_back_to_this_computer_closes_the_sockets_of_other_devices_alone() {
    let site = Site::with(|config| config.network.reach = Reach::Chosen).await;
    let boss = site.staff("boss", Staff::Operator).await;
    let mut phone = site.guest().await;
    boss.put(ROUTE, json!({"classroom": true})).await.json(200);
    // The machine's own address stands for a phone's. A machine on no network has none.
    let Value::String(address) = given(&site).await else { return };
    phone.address.set_ip(address.parse().unwrap());
    let (mut own, phones) = (boss.open_page().await, phone.open_page().await);
    boss.put(ROUTE, json!({"classroom": false})).await.json(200);
    assert_eq!(phones.closed().await, Some(1012));
    boss.seek(15).await;
    own.next("me").await;
}

#[tokio::test]
async fn it_is_chosen_only_at_the_machine_itself_and_where_no_flag_has_decided() {
    let open = json!({"classroom": true});
    let (site, _) = laptop(Reach::Chosen, None).await;
    let request = site.staff("boss", Staff::Operator).await.api(Method::PUT, ROUTE).json(&open);
    let passed_on = Answer::to(request.header("x-forwarded-for", "198.51.100.7")).await;
    passed_on.is_problem(403, "not-this-computer");
    assert_eq!(given(&site).await, Value::Null);

    let (site, _) = laptop(Reach::Listen, None).await;
    let boss = site.staff("boss", Staff::Operator).await;
    boss.put(ROUTE, open).await.is_problem(422, "invalid-body");
    assert_eq!(boss.get(ROUTE).await.json(200)["set_by_flags"], true);
    assert_eq!(given(&site).await, Value::Null);
}

#[tokio::test]
async fn a_choice_that_cannot_be_remembered_is_undone_and_says_why() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("file"), "").unwrap();
    let (site, _) = laptop(Reach::Chosen, Some(folder.path().join("file/network.json"))).await;
    let boss = site.staff("boss", Staff::Operator).await;
    let refused = boss.put(ROUTE, json!({"classroom": true})).await.json(503);
    assert!(refused["detail"].as_str().unwrap().contains("network.json"));
    assert!(site.server.reachability().await.bound.ip().is_loopback());
    assert_eq!(given(&site).await, Value::Null);
}
