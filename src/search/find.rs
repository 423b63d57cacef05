//! Finding one solution.

use std::ops::ControlFlow::{Break, Continue};

use super::Answer;
use super::Control;
use super::cube::Cube;
use super::jobs::Jobs;
use super::plan::{Method, Plan};
use super::pool::{Flow, Schedule};
use crate::Error;
use crate::board::{Position, Validator};
use crate::engine::race::Race;
use crate::engine::{Columns, Engine, Solver, Statistics, Stopped, construction, min_conflicts};

/// One solution, validated.
pub fn find(plan: &Plan, control: &Control, statistics: &mut Statistics) -> Result<Answer, Error> {
    let n = plan.problem.n();
    let found = match (plan.method, &plan.start) {
        (Method::Construction, _) => Ok(construction::columns(n)),
        (Method::MinConflicts { seed }, _) => {
            min_conflicts::columns(n, seed, &control.stop).map_err(Error::from)
        }
        (_, None) => Ok(None),
        (Method::Engine, Some(start)) => by_cubes(plan, start, control, statistics),
        (Method::HeadStart | Method::Race, Some(start)) => {
            after_head_start(plan, start, control, statistics)
        }
    };
    match found {
        Ok(Some(columns)) => Validator::new(plan.problem)
            .found(columns)
            .map(Answer::Found),
        Ok(None) => Ok(Answer::Impossible),
        Err(error) => error.unless_stopped(Answer::Stopped),
    }
}

/// `mrv` settles most boards before a formula is loaded or the threads have their cubes.
fn after_head_start(
    plan: &Plan,
    start: &Position,
    control: &Control,
    statistics: &mut Statistics,
) -> Result<Option<Columns>, Error> {
    let mut race = match Race::head_start(start, plan.solver, &control.stop, statistics)? {
        Break(answer) => return Ok(answer),
        Continue(race) => race,
    };
    if plan.method == Method::Race
        && let Break(answer) = race.sift(plan.solver.kernel)?
    {
        return Ok(answer);
    }
    if plan.is_whole {
        return Ok(race.finish()?);
    }
    drop(race);
    by_cubes(plan, start, control, statistics)
}

fn by_cubes(
    plan: &Plan,
    start: &Position,
    control: &Control,
    statistics: &mut Statistics,
) -> Result<Option<Columns>, Error> {
    let jobs = Jobs::new(plan, &control.stop)?;
    if jobs.units() == 0 {
        return Ok(None);
    }
    let by_sat = (plan.method == Method::Race).then_some(Ok(Job::WholeBySat(start)));
    let cubes = jobs
        .numbered(|_| true)
        .map(|unit| unit.map(|(_, cube)| Job::Cube(cube)));
    let mut refutation = RefutedCubes {
        cubes: jobs.units(),
        refuted: 0,
        control,
    };
    let flow = plan.pool(Schedule::AsReady, &control.stop).run(
        by_sat.into_iter().chain(cubes),
        |solver, job, post| Ok(post(job.solve(solver)?)?),
        |result| refutation.add(result),
        statistics,
    )?;
    flow.break_value()
        .ok_or_else(|| Error::Internal("the search has lost a cube".into()))
}

enum Job<'a> {
    WholeBySat(&'a Position),
    Cube(Cube),
}

enum JobResult {
    /// A solution, or that the whole problem has none.
    Answer(Option<Columns>),
    CubeRefuted,
}

impl Job<'_> {
    fn solve(self, solver: &mut Solver) -> Result<JobResult, Stopped> {
        Ok(match self {
            Job::WholeBySat(start) => JobResult::Answer(solver.first_by(Engine::Sat, start)?),
            Job::Cube(cube) => match solver.first(&cube.position)? {
                None => JobResult::CubeRefuted,
                solution => JobResult::Answer(solution),
            },
        })
    }
}

/// The evidence for "none", as it comes in.
struct RefutedCubes<'a> {
    cubes: u64,
    refuted: u64,
    control: &'a Control<'a>,
}

impl RefutedCubes<'_> {
    fn add(&mut self, result: JobResult) -> Flow<Option<Columns>> {
        if let JobResult::Answer(answer) = result {
            return Ok(Break(answer));
        }
        self.refuted += 1;
        self.control
            .report(Some(self.refuted as f64 / self.cubes as f64), 0);
        Ok(if self.refuted == self.cubes {
            Break(None)
        } else {
            Continue(())
        })
    }
}
