//! Listing solutions: jobs go out to the engines, and their solutions are unfolded in order.

use std::collections::BinaryHeap;
use std::ops::ControlFlow;
use std::sync::OnceLock;

use super::cube::Cube;
use super::plan::{self, Plan};
use super::pool::{Pool, Post};
use super::{Outcome, Progress, Report, Settings, Watch};
use crate::board::{Fault, Position, Problem, Solution, Symmetries, Validator};
use crate::engine::{Engine, Halt, Heuristics, Solver, Statistics, Stop};
use crate::thresholds::{JOB_ROWS, SOLUTION_BATCH as BATCH};
use crate::{Error, limits};

/// Up to this size, LeetCode's range, solutions always come in order.
const ALWAYS_SORTED: usize = 9;

/// What a listing hands over.
#[derive(Clone, Copy, Debug)]
pub enum Delivery<'a> {
    /// The next solution.
    Solution(&'a Solution),
    /// The next solution may be a while coming, so buffered output should go out now.
    Pause,
}

/// Takes each delivery, and may break off.
type Receive<'a> = &'a mut dyn FnMut(Delivery) -> ControlFlow<()>;

/// Passes the solutions of `problem` to `visit`, on this thread, as they are found.
pub fn solve(
    problem: &Problem,
    settings: &Settings,
    watch: Watch,
    visit: &mut dyn FnMut(&Solution) -> ControlFlow<()>,
) -> Result<Report<Outcome>, Error> {
    solve_with_pauses(problem, settings, watch, &mut |delivery| match delivery {
        Delivery::Solution(solution) => visit(solution),
        Delivery::Pause => ControlFlow::Continue(()),
    })
}

/// Like [`solve`], for a caller that buffers.
pub fn solve_with_pauses(
    problem: &Problem,
    settings: &Settings,
    watch: Watch,
    receive: Receive,
) -> Result<Report<Outcome>, Error> {
    let engine = settings.engine.unwrap_or(Engine::Sat);
    let sorted = settings.sorted || problem.n() <= ALWAYS_SORTED;
    let (result, statistics) = match settings.start(problem, engine)? {
        None => (Outcome::Complete, Statistics::default()),
        Some(_) if settings.limit == Some(0) => (Outcome::LimitReached, Statistics::default()),
        Some(start) => {
            if settings.sorted && !start.is_tight() {
                limits::SORTED_ROWS.check(start.open_rows())?;
            }
            let listing = Listing { problem, engine, settings: *settings, start, watch };
            let can_stream = settings.sorted && Plan::can_stream_in_order(&listing.start, settings);
            if sorted && !can_stream { listing.gather_and_sort(receive)? } else { listing.stream(receive)? }
        }
    };
    Ok(Report { result, engine: Some(engine), statistics })
}

struct Listing<'a> {
    problem: &'a Problem,
    engine: Engine,
    settings: Settings,
    start: Position,
    watch: Watch<'a>,
}

/// Some solutions of one job.
struct Batch {
    solutions: Vec<Solution>,
    /// Each solution stands for these images of itself.
    images: Symmetries,
    /// The part of the whole work that is done with this batch.
    share: f64,
}

