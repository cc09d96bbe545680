//! Which players have a page open, on this node and on others.

use std::{
    collections::HashSet,
    sync::{PoisonError, RwLock, RwLockReadGuard},
};

use sholo_guti_model::PlayerId;
use sholo_guti_store::StoreError;

use super::Bus;

/// The players of the other nodes, as of the last exchange.
#[derive(Default)]
pub(super) struct Elsewhere(RwLock<HashSet<PlayerId>>);

impl Elsewhere {
    fn read(&self) -> RwLockReadGuard<'_, HashSet<PlayerId>> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Bus {
    /// Whether the player has a page open on any node.
    pub fn is_online(&self, player: PlayerId) -> bool {
        self.online.contains(player) || self.elsewhere.read().contains(&player)
    }

    /// Everybody who has a page open on any node.
    pub fn everyone_online(&self) -> Vec<PlayerId> {
        let mut everyone = self.elsewhere.read().clone();
        everyone.extend(self.online.everyone());
        everyone.into_iter().collect()
    }

    /// Tells the other nodes who is here, and reads who is there.
    pub async fn exchange_online(&self) -> Result<(), StoreError> {
        if self.link.is_some() {
            let (node, mut here) = (self.node, self.online.everyone());
            // In order, so that the same players are not stored again.
            here.sort();
            let there = self.store.read(async move |db| db.exchange_online(node, &here).await);
            let there = there.await?.into_iter().collect();
            *self.elsewhere.0.write().unwrap_or_else(PoisonError::into_inner) = there;
        }
        Ok(())
    }
}
