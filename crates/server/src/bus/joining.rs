//! Opens the database and the bus, and makes sure that every node of the one is on the other.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use sholo_guti_store::{CommitObserver, Database, NodeId, Opener, Store, StoreError};
use tokio::time::sleep;

use super::{Bus, Link, Nats};
use crate::metrics::Metrics;

/// The others may be starting too, or finding their way back to NATS.
const OTHERS_ANSWER_WITHIN: Duration = Duration::from_secs(5);
const ASK_EVERY: Duration = Duration::from_millis(100);

/// Why a node could not join.
pub enum JoinError {
    Database(StoreError),
    Nats(String),
    NatsWithoutPostgres,
}

impl From<StoreError> for JoinError {
    fn from(error: StoreError) -> JoinError {
        JoinError::Database(error)
    }
}

pub async fn join(
    database: &Database,
    nats: Option<&Nats>,
    observer: CommitObserver,
    metrics: Arc<Metrics>,
) -> Result<(Store, Bus), JoinError> {
    let node = NodeId::new(rand::random());
    let Some(nats) = nats else {
        let store = Store::open(database, Opener::LoneNode, observer).await?;
        return Ok((store.clone(), Bus::new(node, store, None, metrics)));
    };
    if let Database::Sqlite(_) = database {
        return Err(JoinError::NatsWithoutPostgres);
    }
    let client = nats.connect().await.map_err(|cause| JoinError::Nats(cause.to_string()))?;
    let store = Store::open(database, Opener::NodeOnBus(node), observer).await?;
    let link = Link::new(client, &store.timeline().await?.current, Arc::clone(&metrics));
    let has_others = || store.read(async move |db| db.has_other_nodes(node).await);
    let began = Instant::now();
    while has_others().await? && !link.hears_others().await {
        if began.elapsed() > OTHERS_ANSWER_WITHIN {
            store.close().await;
            return Err(JoinError::Nats("the nodes that serve this database are not on it".into()));
        }
        sleep(ASK_EVERY).await;
    }
    store.read(async move |db| db.register_node(node).await).await?;
    Ok((store.clone(), Bus::new(node, store, Some(link), metrics)))
}
