//! The rules as a WebAssembly module for the client. Internal: its exports may change at any time.
//!
//! Questions and answers pass through one buffer. The client sizes it with [`buffer`], writes a
//! question, calls [`replay`] or [`inspect`], and reads back as many bytes as the call returned:
//! JSON if the number is positive, and the cause of a refusal if it is negative.
//! `web/src/rules/rules.ts` is the other end, and its tests cover this module.

// `no_mangle` is sound here because the module is linked with nothing that has these names.
#![expect(unsafe_code, reason = "exports need `no_mangle`")]

mod questions;

use std::cell::RefCell;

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

/// Answers [`questions::replay`].
#[unsafe(no_mangle)]
pub extern "C" fn replay() -> isize {
    answer(questions::replay)
}

/// Answers [`questions::inspect`].
#[unsafe(no_mangle)]
pub extern "C" fn inspect() -> isize {
    answer(questions::inspect)
}

/// A question is a position, or nothing for the start, and then a line of words.
fn answer(question: fn(&str, &str) -> questions::Answer) -> isize {
    BUFFER.with_borrow_mut(|buffer| {
        let text = String::from_utf8_lossy(buffer);
        let (position, words) = text.split_once('\n').unwrap_or((&text, ""));
        let (reply, sign) = match question(position, words) {
            Ok(json) => (json, 1),
            Err(cause) => (cause.to_string(), -1),
        };
        *buffer = reply.into_bytes();
        sign * buffer.len().cast_signed()
    })
}
