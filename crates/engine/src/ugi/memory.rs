//! Asks the system for memory in advance, because an allocation that fails ends the process.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    hint::black_box,
};

/// The address space of a helper thread: its stack and data, and with glibc a heap of its own.
const HELPER_BYTES: usize = if cfg!(target_env = "gnu") { 72 << 20 } else { 8 << 20 };

/// What must stay free for the search's lists and the lines of the protocol.
const SPARE_BYTES: usize = 64 << 20;

/// Whether the system would now grant a new hash table and this many threads.
pub fn has_room_for(hash_bytes: usize, threads: usize) -> bool {
    grants(
        &[vec![hash_bytes.saturating_add(SPARE_BYTES)], vec![HELPER_BYTES; threads - 1]].concat(),
    )
}

/// Whether the system grants blocks of all these sizes at once. None is touched or kept.
///
/// It does not use the global allocator, which may keep freed address space that stacks then need.
#[allow(unsafe_code)]
fn grants(sizes: &[usize]) -> bool {
    let Some((&size, others)) = sizes.split_first() else { return true };
    let Ok(layout) = Layout::array::<u8>(size.max(1)) else { return false };
    // SAFETY: the layout's size is not zero.
    let block = black_box(unsafe { System.alloc(layout) });
    if block.is_null() {
        return false;
    }
    let granted = grants(others);
    // SAFETY: `System` gave this block for this layout, and nothing else refers to it.
    unsafe { System.dealloc(block, layout) };
    granted
}
