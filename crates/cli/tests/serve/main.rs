//! `sholo-guti serve` as an operator meets it: the real binary, started, killed and refused.

#![cfg(unix)]

#[cfg(target_os = "linux")]
mod cluster;
#[cfg(target_os = "linux")]
mod desktop;
#[cfg(target_os = "linux")]
mod failover;
#[cfg(target_os = "linux")]
mod full_disk;
mod https;
mod lan;
mod logs;
mod manual;
mod mishaps;
mod node;
mod operating;
#[cfg(target_os = "linux")]
mod pgbouncer;
mod restarts;
mod set_up;
mod sqlite_file;
mod starting;
#[cfg(target_os = "linux")]
mod upgrades;
