//! What a cross-check needs from each search that it compares.

use std::ops::ControlFlow;

use crate::Error;
use crate::board::Solution;
use crate::search::{Outcome, Search};

/// One side of a comparison. This is a trait so that the tests can supply a side with a bug.
pub trait Side {
    /// The name of this side in the results.
    fn name(&self) -> String;

    /// Calls `visit` with each solution.
    fn list(&self, visit: &mut dyn FnMut(&Solution) -> ControlFlow<()>) -> Result<Outcome, Error>;

    /// Counts the solutions. A count that is stopped is an error.
    fn count_solutions(&self) -> Result<u128, Error>;

    /// Counts the classes of solutions. A count that is stopped is an error.
    fn count_classes(&self) -> Result<u128, Error>;
}

impl Side for Search<'_> {
    fn name(&self) -> String {
        match self.settings.engine {
            Some(engine) => engine.to_string(),
            // Only the reference has no engine set, and its name is not taken from here.
            None => String::new(),
        }
    }

    fn list(&self, visit: &mut dyn FnMut(&Solution) -> ControlFlow<()>) -> Result<Outcome, Error> {
        self.for_each(visit)
    }

    fn count_solutions(&self) -> Result<u128, Error> {
        let count = self.clone().unique(false).count()?;
        count.complete().ok_or(Error::Stopped)
    }

    fn count_classes(&self) -> Result<u128, Error> {
        let count = self.clone().unique(true).count()?;
        count.complete().ok_or(Error::Stopped)
    }
}
