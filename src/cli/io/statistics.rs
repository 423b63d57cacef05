//! The report that the library makes at the end of a search. It gives the figures of `--stats`,
//! and tells whether another engine would have been faster.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Instant;

use queensat::internal::{Report, Unstable};
use queensat::{Engine, Search, Task};

use super::console::Console;

/// Collects the reports of searches, so that a command can look at them after its search.
pub struct SearchReports {
    /// When the command began.
    began: Instant,
    sender: Sender<Report>,
    receiver: Receiver<Report>,
}

impl SearchReports {
    pub fn new() -> Self {
        let (sender, receiver) = channel();
        SearchReports {
            began: Instant::now(),
            sender,
            receiver,
        }
    }

    /// Makes `search` send its reports here.
    pub fn observe<'a>(&self, search: Search<'a>) -> Search<'a> {
        let sender = self.sender.clone();
        search.on_report(move |report| {
            sender.send(report).ok();
        })
    }

    /// Takes the newest report, and discards any older ones.
    pub fn take_last(&self) -> Option<Report> {
        self.receiver.try_iter().last()
    }

    /// Prints the figures of `--stats` for a search that has done `task`.
    pub fn print(&self, report: &Report, task: Task, console: &Console) {
        let statistics = &report.statistics;
        if let Some(engine) = report.engine {
            console.figure("engine", engine);
        }
        console.figure("plan", &report.plan);
        console.figure("threads", report.threads);
        console.figure("cubes", statistics.cubes);

        // A race between engines has no single engine, and may have both clauses and nodes.
        let is_sat = report.engine == Some(Engine::Sat);
        if is_sat || statistics.clauses > 0 {
            console.figure("variables", statistics.variables);
            console.figure("clauses", statistics.clauses);
            console.figure("solver calls", statistics.solver_calls);
        }
        if !is_sat {
            console.figure("nodes", statistics.nodes);
        }

        let seconds = self.began.elapsed().as_secs_f64();
        console.figure("seconds", format_args!("{seconds:.3}"));
        if task == Task::Count && report.engine == Some(Engine::Backtrack) {
            console.figure("kernel", report.kernel.name());
        }
    }
}

/// Words to add to the message about a search that was stopped. They name a faster engine, and
/// are empty if there is none.
pub fn faster_engine_advice(report: Option<&Report>) -> String {
    match report {
        Some(report) if report.engine != Some(report.fastest) => {
            format!(". For this problem, --engine {} is faster", report.fastest)
        }
        _ => String::new(),
    }
}
