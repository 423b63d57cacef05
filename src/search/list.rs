//! Listing solutions: jobs go out to the engines, and their solutions are unfolded in order.

use std::collections::BinaryHeap;
use std::ops::ControlFlow::{self, Break, Continue};

use super::Control;
use super::cube::Cube;
use super::jobs::{Jobs, for_each_cube};
use super::plan::{Order, Plan};
use super::pool::{Flow, Post, Schedule};
use super::{Outcome, Shard};
use crate::board::{Solution, Symmetries, Validator, published};
use crate::engine::{Solver, Statistics, Stop};
use crate::thresholds::{JOB_ROWS, SOLUTION_BATCH};
use crate::{Error, limits};

/// What a listing hands over.
#[derive(Clone, Copy, Debug)]
pub enum Delivery<'a> {
    /// The next solution.
    Solution(&'a Solution),
    /// The next solution may be a while coming, so buffered output should go out now.
    Pause,
}

/// Takes each delivery, and may have seen enough, or fail.
pub type Receive<'a> = &'a mut dyn FnMut(Delivery) -> Result<ControlFlow<()>, Error>;

/// Passes the solutions to `receive`, on this thread, as they are found.
pub fn list(
    plan: &Plan,
    control: &Control,
    receive: Receive,
    statistics: &mut Statistics,
) -> Result<Outcome, Error> {
    let flow = match plan.order {
        _ if plan.limit == Some(0) && plan.start.is_some() => Ok(Break(())),
        Order::SortedInMemory if plan.start.is_some() => {
            sort_in_memory(plan, control, receive, statistics)
        }
        _ => stream(plan, plan.limit, control, receive, statistics),
    };
    match flow {
        Ok(Continue(())) => Ok(Outcome::Complete),
        Ok(Break(())) => Ok(Outcome::LimitReached),
        Err(error) => error.unless_stopped(Outcome::Stopped),
    }
}

fn stream(
    plan: &Plan,
    limit: Option<u64>,
    control: &Control,
    receive: Receive,
    statistics: &mut Statistics,
) -> Flow<()> {
    let stop = &control.stop;
    let mut consumer = Consumer {
        plan,
        limit,
        control,
        receive,
        listed: 0,
        done: 0.0,
    };
    plan.pool(Schedule::InOrder, stop).run(
        Jobs::new(plan, stop)?.for_listing(),
        |solver, job, post| solve_job(plan, solver, &job, stop, post),
        |batch| consumer.unfold(batch),
        statistics,
    )
}

/// Delivers nothing before the search has ended: what is found first need not come first.
fn sort_in_memory(
    plan: &Plan,
    control: &Control,
    receive: Receive,
    statistics: &mut Statistics,
) -> Flow<()> {
    let mut least = Least {
        solutions: BinaryHeap::new(),
        wanted: plan.limit.unwrap_or(u64::MAX),
        capacity: limits::SORTED_QUEENS / plan.problem.n() as u64,
    };
    let is_whole_list = plan.shard == Shard::WHOLE && least.wanted > least.capacity;
    if is_whole_list && published::is_known_to_exceed(plan.problem, plan.unique, least.capacity) {
        return Err(least.overflow());
    }
    let (Continue(()) | Break(())) = stream(
        plan,
        None,
        control,
        &mut |delivery| least.add(delivery),
        statistics,
    )?;
    let is_at_limit = least.solutions.len() as u64 == least.wanted;
    for solution in least.solutions.into_sorted_vec() {
        control.stop.check()?;
        if receive(Delivery::Solution(&solution))?.is_break() {
            return Ok(Break(()));
        }
    }
    Ok(if is_at_limit { Break(()) } else { Continue(()) })
}

/// The least solutions so far.
struct Least {
    solutions: BinaryHeap<Solution>,
    wanted: u64,
    capacity: u64,
}

impl Least {
    /// Never breaks.
    fn add(&mut self, delivery: Delivery) -> Result<ControlFlow<()>, Error> {
        if let Delivery::Solution(solution) = delivery {
            self.solutions.push(solution.clone());
        }
        if self.solutions.len() as u64 > self.wanted {
            self.solutions.pop();
        }
        if self.solutions.len() as u64 > self.capacity {
            return Err(self.overflow());
        }
        Ok(Continue(()))
    }

