//! What a search says about itself after a run. The command line prints it for `--stats`.

use super::plan::{Method, Plan, fastest_engine};
use crate::engine::{Engine, Kernel, Statistics};

/// How one run of a search was planned, and how much work it took.
#[derive(Clone, Debug)]
pub struct Report {
    /// The engine that searched. It is `None` if the result needed no engine, or came from a race.
    pub engine: Option<Engine>,
    /// The engine that would have been fastest.
    pub fastest: Engine,
    /// The counting kernel. It describes the run only if the backtracking engine has counted.
    pub kernel: Kernel,
    /// The threads that the plan had.
    pub threads: usize,
    /// The rest of the plan, in words.
    pub plan: String,
    /// The work of all threads together.
    pub statistics: Statistics,
}

impl Report {
    pub(super) fn new(plan: &Plan, statistics: Statistics) -> Self {
        let engine = match plan.method {
            Method::Engine | Method::HeadStart => Some(plan.solver.engine),
            Method::Race | Method::Construction | Method::MinConflicts { .. } => None,
        };
        Report {
            engine,
            fastest: fastest_engine(plan.problem),
            kernel: plan.solver.kernel,
            threads: plan.threads,
            plan: plan.to_string(),
            statistics,
        }
    }
}
