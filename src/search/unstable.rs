//! What a [`Search`] can do that is not promised: kernels and statistics.

use std::sync::Arc;

use super::Search;
use crate::engine::{Engine, Kernel, Statistics};

/// What one run of a search took.
#[derive(Clone, Debug)]
pub struct Report {
    /// The engine that searched; `None` if the result needed none, or came from a race.
    pub engine: Option<Engine>,
    /// The engine that would have been fastest.
    pub fastest: Engine,
    /// The kernel, if that was the backtracking engine and it counted.
    pub kernel: Kernel,
    /// The threads that the plan had.
    pub threads: usize,
    /// The rest of the plan, in words.
    pub plan: String,
    /// The work, over all threads.
    pub statistics: Statistics,
}

/// More methods of [`Search`]. They may change in any release.
pub trait Unstable<'a> {
    /// Chooses the backtracking engine's kernel for counting.
    fn kernel(self, kernel: Option<Kernel>) -> Self;

    /// Calls `callback` at the end of each run.
    fn on_report(self, callback: impl Fn(Report) + Send + Sync + 'a) -> Self;
}

impl<'a> Unstable<'a> for Search<'a> {
    fn kernel(mut self, kernel: Option<Kernel>) -> Self {
        self.settings.kernel = kernel;
        self
    }

    fn on_report(mut self, callback: impl Fn(Report) + Send + Sync + 'a) -> Self {
        self.on_report = Some(Arc::new(callback));
        self
    }
}
