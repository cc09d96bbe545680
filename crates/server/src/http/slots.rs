//! Counts open connections or sockets, in all and for each address.

use std::sync::Arc;

use prometheus_client::metrics::gauge::Gauge;
use sholo_guti_model::limits::Address;

use crate::presence::Presence;

pub struct Slots {
    total: Gauge,
    by_address: Presence<Address>,
}

/// One that is open. It is counted until it is dropped.
pub struct Slot {
    slots: Arc<Slots>,
    address: Address,
    /// How many were open when it was taken, with itself.
    pub in_all: usize,
    /// How many of those were from its address.
    pub from_address: usize,
}

impl Slots {
    pub fn new(total: Gauge) -> Arc<Slots> {
        Arc::new(Slots { total, by_address: Presence::default() })
    }

    pub fn take(self: &Arc<Self>, address: Address) -> Slot {
        let (in_all, from_address) =
            (self.total.inc() as usize + 1, self.by_address.enter(address));
        Slot { slots: Arc::clone(self), address, in_all, from_address }
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        self.slots.total.dec();
        self.slots.by_address.leave(self.address);
    }
}
