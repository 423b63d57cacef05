//! Every decision about a search, taken once: the engine, the symmetries, the jobs, the threads and
//! the order. How a list or a count is divided never depends on the threads, so neither does its order.

use std::fmt;
use std::num::NonZeroUsize;

use super::Shard;
use super::pool::{Pool, Schedule};
use super::settings::Settings;
use crate::board::{Position, Problem, Symmetries};
use crate::cnf::Variables;
use crate::engine::{Engine, Heuristics, Kernel, SolverConfig, Stop};
use crate::thresholds::{CUBE_ROWS, JOB_ROWS, LISTABLE_ROWS, VIABLE_ROWS};
use crate::{Error, limits};

/// Up to this size, LeetCode's range, solutions always come in order.
const ALWAYS_SORTED: usize = 9;

/// The backtracking engine does not look at columns, and is lost on tight boards with more rows.
const TIGHT_BACKTRACK_ROWS: usize = 22;

/// These boards are too small to keep [`CUBE_ROWS`] beside the central cross, and too large to do
/// without its symmetry.
const CROSSED_SIZES: [usize; 2] = [10, 11];

/// Cubes for each thread of `find`: enough to even out their very different sizes.
const CUBES_PER_THREAD: u64 = 32;

/// What a search is for, or what an outside solver is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Task {
    /// One solution, or that there is none.
    One,
    /// Every solution, once.
    All,
    /// The number of solutions.
    Count,
}

named!(Task { One = "one", All = "all", Count = "count" });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// The engine of [`Plan::solver`].
    Engine,
    /// `mrv`, which `sat` joins if it takes long.
    Race,
    Construction,
    MinConflicts {
        seed: u64,
    },
}

/// Where the jobs come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Division {
    /// One job.
    Whole,
    /// The top rows, so that the jobs' solutions follow each other in order.
    TopRows,
    /// The same, without those that have no solution.
    ViableTopRows,
    /// The roots, which use the symmetry.
    Roots,
    /// The work units: for counts, for shards, and for tight boards, which cannot be cut down to a
    /// few open rows without doing the whole search.
    Units,
    /// At least so many cubes, for threads to share.
    Cubes(u64),
}

/// How a list gets its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    AsFound,
    /// Each job sorts its own solutions.
    SortedByJob,
    /// All solutions are gathered first.
    SortedInMemory,
}

pub struct Plan<'a> {
    pub problem: &'a Problem,
    /// `None` if the givens already rule out every solution, or the method needs no position.
    pub start: Option<Position>,
    pub method: Method,
    pub solver: SolverConfig,
    pub division: Division,
    /// The symmetries that the search may rely on.
    pub symmetries: Symmetries,
    pub shard: Shard,
    /// The open rows that the roots of a list keep.
    pub root_rows: usize,
    /// The open rows that the jobs of a list are cut down to.
    pub job_rows: usize,
    /// The open rows that a job is cut down to for its engine, if that pays.
    pub cube_rows: Option<usize>,
    pub threads: usize,
    pub order: Order,
    pub unique: bool,
    pub limit: Option<u64>,
}

impl<'a> Plan<'a> {
    /// Refuses what cannot be done, before any work.
    pub fn new(problem: &'a Problem, settings: &Settings, task: Task) -> Result<Self, Error> {
        let (method, engine) = choose_method(problem, settings, task)?;
        limits::THREADS.check(settings.threads.map_or(0, NonZeroUsize::get))?;
        if settings.unsplit && settings.shard.is_some() {
            return Err(Error::Unsupported(
                "a search that is not split has no shards".into(),
            ));
        }
        let cores = || std::thread::available_parallelism().ok();
        let mut plan = Plan {
            problem,
            start: checked_start(problem, settings, method, engine)?,
            method,
            solver: SolverConfig {
                engine,
                encoding: settings.encoding,
                kernel: settings.kernel.unwrap_or_else(Kernel::fastest),
                heuristics: Heuristics {
                    least_constraining_value: task == Task::One,
                    seed: settings.seed.filter(|_| task == Task::One),
                    textbook: false,
                },
            },
            division: Division::Whole,
            symmetries: Symmetries::IDENTITY,
            shard: settings.shard.unwrap_or(Shard::WHOLE),
            root_rows: if CROSSED_SIZES.contains(&problem.n()) {
                CUBE_ROWS.min(problem.n() - 4)
            } else {
                CUBE_ROWS
            },
            job_rows: usize::MAX,
            cube_rows: None,
            threads: settings.threads.or_else(cores).map_or(1, NonZeroUsize::get),
            order: Order::AsFound,
            unique: settings.unique,
            limit: settings.limit.filter(|_| task == Task::All),
        };
        if task == Task::All {
            plan.order = plan.choose_order(settings)?;
        }
        if !settings.unsplit {
            plan.split(task);
        }
        if plan.division == Division::Whole {
            plan.threads = 1;
        }
        if plan.unique || plan.division != Division::Whole {
            plan.symmetries = Symmetries::of(problem);
        }
        Ok(plan)
    }