impl Listing<'_> {
    fn stream(&self, receive: Receive) -> Result<(Outcome, Statistics), Error> {
        let Listing { problem, engine, settings, start, watch } = self;
        let stop = watch.stop.child();
        let symmetries = if settings.split || settings.unique { Symmetries::of(problem) } else { Symmetries::IDENTITY };
        let Ok(plan) = Plan::new(start.clone(), symmetries, settings, &stop) else {
            return Ok((Outcome::Stopped, Statistics::default()));
        };
        let is_whole = matches!(plan, Plan::Whole(_));

        let (mut listed, mut done, mut has_enough) = (0, 0.0, false);
        let mut deliver = |batch: Batch| {
            for solution in &batch.solutions {
                stop.check()?;
                let mut image = solution.clone();
                for symmetry in batch.images.iter() {
                    solution.map_into(symmetry, &mut image);
                    listed += 1;
                    has_enough = receive(Delivery::Solution(&image)).is_break() || settings.limit == Some(listed);
                    if has_enough {
                        return Err(Halt);
                    }
                }
            }
            has_enough = !batch.solutions.is_empty() && receive(Delivery::Pause).is_break();
            if has_enough {
                return Err(Halt);
            }
            done += batch.share;
            let of_limit = settings.limit.map(|limit| listed as f64 / limit as f64);
            let done = (!is_whole).then_some(done.min(1.0)).into_iter().chain(of_limit).reduce(f64::max);
            (watch.progress)(Progress { done, solutions: listed.into() });
            Ok(())
        };

        let fault = OnceLock::new();
        let cube_rows = plan::cube_rows(start, settings);
        let solver = || settings.solver(*engine, Heuristics::default());
        let pool = Pool { threads: if is_whole { 1 } else { settings.threads() }, solver: &solver, stop: &stop };
        let work = |solver: &mut dyn Solver, job: Cube, post: Post<Batch>| {
            Job { listing: self, cube: job, symmetries, cube_rows, fault: &fault }.run(solver, &stop, post)
        };
        let (ending, statistics) = pool.run_in_order(plan.jobs(start, settings, &stop), work, &mut deliver);
        if let Some(fault) = fault.get() {
            return Err(Error::Internal(format!("the {engine} engine returned a board that is no solution: {fault}")));
        }
        let outcome = match ending {
            Ok(()) => Outcome::Complete,
            Err(Halt) if has_enough => Outcome::LimitReached,
            Err(Halt) => Outcome::Stopped,
        };
        Ok((outcome, statistics))
    }

    fn gather_and_sort(self, receive: Receive) -> Result<(Outcome, Statistics), Error> {
        let capacity = limits::SORTED_QUEENS / self.problem.n() as u64;
        let limit = self.settings.limit.unwrap_or(u64::MAX);
        let unsorted = Listing { settings: Settings { sorted: false, limit: None, ..self.settings }, ..self };
        let mut first = BinaryHeap::new();
        let (outcome, statistics) = unsorted.stream(&mut |delivery| {
            if let Delivery::Solution(solution) = delivery {
                first.push(solution.clone());
            }
            if first.len() as u64 > limit {
                first.pop();
            }
            if first.len() as u64 > capacity { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        let outcome = match outcome {
            // What has been found need not be the start of the sorted list.
            Outcome::Stopped => Outcome::Stopped,
            Outcome::LimitReached => {
                let way_out = "set a limit, or leave them unsorted";
                return Err(Error::TooManySolutions { task: "sort in memory", limit: capacity, way_out });
            }
            Outcome::Complete => {
                let first = first.into_sorted_vec();
                let flow = first.iter().try_for_each(|solution| match self.watch.stop.check() {
                    Ok(()) => receive(Delivery::Solution(solution)).map_break(|()| Outcome::LimitReached),
                    Err(Halt) => ControlFlow::Break(Outcome::Stopped),
                });
                let at_limit = first.len() as u64 == limit;
                flow.break_value().unwrap_or(if at_limit { Outcome::LimitReached } else { Outcome::Complete })
            }
        };
        Ok((outcome, statistics))
    }
}

/// One cube, on its way through an engine.
struct Job<'a> {
    listing: &'a Listing<'a>,
    cube: Cube,
    symmetries: Symmetries,
    cube_rows: Option<usize>,
    fault: &'a OnceLock<Fault>,
}

impl Job<'_> {
    fn run(self, solver: &mut dyn Solver, stop: &Stop, post: Post<Batch>) -> Result<(), Halt> {
        let Settings { unique, sorted, split, .. } = self.listing.settings;
        let images = if unique { Symmetries::IDENTITY } else { self.cube.images };
        let is_quick = split && self.cube.position.open_rows() <= JOB_ROWS;
        let mut validator = Validator::new(self.listing.problem);
        let mut solutions = Vec::new();
        let mut found = 0;
        plan::for_each_cube(solver, &self.cube, self.cube_rows, stop, |solver, position| {
            solver.visit(position, stop, &mut |columns| {
                let solution = validator.solution(columns.to_vec()).map_err(|fault| {
                    self.fault.get_or_init(|| fault);
                    Halt
                })?;
                solutions.extend(if unique { self.representative(solution) } else { Some(solution) });
                found += 1;
                // A long job passes its first solutions on at once, and later lags by a small fraction.
                let batch = if is_quick { BATCH } else { BATCH.min(1 + found / 64) };
                if solutions.len() >= batch && !sorted {
                    post(Batch { solutions: std::mem::take(&mut solutions), images, share: 0.0 })?;
                }
                Ok(())
            })
        })?;
        if sorted {
            solutions.sort_unstable();
        }
        post(Batch { solutions, images, share: self.cube.share })
    }

    /// The first member of the class of `solution`; `None` if another solution speaks for the class.
    fn representative(&self, solution: Solution) -> Option<Solution> {
        let mut scratch = solution.clone();
        self.cube
            .stabilizer
            .is_canonical(&solution, &mut scratch)
            .then(|| self.symmetries.canonical(&solution, &mut scratch))
    }
}
