//! Several threads: each searches the same position, and they share only the hash table.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{Budget, Report, Search, Task, Workspace};

/// Runs `lead`, with a thread for each workspace filling the hash table until it is done.
pub fn assist(task: Task, workspaces: &mut [Workspace], lead: impl FnOnce() -> Report) -> Report {
    let done = AtomicBool::new(false);
    let time_spent = &|| f32::from(done.load(Relaxed));
    let task = Task { budget: Budget { time_spent, ..Budget::UNLIMITED }, seed: None, ..task };
    let report = std::thread::scope(|scope| {
        for workspace in workspaces {
            // A thread that the system refuses is only help forgone.
            let assistant = move || Search::new(task, workspace).run(&mut |_| {});
            let _ = std::thread::Builder::new().spawn_scoped(scope, assistant);
        }
        let report = lead();
        done.store(true, Relaxed);
        report
    });
    Report { nodes: task.nodes.load(Relaxed), ..report }
}