    /// The symmetries under which solutions count as one.
    pub fn classes(&self) -> Symmetries {
        if self.unique {
            self.symmetries
        } else {
            Symmetries::IDENTITY
        }
    }

    pub fn pool<'b>(&self, schedule: Schedule, stop: &'b Stop) -> Pool<'b> {
        Pool {
            threads: self.threads,
            solver: self.solver,
            schedule,
            stop,
        }
    }

    fn choose_order(&self, settings: &Settings) -> Result<Order, Error> {
        if let Some(start) = self
            .start
            .as_ref()
            .filter(|start| settings.sorted && !start.is_tight())
        {
            if self.limit != Some(0) {
                limits::SORTED_ROWS.check(start.open_rows())?;
            }
            if !settings.unsplit && self.shard == Shard::WHOLE {
                return Ok(Order::SortedByJob);
            }
        }
        Ok(if settings.sorted || self.problem.n() <= ALWAYS_SORTED {
            Order::SortedInMemory
        } else {
            Order::AsFound
        })
    }

    fn split(&mut self, task: Task) {
        let rows = self.start.as_ref().map_or(0, Position::open_rows);
        let is_tight = self.start.as_ref().is_some_and(Position::is_tight);
        self.division = match task {
            Task::Count => Division::Units,
            Task::One if self.finds_alone() => Division::Whole,
            Task::One => Division::Cubes(CUBES_PER_THREAD * self.threads as u64),
            Task::All if self.order == Order::SortedByJob && rows > VIABLE_ROWS => {
                Division::ViableTopRows
            }
            Task::All if self.order == Order::SortedByJob => Division::TopRows,
            Task::All if self.shard != Shard::WHOLE || is_tight => Division::Units,
            Task::All if rows > LISTABLE_ROWS || rows <= CUBE_ROWS => Division::Whole,
            Task::All => Division::Roots,
        };
        // Otherwise, cutting down to a few open rows would be the real search.
        let can_be_cut_small = !is_tight && rows <= LISTABLE_ROWS;
        if can_be_cut_small || self.order == Order::SortedByJob {
            // Small boards get smaller jobs, so that there are enough for all threads.
            self.job_rows = rows.saturating_sub(3).clamp(CUBE_ROWS, JOB_ROWS);
        }
        // One SAT solver slows down quadratically as its blocking clauses pile up.
        self.cube_rows =
            (can_be_cut_small && self.solver.engine == Engine::Sat).then_some(CUBE_ROWS);
    }

    /// Whether `find` must give the same board every time, or gains nothing from threads.
    fn finds_alone(&self) -> bool {
        self.problem.is_plain()
            || self.solver.heuristics.seed.is_some()
            || self.threads == 1
            || self.solver.engine == Engine::Sat
    }
}

impl fmt::Display for Plan<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let method = match self.method {
            Method::Construction => return f.write_str("a construction"),
            Method::MinConflicts { .. } => return f.write_str("min-conflicts local search"),
            Method::Race => "a race of mrv and sat on ",
            Method::Engine => "",
        };
        let jobs = match self.division {
            Division::Whole => "the whole board",
            Division::TopRows | Division::ViableTopRows => "cubes from the top rows",
            Division::Roots | Division::Cubes(_) => "cubes",
            Division::Units => "work units",
        };
        let order = match self.order {
            Order::AsFound => "",
            Order::SortedByJob => "; sorted as it goes",
            Order::SortedInMemory => "; sorted in memory",
        };
        write!(
            f,
            "{method}{jobs}; symmetries: {}{order}",
            self.symmetries.len()
        )
    }
}

