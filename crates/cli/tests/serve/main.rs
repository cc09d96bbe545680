//! `sholo-guti serve` as an operator meets it: the real binary, started, killed and refused.

#![cfg(unix)]

#[cfg(target_os = "linux")]
mod cluster;
#[cfg(target_os = "linux")]
mod full_disk;
mod logs;
mod node;
mod operating;
mod restarts;
mod starting;
