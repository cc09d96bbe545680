//! Saving, sharing and deleting a study, from a device that may be behind the others.

use reqwest::Method;
use serde_json::{Value, json};

use crate::{World, people::Request};

const ROUTE: &str = "/me/studies/a";

impl World {
    pub(super) async fn edit_study(&mut self, who: usize) -> anyhow::Result<()> {
        let Some(owner) = self.stored.named(&self.people[who].name) else { return Ok(()) };
        let stamps = self.stored.studies.get(&owner.id).map(|study| &*study.stamps);
        // One device in four has missed the latest version.
        let missed = usize::from(self.chance.u32(..4) == 0);
        let seen: Vec<_> =
            stamps.unwrap_or_default().iter().skip(missed).take(8).cloned().collect();
        let (method, route, body) = match self.chance.u32(..8) {
            // In a race a deletion could let a stale edit in, which would pass for an overwrite.
            0 if self.gathered.is_none() => {
                (Method::DELETE, format!("{ROUTE}?seen={}", seen.join(",")), Value::Null)
            }
            1 | 2 => (Method::PUT, format!("{ROUTE}/link"), Value::Null),
            _ => {
                let stamp = self.chance.u64(..1 << 48).to_string();
                let record = format!("{{{stamp}}} 1. c4-c5 *");
                let stamps = [vec![stamp], seen].concat();
                let body = json!({"title": "Study", "record": record, "stamps": stamps});
                (Method::PUT, ROUTE.to_owned(), body)
            }
        };
        self.send(who, Request { method, route, body }).await
    }
}