/// The method, and the engine that does most of its searching if it does any.
fn choose_method(
    problem: &Problem,
    settings: &Settings,
    task: Task,
) -> Result<(Method, Engine), Error> {
    Ok(match (task, settings.engine, settings.seed) {
        (Task::One, Some(engine), Some(_)) if engine != Engine::Mrv => {
            return Err(Error::Unsupported(format!(
                "the {engine} engine takes no seed: name no engine, or mrv"
            )));
        }
        (_, Some(engine), _) => (Method::Engine, engine),
        (Task::All, None, _) if !settings.sorted || settings.unsplit => {
            (Method::Engine, Engine::Sat)
        }
        (Task::All | Task::Count, None, _) => (Method::Engine, fastest_engine(problem)),
        (Task::One, None, _) if !problem.is_plain() => (Method::Race, Engine::Mrv),
        (Task::One, None, None) => (Method::Construction, Engine::Mrv),
        (Task::One, None, Some(seed)) => (Method::MinConflicts { seed }, Engine::Mrv),
    })
}

/// The engine that counts or lists `problem` fastest.
pub fn fastest_engine(problem: &Problem) -> Engine {
    let is_too_tight =
        |start: Position| start.is_tight() && start.open_rows() > TIGHT_BACKTRACK_ROWS;
    if limits::BACKTRACK.admits(problem.n()) && !Position::of(problem).is_some_and(is_too_tight) {
        Engine::Backtrack
    } else {
        Engine::Mrv
    }
}

/// Where the search starts, once it is sure that the engines can take the problem.
fn checked_start(
    problem: &Problem,
    settings: &Settings,
    method: Method,
    engine: Engine,
) -> Result<Option<Position>, Error> {
    if matches!(method, Method::Construction | Method::MinConflicts { .. }) {
        return Ok(None);
    }
    engine.admit(problem)?;
    let start = Position::of(problem);
    if let Some(start) = start
        .as_ref()
        .filter(|_| engine == Engine::Sat || method == Method::Race)
    {
        settings.encoding.size(&Variables::open_squares(start))?;
    }
    Ok(start)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generators::tight_problem;

    fn on_threads(threads: usize) -> Settings {
        Settings {
            threads: NonZeroUsize::new(threads),
            ..Settings::default()
        }
    }

    #[test]
    fn an_unsplit_search_is_one_job_on_one_thread_without_symmetry() {
        let problem = Problem::new(10).unwrap();
        for task in [Task::All, Task::Count, Task::One] {
            let plan = Plan::new(
                &problem,
                &Settings {
                    unsplit: true,
                    ..on_threads(4)
                },
                task,
            )
            .unwrap();
            assert_eq!(
                (plan.division, plan.threads, plan.cube_rows),
                (Division::Whole, 1, None)
            );
            assert_eq!(plan.symmetries, Symmetries::IDENTITY);
        }
    }

    #[test]
    fn only_a_whole_open_board_streams_in_order() {
        let sorted = Settings {
            sorted: true,
            ..Settings::default()
        };
        let open = Problem::new(10).unwrap();
        for (problem, settings, expected) in [
            (&open, sorted, (Division::TopRows, Order::SortedByJob)),
            (
                &open,
                Settings::default(),
                (Division::Roots, Order::AsFound),
            ),
            (
                &open,
                Settings {
                    shard: "1/2".parse().ok(),
                    ..sorted
                },
                (Division::Units, Order::SortedInMemory),
            ),
            (
                &tight_problem(12, 4.0, 1),
                sorted,
                (Division::Units, Order::SortedInMemory),
            ),
        ] {
            let plan = Plan::new(problem, &settings, Task::All).unwrap();
            assert_eq!((plan.division, plan.order), expected);
        }
    }

    #[test]
    fn a_seed_keeps_find_on_one_thread() {
        let problem = tight_problem(12, 4.0, 1);
        for (seed, threads) in [(None, 4), (Some(1), 1)] {
            let plan = Plan::new(
                &problem,
                &Settings {
                    seed,
                    ..on_threads(4)
                },
                Task::One,
            )
            .unwrap();
            assert_eq!((plan.method, plan.threads), (Method::Race, threads));
        }
    }
}
