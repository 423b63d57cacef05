//! Carries out a plan for listing solutions.
//!
//! The workers solve the jobs and post batches of solutions (`worker`). The calling thread takes the
//! batches in the order of the jobs, and delivers each solution and its images (`stream`). If the
//! jobs cannot give the order that is wanted, the solutions are gathered and sorted first (`sort`).

mod delivery;
mod sort;
mod stream;
mod worker;

use std::ops::ControlFlow::{Break, Continue};

pub use self::delivery::{Delivery, Receive};
use self::sort::sort_in_memory;
use self::stream::stream;
use super::control::Control;
use super::outcome::Outcome;
use super::plan::{Order, Plan};
use crate::Error;
use crate::engine::Statistics;

/// Passes the solutions to `receive`, on this thread, in the order that the plan asks for.
pub fn list(
    plan: &Plan,
    control: &Control,
    receive: Receive,
    statistics: &mut Statistics,
) -> Result<Outcome, Error> {
    // If the plan has no position to start from, the pre-placed queens rule out every solution. The
    // empty list is then complete, whatever the limit.
    let may_have_solutions = plan.start.is_some();
    if may_have_solutions && plan.limit == Some(0) {
        return Ok(Outcome::LimitReached);
    }

    let flow = if may_have_solutions && plan.order == Order::SortedInMemory {
        sort_in_memory(plan, control, receive, statistics)
    } else {
        stream(plan, plan.limit, control, receive, statistics)
    };

    match flow {
        Ok(Continue(())) => Ok(Outcome::Complete),
        Ok(Break(())) => Ok(Outcome::LimitReached),
        Err(error) => error.unless_stopped(Outcome::Stopped),
    }
}
