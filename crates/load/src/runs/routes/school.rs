//! The requests of classes and of tournaments on boards, each on a new one of the largest size.

use anyhow::Context;
use serde_json::{Value, json};

use super::{
    Operation,
    stage::{Request, Stage},
};

const OTHER_OPERATIONS: [&str; 5] =
    ["sign_in_by_card", "own_class", "enter_names", "mend_name", "enter_result"];

pub fn is_its(Operation { id, path, .. }: &Operation) -> bool {
    path.contains("/classes") || OTHER_OPERATIONS.contains(&id.as_str())
}

fn names(count: usize) -> Value {
    (0..count).map(|number| format!("মোছাঃ সুমাইয়া আক্তার {number}")).collect()
}

pub async fn prepare(stage: &Stage, operation: &Operation) -> anyhow::Result<Request> {
    let (method, path) = (operation.method.clone(), operation.path.clone());
    let request = Request { method, path, cookie: String::new(), body: Value::Null };
    match operation.path.contains("/tournaments") {
        true => on_boards(stage, &operation.id, request).await,
        false => in_class(stage, &operation.id, request).await,
    }
}

async fn on_boards(stage: &Stage, operation: &str, request: Request) -> anyhow::Result<Request> {
    let (teacher, list) = (stage.spare(), json!({"names": names(stage.shape.field)}));
    let made = stage.post("/tournaments", teacher, json!({"name": "Cup", "venue": "boards"}));
    let id = stage.id_of(made.await?)?;
    let body = if operation == "enter_names" {
        list
    } else {
        stage.post(&format!("/tournaments/{id}/entries?rows=0"), teacher, list).await?;
        stage
            .post(&format!("/tournaments/{id}/rounds?rows=0"), teacher, json!({"round": 1}))
            .await?;
        json!({"round": 1, "board": 1, "result": "draw", "number": 0, "name": "Mita"})
    };
    Ok(Request {
        path: request.path.replace("{id}", &id),
        cookie: teacher.cookie(),
        body,
        ..request
    })
}

async fn in_class(stage: &Stage, operation: &str, request: Request) -> anyhow::Result<Request> {
    let (teacher, colleague) = (stage.spare(), stage.spare());
    let new_class = json!({"name": "Seven", "pupils": names(stage.shape.pupils - 1)});
    let made = stage.post("/classes", teacher, new_class.clone()).await?;
    let (cards, id) = (made["pupils"].as_array().context("no cards")?, stage.id_of(made.clone())?);
    let (route, mut pupils_cookie) = (format!("/classes/{id}"), String::new());
    for card in cards {
        let signed_in = stage.client.post("/api/v1/sign-in/code", "", card.to_string()).await?;
        pupils_cookie = signed_in.cookie()?;
        // Every puzzle is solved.
        let done = Vec::from_iter((0..625).map(|number| format!("{number:06}")));
        let progress =
            json!({"owner": card["id"], "version": 0, "parts": {"puzzles": {"done": done}}});
        stage
            .client
            .post("/api/v1/me/progress", &pupils_cookie, progress.to_string())
            .await?
            .success()?;
    }
    stage
        .post("/tournaments", teacher, json!({"name": "Cup", "venue": "boards", "class": id}))
        .await?;
    let task = json!({"kind": "lesson", "subject": "step"});
    let work =
        stage.post(&format!("{route}/work"), teacher, task).await?["work"][0]["number"].to_string();
    if operation.ends_with("_teacher") {
        let follow = format!("/api/v1/me/following/{}", teacher.name());
        stage.client.put(&follow, &colleague.cookie()).await?.success()?;
    }
    if operation == "remove_teacher" {
        let path = format!("/api/v1{route}/teachers/{}", colleague.name());
        stage.client.put(&path, &teacher.cookie()).await?.success()?;
    }
    let body = match operation {
        "create_class" => new_class,
        "sign_in_by_card" => cards[0].clone(),
        "rename_class" | "rename_pupil" => json!({"name": "Mita"}),
        "add_pupils" => json!({"names": ["Mita"]}),
        "replace_cards" => json!({"pupils": Vec::from_iter(cards.iter().map(|card| &card["id"]))}),
        "set_work" => json!({"kind": "level", "subject": "zen-calm"}),
        _ => Value::Null,
    };
    let path =
        request.path.replace("{id}", &id).replace("{pupil}", &stage.id_of(cards[0].clone())?);
    let path = path.replace("{number}", &work).replace("{name}", &colleague.name());
    let cookie = if operation == "own_class" { pupils_cookie } else { teacher.cookie() };
    Ok(Request { path, cookie, body, ..request })
}