    fn overflow(&self) -> Error {
        Error::TooManySolutions {
            task: "sort in memory",
            limit: self.capacity,
            way_out: "set a limit, or leave them unsorted",
        }
    }
}

/// Some solutions of one job.
struct Batch {
    solutions: Vec<Solution>,
    /// Each solution stands for these images of itself.
    images: Symmetries,
    /// The part of the whole work that is done with this batch.
    share: f64,
}

struct Consumer<'a, 'r> {
    plan: &'a Plan<'a>,
    limit: Option<u64>,
    control: &'a Control<'a>,
    receive: Receive<'r>,
    listed: u64,
    done: f64,
}

impl Consumer<'_, '_> {
    fn unfold(&mut self, batch: Batch) -> Flow<()> {
        for solution in &batch.solutions {
            self.control.stop.check()?;
            let mut image = solution.clone();
            for symmetry in batch.images.iter() {
                solution.map_into(symmetry, &mut image);
                self.listed += 1;
                if (self.receive)(Delivery::Solution(&image))?.is_break()
                    || self.limit == Some(self.listed)
                {
                    return Ok(Break(()));
                }
            }
        }
        if !batch.solutions.is_empty() && (self.receive)(Delivery::Pause)?.is_break() {
            return Ok(Break(()));
        }
        self.done += batch.share;
        self.report();
        Ok(Continue(()))
    }

    fn report(&self) {
        let of_work = (!self.plan.is_whole).then_some(self.done.min(1.0));
        let of_limit = self.limit.map(|limit| self.listed as f64 / limit as f64);
        let done = of_work.into_iter().chain(of_limit).reduce(f64::max);
        self.control.report(done, self.listed.into());
    }
}

fn solve_job(
    plan: &Plan,
    solver: &mut Solver,
    job: &Cube,
    stop: &Stop,
    post: Post<Batch>,
) -> Result<(), Error> {
    let images = if plan.unique {
        Symmetries::IDENTITY
    } else {
        job.images
    };
    let mut validator = Validator::new(plan.problem);
    let mut solutions = Vec::new();
    let mut found = 0;
    for_each_cube(plan, job, stop, |cube| {
        solver.for_each(cube, |columns| -> Result<(), Error> {
            let solution = validator.found(columns.to_vec())?;
            solutions.extend(if plan.unique {
                representative(plan, job, solution)
            } else {
                Some(solution)
            });
            found += 1;
            if solutions.len() >= batch_size(plan, job, found) {
                post(Batch {
                    solutions: std::mem::take(&mut solutions),
                    images,
                    share: 0.0,
                })?;
            }
            Ok(())
        })
    })?;
    if plan.order == Order::SortedByJob {
        solutions.sort_unstable();
    }
    Ok(post(Batch {
        solutions,
        images,
        share: job.share,
    })?)
}

/// How many solutions a job that has `found` so many may hold back.
fn batch_size(plan: &Plan, job: &Cube, found: usize) -> usize {
    if plan.order == Order::SortedByJob {
        usize::MAX
    } else if !plan.is_whole && job.position.open_rows() <= JOB_ROWS {
        SOLUTION_BATCH
    } else {
        // A long job passes its first solutions on at once, and later lags by a small fraction.
        SOLUTION_BATCH.min(1 + found / 64)
    }
}

/// The canonical member of the class of `solution`; `None` if another solution represents the class.
fn representative(plan: &Plan, job: &Cube, solution: Solution) -> Option<Solution> {
    let mut scratch = solution.clone();

    // An engine may stay for ever in a part of a large board that has no canonical solution. Only a
    // sorted list and a shard need the canonical member itself to represent its class.
    let represents_class = if plan.order == Order::AsFound && plan.shard == Shard::WHOLE {
        job.stabilizer.is_picked_by_hash(&solution, &mut scratch)
    } else {
        job.stabilizer.is_canonical(&solution, &mut scratch)
    };
    represents_class.then(|| plan.symmetries.canonical(&solution, &mut scratch))
}
