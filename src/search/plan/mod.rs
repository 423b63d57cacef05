//! Every decision about a search, taken once and before any work: the method and the engine, the
//! order, the jobs, the threads and the symmetries.
//!
//! Listing, counting and finding only carry out a [`Plan`]. How a list or a count is divided never
//! depends on the number of threads, so the order of a list does not either.

mod division;
mod method;
mod order;

use std::fmt;
use std::num::NonZeroUsize;

pub use self::division::Source;
use self::division::{Division, Workload};
pub use self::method::{Method, fastest_engine};
pub use self::order::Order;
use super::control::Control;
use super::pool::{Pool, Schedule};
use super::settings::Settings;
use super::shard::Shard;
use super::task::Task;
use crate::board::{Position, Problem, Symmetries};
use crate::cnf::Variables;
use crate::engine::{Engine, Heuristics, Kernel, SolverConfig, Stop};
use crate::{Error, limits};

/// How one run of a search is carried out.
pub struct Plan<'a> {
    pub problem: &'a Problem,
    /// The position that the search starts from. It is `None` if the pre-placed queens attack each
    /// other or stand on a blocked square, or if the method needs no position.
    pub start: Option<Position>,
    pub method: Method,
    /// The engine and its options, from which each thread makes a solver.
    pub solver: SolverConfig,

    /// Where the jobs come from, and how they are cut.
    pub division: Division,
    /// The most open rows in a job of a list.
    pub job_rows: usize,
    /// The open rows that a job is cut down to for its engine, or `None` if the engine gets all of it.
    pub cube_rows: Option<usize>,
    pub threads: usize,
    /// The symmetries that the search may rely on.
    pub symmetries: Symmetries,

    /// The part of the work units that is searched.
    pub shard: Shard,
    pub order: Order,
    /// Whether solutions that are rotations or reflections of each other count as one.
    pub unique: bool,
    /// The most solutions to list.
    pub limit: Option<u64>,
}

impl<'a> Plan<'a> {
    /// Plans `task`. A problem that is too large, or settings that do not go together, are refused
    /// here, before any work is done.
    pub fn new(
        problem: &'a Problem,
        settings: Settings,
        control: &Control,
        task: Task,
    ) -> Result<Self, Error> {
        let settings = &settings.for_task(task);
        let (method, engine) = Method::choose(problem, settings, task)?;
        let threads = checked_threads(control)?;
        let shard = checked_shard(settings, task)?;
        let start = checked_start(problem, settings, method, engine)?;
        let order = match task {
            Task::All => Order::choose(problem, start.as_ref(), settings)?,
            Task::One | Task::Count => Order::AsFound,
        };

        let work = Workload {
            problem,
            settings,
            task,
            engine,
            order,
            open_rows: start.as_ref().map_or(0, Position::open_rows),
            is_tight: start.as_ref().is_some_and(Position::is_tight),
            threads,
        };
        let division = Division::choose(&work);

        Ok(Plan {
            problem,
            start,
            method: with_head_start_if_useful(method, &work, division),
            solver: solver_config(&work),
            division,
            job_rows: work.job_rows(),
            cube_rows: work.cube_rows(),
            threads: division.useful_threads(&work),
            symmetries: useful_symmetries(&work, division),
            shard,
            order,
            unique: settings.unique,
            limit: settings.limit,
        })
    }

    /// The symmetries under which solutions count as one.
    pub fn class_symmetries(&self) -> Symmetries {
        if self.unique {
            self.symmetries
        } else {
            Symmetries::IDENTITY
        }
    }

    /// A pool with the plan's threads and engine.
    pub fn pool<'b>(&self, schedule: Schedule, stop: &'b Stop) -> Pool<'b> {
        Pool {
            threads: self.threads,
            solver: self.solver,
            schedule,
            stop,
        }
    }
}

/// The threads that the search may use: as many as the caller has asked for, or else one for each core.
fn checked_threads(control: &Control) -> Result<usize, Error> {
    let Some(threads) = control.threads else {
        return Ok(std::thread::available_parallelism().map_or(1, NonZeroUsize::get));
    };
    limits::THREADS.check(threads.get())?;
    Ok(threads.get())
}

/// The shard to search. Only a search that is split can be given one.
fn checked_shard(settings: &Settings, task: Task) -> Result<Shard, Error> {
    if settings.unsplit && settings.shard.is_some() {
        return Err(Error::Unsupported(
            "a shard does not work with `split(false)`. Remove one of the two".into(),
        ));
    }

    // "No solution" must be true of the whole problem, so `find` searches all of it.
    if task == Task::One {
        return Ok(Shard::WHOLE);
    }
    Ok(settings.shard.unwrap_or(Shard::WHOLE))
}

/// Makes sure that the problem is not too large for the engines, and returns [`Plan::start`].
fn checked_start(
    problem: &Problem,
    settings: &Settings,
    method: Method,
    engine: Engine,
) -> Result<Option<Position>, Error> {
    if !method.uses_an_engine() {
        return Ok(None);
    }
    engine.check_size(problem)?;
    let Some(start) = Position::of(problem) else {
        return Ok(None);
    };

    let may_need_a_formula = engine == Engine::Sat || method == Method::Race;
    if may_need_a_formula {
        // This fails if the formula has too many clauses.
        let variables = Variables::open_squares(&start);
        settings.encoding.size_of_rules(&variables)?;
    }
    Ok(Some(start))
}

/// Gives `mrv` a head start if it is to find one solution by cubes. It solves most boards in less
/// time than it takes to make the cubes.
fn with_head_start_if_useful(method: Method, work: &Workload, division: Division) -> Method {
    let finds_by_mrv =
        work.task == Task::One && method == Method::Engine && work.engine == Engine::Mrv;
    if finds_by_mrv && !division.is_whole() {
        Method::HeadStart
    } else {
        method
    }
}

fn solver_config(work: &Workload) -> SolverConfig {
    SolverConfig {
        engine: work.engine,
        encoding: work.settings.encoding,
        kernel: work.settings.kernel.unwrap_or_else(Kernel::fastest),
        heuristics: Heuristics {
            least_constraining_value: work.task == Task::One,
            seed: work.settings.seed,
        },
    }
}

/// The symmetries of the problem, if they are needed to tell classes apart or to divide the work.
fn useful_symmetries(work: &Workload, division: Division) -> Symmetries {
    if work.settings.unique || !division.is_whole() {
        Symmetries::of(work.problem)
    } else {
        Symmetries::IDENTITY
    }
}

/// Describes the plan for `--stats`, as in "cubes; symmetries: 8; sorted in memory".
impl fmt::Display for Plan<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let method = match self.method {
            Method::Construction => return f.write_str("a direct construction, with no search"),
            Method::MinConflicts { .. } => return f.write_str("min-conflicts local search"),
            Method::Race => "a race of mrv and sat on ",
            Method::Engine | Method::HeadStart => "",
        };
        let jobs = match self.division.source {
            Source::Whole if self.division.is_whole() => "the whole board",
            Source::Whole => "cubes from the top rows",
            Source::Roots(_) | Source::Cubes(_) => "cubes",
            Source::Units => "work units",
        };
        let order = match self.order {
            Order::AsFound => "",
            Order::SortedByJob => "; sorted during the search",
            Order::SortedInMemory => "; sorted in memory",
        };

        let symmetries = self.symmetries.len();
        write!(f, "{method}{jobs}; symmetries: {symmetries}{order}")
    }
}

#[cfg(test)]
mod tests;
