//! Sorts a list in memory, for the plans whose jobs are not in ascending order.

use std::collections::BinaryHeap;
use std::ops::ControlFlow::{Break, Continue};

use super::delivery::{Delivery, Receive};
use super::stream::stream;
use crate::board::{Solution, published};
use crate::engine::Statistics;
use crate::error::Hint;
use crate::search::control::Control;
use crate::search::plan::Plan;
use crate::search::pool::Flow;
use crate::search::shard::Shard;
use crate::{Error, limits};

/// Runs the search to its end, and then delivers the solutions in ascending order. It breaks when the
/// plan's limit is reached, or when `receive` breaks.
pub fn sort_in_memory(
    plan: &Plan,
    control: &Control,
    receive: Receive,
    statistics: &mut Statistics,
) -> Flow<()> {
    let solutions = gather_sorted(plan, control, statistics)?;
    let is_at_limit = plan.limit == Some(solutions.len() as u64);

    for solution in solutions {
        control.stop.check()?;
        if receive(Delivery::Solution(&solution))?.is_break() {
            return Ok(Break(()));
        }
    }

    if is_at_limit {
        Ok(Break(()))
    } else {
        Ok(Continue(()))
    }
}

/// All solutions in ascending order, or as many of the first ones as the plan's limit allows.
fn gather_sorted(
    plan: &Plan,
    control: &Control,
    statistics: &mut Statistics,
) -> Result<Vec<Solution>, Error> {
    let mut least = LeastSolutions {
        heap: BinaryHeap::new(),
        wanted: plan.limit.unwrap_or(u64::MAX),
        capacity: limits::SORTED_QUEENS / plan.problem.n() as u64,
    };

    // A published count may show at once that the solutions will not fit.
    let must_hold_all = plan.shard == Shard::WHOLE && least.wanted > least.capacity;
    if must_hold_all && published::is_known_to_exceed(plan.problem, plan.unique, least.capacity) {
        return Err(least.too_many());
    }

    // The stream gets no limit, because the least solution may be the last to be found. Nothing
    // breaks it either, so its flow says nothing.
    let no_limit = None;
    let _flow = stream(
        plan,
        no_limit,
        control,
        &mut |delivery| {
            if let Delivery::Solution(solution) = delivery {
                least.add(solution)?;
            }
            Ok(Continue(()))
        },
        statistics,
    )?;
    Ok(least.heap.into_sorted_vec())
}

/// The least of the solutions that have been found so far.
struct LeastSolutions {
    /// The greatest solution is on top, where it is cheap to remove.
    heap: BinaryHeap<Solution>,
    /// The number of solutions to keep.
    wanted: u64,
    /// The number of solutions that may be held in memory.
    capacity: u64,
}

impl LeastSolutions {
    fn add(&mut self, solution: &Solution) -> Result<(), Error> {
        self.heap.push(solution.clone());
        if self.heap.len() as u64 > self.wanted {
            self.heap.pop();
        }

        if self.heap.len() as u64 > self.capacity {
            return Err(self.too_many());
        }
        Ok(())
    }

    fn too_many(&self) -> Error {
        Error::TooManySolutions {
            task: "sort in memory",
            limit: self.capacity,
            way_out: Hint::ShortenSortedList.words(),
            hint: Some(Hint::ShortenSortedList),
        }
    }
}
