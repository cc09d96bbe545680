//! The routes with which a site is set up, most of which a site with an operator must refuse.

use anyhow::ensure;
use serde_json::json;

use super::{
    Operation, milliseconds,
    stage::{OPERATOR, Stage},
};
use crate::timings::median;

/// The CPU time of one of these operations, or `None` for any other.
pub async fn time(stage: &Stage, operation: &Operation) -> anyhow::Result<Option<f64>> {
    let (body, status) = match &*operation.id {
        "check_set_up_link" | "claim_site" => (json!({"secret": "0".repeat(64)}), 403),
        // The stage has `--listen`, which leaves only the address to choose, and it has no other.
        "choose_network" => (json!({"address": "127.0.0.1"}), 422),
        _ => return Ok(None),
    };
    let (Operation { method, path, .. }, cookie) = (operation, OPERATOR.cookie());
    let mut times = Vec::new();
    for _ in 0..stage.shape.repeats {
        let before = stage.settled_cpu().await?;
        let reply =
            stage.client.retry(method.clone(), path, &cookie, body.to_string().into()).await?;
        ensure!(reply.status() == status, "it was answered with {}", reply.status());
        times.push(milliseconds(stage.settled_cpu().await? - before));
    }
    Ok(Some(median(times)))
}
