//! The calling thread's part of a list: it delivers the solutions as the workers find them.

use std::ops::ControlFlow::{Break, Continue};

use super::delivery::{Delivery, Receive};
use super::worker::{Batch, solve_job};
use crate::engine::Statistics;
use crate::search::control::Control;
use crate::search::jobs::Jobs;
use crate::search::plan::Plan;
use crate::search::pool::{Flow, Schedule};

/// Delivers the solutions job after job. It breaks when `limit` is reached, or when `receive` breaks.
pub fn stream(
    plan: &Plan,
    limit: Option<u64>,
    control: &Control,
    receive: Receive,
    statistics: &mut Statistics,
) -> Flow<()> {
    let stop = &control.stop;
    let jobs = Jobs::new(plan, stop)?;
    let mut consumer = Consumer {
        plan,
        limit,
        control,
        receive,
        listed: 0,
        done: 0.0,
    };

    plan.pool(Schedule::InOrder, stop).run(
        jobs.for_listing(),
        |solver, job, post| solve_job(plan, solver, &job, stop, post),
        |batch| consumer.deliver(batch),
        statistics,
    )
}

/// Takes the batches of the workers, and keeps track of the limit and the progress.
struct Consumer<'a, 'r> {
    plan: &'a Plan<'a>,
    limit: Option<u64>,
    control: &'a Control<'a>,
    receive: Receive<'r>,
    /// The number of solutions that have been delivered.
    listed: u64,
    /// The part of the work that the finished jobs make up.
    done: f64,
}

impl Consumer<'_, '_> {
    /// Delivers every image of every solution of `batch`.
    fn deliver(&mut self, batch: Batch) -> Flow<()> {
        for solution in &batch.solutions {
            self.control.stop.check()?;

            let mut image = solution.clone();
            for symmetry in batch.images.iter() {
                solution.map_into(symmetry, &mut image);
                self.listed += 1;
                let has_seen_enough = (self.receive)(Delivery::Solution(&image))?.is_break();
                if has_seen_enough || self.limit == Some(self.listed) {
                    return Ok(Break(()));
                }
            }
        }

        if !batch.solutions.is_empty() {
            let has_seen_enough = (self.receive)(Delivery::Pause)?.is_break();
            if has_seen_enough {
                return Ok(Break(()));
            }
        }

        self.done += batch.share;
        self.control.report(self.progress(), self.listed.into());
        Ok(Continue(()))
    }

    /// How near the list is to its end, which is the end of the work or the limit, whichever is nearer.
    fn progress(&self) -> Option<f64> {
        let part_of_limit = self.limit.map(|limit| self.listed as f64 / limit as f64);
        if self.plan.division.is_whole() {
            // How far a single job has come is not known.
            return part_of_limit;
        }

        let part_of_work = self.done.min(1.0);
        match part_of_limit {
            Some(part_of_limit) => Some(part_of_work.max(part_of_limit)),
            None => Some(part_of_work),
        }
    }
}
