//! Classes: what their teachers do, and what their pupils are told.

use std::sync::Arc;

use sholo_guti_store::Store;

use crate::changes::Changes;

pub struct Classes {
    pub store: Store,
    pub changes: Arc<Changes>,
}
