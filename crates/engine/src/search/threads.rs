//! Lazy SMP: every thread searches the same position, and they share only the hash table.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{Budget, Report, Search, Task, ThreadData};

/// Runs `main_search`, while a thread for each of `helpers` fills the hash table.
pub fn lazy_smp(
    task: Task,
    helpers: &mut [ThreadData],
    main_search: impl FnOnce() -> Report,
) -> Report {
    let done = AtomicBool::new(false);
    let time_spent = &|| f32::from(done.load(Relaxed));
    let task = Task { budget: Budget { time_spent, ..Budget::UNLIMITED }, seed: None, ..task };
    let report = std::thread::scope(|scope| {
        for data in helpers {
            // If the system refuses a thread, the search goes on without it.
            let helper = move || Search::new(task, data).run(&mut |_| {});
            let _ = std::thread::Builder::new().spawn_scoped(scope, helper);
        }
        let report = main_search();
        done.store(true, Relaxed);
        report
    });
    Report { nodes: task.nodes.load(Relaxed), ..report }
}
