//! When the search gives up its queens and starts again.
//!
//! On a large board with many solutions, one bad early choice can lead into a huge subtree that has
//! none. It is quicker to start again with other choices than to search all of that subtree. Each
//! start is allowed a fifth more dead ends than the one before. The last start has no limit, so the
//! search is still complete.

use crate::thresholds::FIRST_RESTART;

/// The most restarts of any search. A board with fewer open rows than this gets one restart for
/// each of them, so a small board without a solution spends little of its time on restarts.
const MAX_RESTARTS: usize = 60;

/// The schedule of restarts for one search.
pub struct Restarts {
    /// The number of dead ends until the next restart, or `None` if there will be no more restarts.
    dead_ends_left: Option<u64>,
    /// The number of dead ends that the current start was allowed.
    interval: u64,
    restarts_left: usize,
}

impl Restarts {
    /// The schedule for a board with this many open rows.
    pub fn new(open_rows: usize) -> Self {
        Restarts {
            dead_ends_left: Some(FIRST_RESTART),
            interval: FIRST_RESTART,
            restarts_left: open_rows.min(MAX_RESTARTS),
        }
    }

    /// Lets the current start run to its end.
    pub fn cancel(&mut self) {
        self.dead_ends_left = None;
    }

    pub fn note_dead_end(&mut self) {
        if let Some(dead_ends_left) = &mut self.dead_ends_left {
            *dead_ends_left -= 1;
        }
    }

    /// Whether the current start has used up its dead ends.
    pub fn is_due(&self) -> bool {
        self.dead_ends_left == Some(0)
    }

    /// Notes that the search starts again, and sets the limit for the new start.
    pub fn note_restart(&mut self) {
        self.restarts_left -= 1;
        self.interval += self.interval / 5;
        self.dead_ends_left = (self.restarts_left > 0).then_some(self.interval);
    }
}
