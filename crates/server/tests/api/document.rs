//! The OpenAPI document and the server agree. `scripts/check-api` looks for more such cases.

use reqwest::Method;
use serde_json::{Value, json};
use sholo_guti_server::Staff;

use crate::harness::{Answer, Site};

fn document() -> Value {
    serde_json::from_str(sholo_guti_server::openapi()).unwrap()
}

#[test]
fn every_route_describes_the_refusals_that_come_before_its_handler() {
    let document = document();
    for (path, operations) in document["paths"].as_object().unwrap() {
        for (method, operation) in operations.as_object().unwrap() {
            let described = |status: &str| {
                let response = &operation["responses"][status];
                let shared = response["$ref"].as_str().map(|to| document.pointer(&to[1..]));
                shared.map_or(response, Option::unwrap)
            };
            let is_problem =
                |status| described(status)["content"]["application/problem+json"].is_object();
            assert!(["408", "429", "503"].into_iter().all(is_problem), "{path}");
            for status in ["413", "415"] {
                assert_eq!(is_problem(status), operation["requestBody"].is_object(), "{path}");
            }
            let is_socket = path.ends_with("/socket");
            if operation["requestBody"].is_object() {
                assert!(is_problem("400") && is_problem("422"), "{path}");
            }
            if is_socket || operation["parameters"].is_array() {
                assert!(is_problem("400"), "{path}");
            }
            if is_socket || method != "get" {
                assert!(is_problem("403"), "{path}");
            }
            for status in ["429", "503"] {
                assert!(described(status)["headers"]["Retry-After"].is_object(), "{path}");
            }
        }
    }
}

#[tokio::test]
async fn a_body_is_described_as_required_only_if_the_server_requires_it() {
    let site = Site::new().await;
    let (game, document) = (site.pair().await, document());
    let name = game.soldiers.get("/me").await.json(200)["name"].take();
    site.operator().await.appoint(name.as_str().unwrap(), Some(Staff::Moderator)).await.unwrap();
    for (path, operations) in document["paths"].as_object().unwrap() {
        let Some(is_required) = operations["post"]["requestBody"]["required"].as_bool() else {
            continue;
        };
        let bodiless = game.soldiers.request(Method::POST, &path.replace("{id}", &game.id));
        assert_eq!(Answer::to(bodiless).await.status == 422, is_required, "{path}");
    }
}

#[tokio::test]
async fn a_field_that_is_no_whole_number_is_refused_in_plain_words() {
    let site = Site::new().await;
    let game = site.pair().await;
    let moves = format!("/games/{}/moves", game.id);
    for value in [json!("15"), json!(1.5), json!(null), json!([15]), json!(1e30)] {
        for (route, field) in [("/seeks", "minutes"), ("/games", "minutes"), (&moves, "turn")] {
            let answer = game.soldiers.post(route, json!({field: value})).await;
            answer.is_problem(422, "invalid-body");
            assert_eq!(answer.json(422)["detail"], format!("{field}: expected a whole number"));
        }
    }
}

#[tokio::test]
async fn a_whole_number_may_be_written_with_a_point() {
    let site = Site::new().await;
    let mita = site.sign_up("mita").await;
    mita.post("/seeks", json!({"minutes": 30.0})).await.json(200);
    assert_eq!(mita.me().await["seek"]["minutes"], 30);
}
