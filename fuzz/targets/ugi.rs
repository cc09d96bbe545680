//! Any text as a line of UGI, in either direction.

#![no_main]

use sholo_guti_engine::ugi::{Command, Reply};
use sholo_guti_fuzz::read;

libfuzzer_sys::fuzz_target!(|line: &str| {
    read::<Command>(line);
    match line.parse() {
        // Writing rounds a search's time, and takes the control characters out of a message.
        Ok(reply @ (Reply::Info(_) | Reply::Message(_))) => {
            let written = reply.to_string();
            assert!(written.parse::<Reply>().is_ok() && !written.contains(char::is_control));
        }
        _ => drop(read::<Reply>(line)),
    }
});
