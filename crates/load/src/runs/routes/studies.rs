//! The requests of studies, each on one of the largest size.

use anyhow::Context;
use hyper::Method;
use serde_json::{Value, json};

use super::{
    Operation,
    stage::{OPERATOR, Request, Stage},
};

const MOST_REPORTERS: usize = 100;

pub fn is_its(operation: &Operation) -> bool {
    operation.path.contains("/studies")
}

fn edit(stamps: &[&str]) -> Value {
    let record = format!("1. c4-c5 {{{0}}} c6xc4 {{{0}}} *", "মন্তব্য ".repeat(1480));
    json!({"title": "Openings", "record": record, "stamps": stamps})
}

pub async fn prepare(stage: &Stage, operation: &Operation) -> anyhow::Result<Request> {
    let (author, reader, own) = (stage.spare(), stage.spare(), "/api/v1/me/studies/a");
    let cookie = author.cookie();
    stage
        .send(&Request { method: Method::PUT, path: own.into(), cookie, body: edit(&["a"]) })
        .await?;
    let shared = stage.client.put(&format!("{own}/link"), &author.cookie()).await?.json()?;
    let mut id = shared["link"].as_str().context("the study has no link")?.to_owned();
    let sender = match operation.id.as_str() {
        "shared_study" | "report_study" => reader,
        "reported_study" => {
            id = report(stage, &id).await?;
            OPERATOR
        }
        _ => author,
    };
    Ok(Request {
        method: operation.method.clone(),
        path: operation.path.replace("{key}", "a").replace("{id}", &id),
        cookie: sender.cookie(),
        body: if operation.id == "save_study" { edit(&["b", "a"]) } else { Value::Null },
    })
}

/// Has more and more accounts report a study until the staff are shown it, and returns its copy's id.
async fn report(stage: &Stage, link: &str) -> anyhow::Result<String> {
    for _ in 0..MOST_REPORTERS {
        stage.post(&format!("/studies/{link}/reports"), stage.spare(), json!({})).await?;
        let overview = stage.get("/moderation", OPERATOR).await?;
        let reported = overview["reported"].as_array().into_iter().flatten();
        let mut reports = reported.filter_map(|subject| subject["reports"].as_array()).flatten();
        if let Some(id) = reports.find_map(|report| report["study"].as_str()) {
            return Ok(id.to_owned());
        }
    }
    anyhow::bail!("the staff are not shown the reported study")
}
