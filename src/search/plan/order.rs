//! The decision of a plan on whether a list is sorted, and how.

use crate::board::{Position, Problem};
use crate::search::settings::Settings;
use crate::{Error, limits};

/// Up to this size, which is the range of the LeetCode problem, a list is always sorted.
const LARGEST_ALWAYS_SORTED: usize = 9;

/// How a list gets its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// The solutions come job after job, in the order in which the engine finds them.
    AsFound,
    /// The board is split from the top row down, so the jobs are in ascending order. Each job sorts
    /// its own solutions.
    SortedByJob,
    /// The search runs to its end, and only then are the solutions sorted and delivered.
    SortedInMemory,
}

impl Order {
    /// Chooses the order of a list, and refuses a board that is too large to list in order.
    pub(super) fn choose(
        problem: &Problem,
        start: Option<&Position>,
        settings: &Settings,
    ) -> Result<Order, Error> {
        // Sorting by job is for boards with many solutions. A tight board has few, and those are best
        // sorted in memory.
        if settings.sorted
            && let Some(start) = start
            && !start.is_tight()
        {
            if settings.limit != Some(0) {
                limits::SORTED_ROWS.check(start.open_rows())?;
            }

            // A shard consists of work units, and those are not split from the top row down.
            if !settings.unsplit && !settings.is_sharded() {
                return Ok(Order::SortedByJob);
            }
        }

        if settings.sorted || problem.n() <= LARGEST_ALWAYS_SORTED {
            Ok(Order::SortedInMemory)
        } else {
            Ok(Order::AsFound)
        }
    }
}
