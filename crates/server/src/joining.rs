//! Opens the database and the bus, and makes sure that every node of the one is on the other.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::time::sleep;

use crate::{
    bus::Link,
    metrics::Metrics,
    server::{Config, StartError},
    store::{Database, NodeId, Store, Tenant},
};

/// The others may be starting too, or finding their way back to NATS.
const OTHERS_ANSWER_WITHIN: Duration = Duration::from_secs(5);
const ASK_EVERY: Duration = Duration::from_millis(100);

pub async fn join(
    config: &Config,
    node: NodeId,
    metrics: &Arc<Metrics>,
) -> Result<(Store, Option<Link>), StartError> {
    let database = &config.database;
    let failed = |cause| StartError::database(database, cause);
    let open = |tenant| Store::open(database, tenant, Arc::clone(metrics));
    let Some(nats) = &config.nats else {
        return Ok((open(Tenant::LoneNode).await.map_err(failed)?, None));
    };
    if let Database::Sqlite(_) = database {
        return Err(StartError::NatsWithoutPostgres);
    }
    let no_bus = |cause: String| StartError::Nats { address: nats.to_string(), cause };
    let client = nats.connect().await.map_err(|cause| no_bus(cause.to_string()))?;
    let store = open(Tenant::NodeOnBus(node)).await.map_err(failed)?;
    let link = Link::new(client, &store.site_name().await.map_err(failed)?, Arc::clone(metrics));
    let began = Instant::now();
    while store.has_other_nodes(node).await.map_err(failed)? && !link.hears_others().await {
        if began.elapsed() > OTHERS_ANSWER_WITHIN {
            store.close().await;
            return Err(no_bus("the nodes that serve this database are not on it".to_owned()));
        }
        sleep(ASK_EVERY).await;
    }
    store.call_the_roll(node).await.map_err(failed)?;
    Ok((store, Some(link)))
}
