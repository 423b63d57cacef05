//! A worker thread's part of a list: it solves one job, and posts the solutions in batches.

use std::mem;

use crate::Error;
use crate::board::{Solution, Symmetries, Validator};
use crate::engine::{Solver, Stop};
use crate::search::cube::Cube;
use crate::search::jobs::for_each_cube;
use crate::search::plan::{Order, Plan};
use crate::search::pool::Post;
use crate::search::shard::Shard;
use crate::thresholds::{JOB_ROWS, SOLUTION_BATCH};

/// The batches of a long job grow by one solution each time that it has found this many more.
const FOUND_PER_HELD_SOLUTION: usize = 64;

/// Some solutions of one job.
pub struct Batch {
    pub solutions: Vec<Solution>,
    /// Each solution stands for its image under each of these symmetries.
    pub images: Symmetries,
    /// The job's part of the whole work if this is its last batch, and otherwise 0.
    pub share: f64,
}

/// Finds the solutions of `job`, validates each, and posts them.
pub fn solve_job(
    plan: &Plan,
    solver: &mut Solver,
    job: &Cube,
    stop: &Stop,
    post: Post<Batch>,
) -> Result<(), Error> {
    let mut collector = Collector {
        plan,
        job,
        post,
        validator: Validator::new(plan.problem),
        solutions: Vec::new(),
        found: 0,
    };

    for_each_cube(plan, job, stop, |cube| {
        solver.for_each(cube, |columns| collector.add(columns))
    })?;
    collector.finish()
}

/// Gathers the solutions of one job into batches.
struct Collector<'a, 'p> {
    plan: &'a Plan<'a>,
    job: &'a Cube,
    post: Post<'p, Batch>,
    validator: Validator<'a>,
    /// The solutions that have not been posted yet.
    solutions: Vec<Solution>,
    /// The number of solutions that the engine has found, including those that are not listed.
    found: usize,
}

impl Collector<'_, '_> {
    /// Takes a board from the engine, and posts a batch if enough solutions are waiting.
    fn add(&mut self, columns: &[u32]) -> Result<(), Error> {
        let solution = self.validator.own_solution(columns.to_vec())?;
        self.found += 1;

        if !self.plan.unique {
            self.solutions.push(solution);
        } else if let Some(first) = self.first_of_class_if_picked(&solution) {
            self.solutions.push(first);
        }

        if self.solutions.len() >= self.batch_size() {
            self.post_batch(0.0)?;
        }
        Ok(())
    }

    /// Posts the last batch. It may be empty, and then only reports that the job is done.
    fn finish(mut self) -> Result<(), Error> {
        if self.plan.order == Order::SortedByJob {
            self.solutions.sort_unstable();
        }
        self.post_batch(self.job.share)
    }

    fn post_batch(&mut self, share: f64) -> Result<(), Error> {
        // In a list of classes, the images of a solution are left out.
        let images = if self.plan.unique {
            Symmetries::IDENTITY
        } else {
            self.job.images
        };

        (self.post)(Batch {
            solutions: mem::take(&mut self.solutions),
            images,
            share,
        })?;
        Ok(())
    }

    /// The number of waiting solutions at which they are posted.
    fn batch_size(&self) -> usize {
        if self.plan.order == Order::SortedByJob {
            // The solutions can be sorted only when all of them are there.
            return usize::MAX;
        }

        let is_short_job =
            !self.plan.division.is_whole() && self.job.position.open_rows() <= JOB_ROWS;
        if is_short_job {
            return SOLUTION_BATCH;
        }

        // A long job posts its first solutions at once, and later lags by only a small fraction.
        SOLUTION_BATCH.min(1 + self.found / FOUND_PER_HELD_SOLUTION)
    }

    /// The search may meet several members of one class, and exactly one of them is picked to stand
    /// for it. If `solution` is that one, returns the first member of the class in ascending order.
    fn first_of_class_if_picked(&self, solution: &Solution) -> Option<Solution> {
        let mut scratch = solution.clone();

        // The obvious member to pick is the first in ascending order. But on a large board, an engine
        // may stay for ever in a part of the search where no solution is the first of its class, and
        // then nothing would be listed. A hash picks members in all parts. Only a sorted list and a
        // shard need to pick by order.
        let may_pick_any = self.plan.order == Order::AsFound && self.plan.shard == Shard::WHOLE;
        let stabilizer = self.job.stabilizer;
        let is_picked = if may_pick_any {
            stabilizer.is_picked_by_hash(solution, &mut scratch)
        } else {
            stabilizer.is_canonical(solution, &mut scratch)
        };

        if !is_picked {
            return None;
        }
        Some(self.plan.symmetries.canonical(solution, &mut scratch))
    }
}
