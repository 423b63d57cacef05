//! Methods of [`Search`] that are not part of the public API: choosing a kernel, and getting
//! statistics. The command line reaches them through the hidden module `internal`.

use std::sync::Arc;

use super::builder::Search;
use super::report::Report;
use crate::engine::Kernel;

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
