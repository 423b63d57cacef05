//! Carries out a plan for finding one solution, or for showing that there is none.
//!
//! A plain board is solved without an engine, unless the caller has named one. An engine searches the
//! board as a whole, or the board is split into cubes for the threads to share. The first solution of
//! any cube is the answer.
//!
//! The answer is "no solution" only if every cube is refuted, or a search of the whole board says so.

use std::ops::ControlFlow::{Break, Continue};

use itertools::Itertools;

use super::control::Control;
use super::cube::Cube;
use super::jobs::Jobs;
use super::outcome::Answer;
use super::plan::{Method, Plan};
use super::pool::{Flow, Schedule};
use crate::Error;
use crate::board::{Position, Validator};
use crate::engine::race::Race;
use crate::engine::{Columns, Engine, Solver, Statistics, Stopped, construction, min_conflicts};

/// Finds one solution, and validates it.
pub fn find(plan: &Plan, control: &Control, statistics: &mut Statistics) -> Result<Answer, Error> {
    match find_columns(plan, control, statistics) {
        Ok(Some(columns)) => {
            let solution = Validator::new(plan.problem).own_solution(columns)?;
            Ok(Answer::Found(solution))
        }
        Ok(None) => Ok(Answer::Impossible),
        Err(error) => error.unless_stopped(Answer::Stopped),
    }
}

/// Runs the plan's method. `None` means that there is no solution.
fn find_columns(
    plan: &Plan,
    control: &Control,
    statistics: &mut Statistics,
) -> Result<Option<Columns>, Error> {
    let n = plan.problem.n();
    match (plan.method, &plan.start) {
        (Method::Construction, _) => Ok(construction::columns(n)),
        (Method::MinConflicts { seed }, _) => Ok(min_conflicts::columns(n, seed, &control.stop)?),
        // The pre-placed queens already rule out every solution.
        (_, None) => Ok(None),
        (Method::Engine, Some(start)) => by_cubes(plan, start, control, statistics),
        (Method::HeadStart | Method::Race, Some(start)) => {
            with_head_start(plan, start, control, statistics)
        }
    }
}

/// Lets `mrv` try the whole board first. It solves most boards in less time than it takes to load a
/// formula, or to make cubes for the threads.
fn with_head_start(
    plan: &Plan,
    start: &Position,
    control: &Control,
    statistics: &mut Statistics,
) -> Result<Option<Columns>, Error> {
    let mut race = match Race::head_start(start, plan.solver, &control.stop, statistics)? {
        Break(answer) => return Ok(answer),
        Continue(race) => race,
    };

    // If no engine was named, a counting kernel has the next turn.
    if plan.method == Method::Race
        && let Break(answer) = race.sift(plan.solver.kernel)?
    {
        return Ok(answer);
    }

    if plan.division.is_whole() {
        return Ok(race.finish()?);
    }

    // The race borrows the statistics, and adds its work to them when it is dropped.
    drop(race);
    by_cubes(plan, start, control, statistics)
}

/// Has the threads search the plan's cubes until there is an answer. The whole board may be the only cube.
fn by_cubes(
    plan: &Plan,
    start: &Position,
    control: &Control,
    statistics: &mut Statistics,
) -> Result<Option<Columns>, Error> {
    let jobs = Jobs::new(plan, &control.stop)?;
    if jobs.unit_count() == 0 {
        return Ok(None);
    }

    // In a race, one thread runs `sat` on the whole board while the others take the cubes.
    let sat_job = if plan.method == Method::Race {
        Some(Ok(Job::WholeBoardBySat(start)))
    } else {
        None
    };
    let cube_jobs = jobs.cubes().map_ok(Job::Cube);

    let mut refuted_cubes = RefutedCubes {
        cubes: jobs.unit_count(),
        refuted: 0,
        control,
    };
    let flow = plan.pool(Schedule::AsReady, &control.stop).run(
        sat_job.into_iter().chain(cube_jobs),
        |solver, job, post| {
            let result = job.solve(solver)?;
            Ok(post(result)?)
        },
        |result| refuted_cubes.add(result),
        statistics,
    )?;

    match flow {
        Break(answer) => Ok(answer),
        // `refuted_cubes` breaks when the last cube is refuted. So if the run has ended without a break,
        // the result of some cube has never arrived.
        Continue(()) => Err(Error::Internal(
            "the result of one cube of the search is missing".into(),
        )),
    }
}

/// What one thread searches at a time.
enum Job<'a> {
    WholeBoardBySat(&'a Position),
    Cube(Cube),
}

/// What a finished job shows.
enum JobResult {
    /// A solution, or `None` if the whole problem has no solution.
    Answer(Option<Columns>),
    /// One cube has no solution.
    CubeRefuted,
}

impl Job<'_> {
    fn solve(self, solver: &mut Solver) -> Result<JobResult, Stopped> {
        match self {
            Job::WholeBoardBySat(start) => {
                let answer = solver.first_with_engine(Engine::Sat, start)?;
                Ok(JobResult::Answer(answer))
            }
            Job::Cube(cube) => match solver.first(&cube.position)? {
                Some(columns) => Ok(JobResult::Answer(Some(columns))),
                None => Ok(JobResult::CubeRefuted),
            },
        }
    }
}

/// Counts the cubes that have turned out to have no solution.
struct RefutedCubes<'a> {
    cubes: u64,
    refuted: u64,
    control: &'a Control<'a>,
}

impl RefutedCubes<'_> {
    /// Takes the result of one job, and breaks with the answer as soon as it is known.
    fn add(&mut self, result: JobResult) -> Flow<Option<Columns>> {
        if let JobResult::Answer(answer) = result {
            return Ok(Break(answer));
        }

        self.refuted += 1;
        let done = self.refuted as f64 / self.cubes as f64;
        self.control.report(Some(done), 0);

        if self.refuted == self.cubes {
            Ok(Break(None))
        } else {
            Ok(Continue(()))
        }
    }
}
