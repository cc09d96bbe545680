//! The one buffer that questions and answers pass through. `web/src/rules/exchange.ts` is the
//! other end.
//!
//! The client sizes it with [`buffer`], writes a question, calls an export, and reads back as many
//! bytes as the call returned: JSON if the number is positive, and the cause of a refusal if it is
//! negative.

use std::{cell::RefCell, error::Error};

pub type Refusal = Box<dyn Error>;
pub type Answer = Result<String, Refusal>;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes the buffer `len` bytes long, keeping what fits, and returns its address.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(len: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(len, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the question in the buffer with its answer.
pub fn answer(reply: impl FnOnce(&[u8]) -> Answer) -> isize {
    BUFFER.with_borrow_mut(|buffer| {
        let (text, sign) = match reply(buffer) {
            Ok(json) => (json, 1),
            Err(cause) => (cause.to_string(), -1),
        };
        *buffer = text.into_bytes();
        sign * buffer.len().cast_signed()
    })
}

/// For a question of so many lines of text. The last takes all that is left.
pub fn answer_lines<const N: usize>(reply: impl FnOnce([&str; N]) -> Answer) -> isize {
    answer(|bytes| {
        let mut lines = str::from_utf8(bytes)?.splitn(N, '\n');
        reply([(); N].map(|()| lines.next().unwrap_or_default()))
    })
}
