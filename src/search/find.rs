//! Finding one solution.

use std::ops::ControlFlow::{Break, Continue};

use super::cube::Cube;
use super::jobs::Jobs;
use super::plan::{Method, Plan};
use super::pool::{Flow, Schedule};
use super::settings::Watch;
use super::{Answer, Progress};
use crate::Error;
use crate::board::{Position, Validator};
use crate::engine::race::Race;
use crate::engine::{Columns, Engine, Solver, Statistics, Stopped, construction, min_conflicts};

/// One solution, validated.
pub fn find(plan: &Plan, watch: &Watch, statistics: &mut Statistics) -> Result<Answer, Error> {
    let n = plan.problem.n();
    let found = match (plan.method, &plan.start) {
        (Method::Construction, _) => Ok(construction::columns(n)),
        (Method::MinConflicts { seed }, _) => {
            min_conflicts::columns(n, seed, &watch.stop).map_err(Error::from)
        }
        (_, None) => Ok(None),
        (Method::Engine, Some(start)) => by_cubes(plan, start, watch, statistics),
        (Method::HeadStart | Method::Race, Some(start)) => {
            after_head_start(plan, start, watch, statistics)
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
    watch: &Watch,
    statistics: &mut Statistics,
) -> Result<Option<Columns>, Error> {
    let mut race = match Race::head_start(start, plan.solver, &watch.stop, statistics)? {
        Break(answer) => return Ok(answer),
        Continue(race) => race,
    };
    if plan.method == Method::Race
        && let Break(answer) = race.sift(plan.solver.kernel)?
    {
        return Ok(answer);
    }
    if plan.is_whole() {
        return Ok(race.finish()?);
    }
    drop(race);
    by_cubes(plan, start, watch, statistics)
}

fn by_cubes(
    plan: &Plan,
    start: &Position,
    watch: &Watch,
    statistics: &mut Statistics,
) -> Result<Option<Columns>, Error> {
    let jobs = Jobs::new(plan, &watch.stop)?;
    if jobs.units() == 0 {
        return Ok(None);
    }
    let by_sat = (plan.method == Method::Race).then_some(Ok(Job::WholeBySat(start)));
    let cubes = jobs
        .numbered(|_| true)
        .map(|unit| unit.map(|(_, cube)| Job::Cube(cube)));
    let mut refutation = Refutation {
        cubes: jobs.units(),
        refuted: 0,
        watch,
    };
    let flow = plan.pool(Schedule::AsReady, &watch.stop).run(
        by_sat.into_iter().chain(cubes),
        |solver, job, post| Ok(post(job.solve(solver)?)?),
        |finding| refutation.add(finding),
        statistics,
    )?;
    flow.break_value()
        .ok_or_else(|| Error::Internal("the search has lost a cube".into()))
}

enum Job<'a> {
    WholeBySat(&'a Position),
    Cube(Cube),
}

enum Finding {
    /// A solution, or that the whole problem has none.
    Answer(Option<Columns>),
    CubeRefuted,
}

impl Job<'_> {
    fn solve(self, solver: &mut Solver) -> Result<Finding, Stopped> {
        Ok(match self {
            Job::WholeBySat(start) => Finding::Answer(solver.first_by(Engine::Sat, start)?),
            Job::Cube(cube) => match solver.first(&cube.position)? {
                None => Finding::CubeRefuted,
                solution => Finding::Answer(solution),
            },
        })
    }
}

/// The evidence for "none", as it comes in.
struct Refutation<'a> {
    cubes: u64,
    refuted: u64,
    watch: &'a Watch<'a>,
}

impl Refutation<'_> {
    fn add(&mut self, finding: Finding) -> Flow<Option<Columns>> {
        if let Finding::Answer(answer) = finding {
            return Ok(Break(answer));
        }
        self.refuted += 1;
        (self.watch.progress)(Progress {
            done: Some(self.refuted as f64 / self.cubes as f64),
            solutions: 0,
        });
        Ok(if self.refuted == self.cubes {
            Break(None)
        } else {
            Continue(())
        })
    }
}
