//! Every decision about a search, taken once: the engine, the symmetries, the jobs, the threads and
//! the order. How a list or a count is divided never depends on the threads, so neither does its order.

use std::fmt;
use std::num::NonZeroUsize;

use super::cube::Cut;
use super::pool::{Pool, Schedule};
use super::settings::Settings;
use super::{Search, Shard};
use crate::board::{Position, Problem, Symmetries};
use crate::cnf::Variables;
use crate::engine::{Engine, Heuristics, Kernel, SolverConfig, Stop};
use crate::thresholds::{CUBE_ROWS, JOB_ROWS, LISTABLE_ROWS, VIABLE_ROWS};
use crate::{Error, limits};

/// Up to this size, LeetCode's range, solutions always come in order.
const ALWAYS_SORTED: usize = 9;

/// The backtracking engine does not look at columns, and is lost on tight boards with more rows.
const TIGHT_BACKTRACK_ROWS: usize = 22;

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
    /// `mrv` on the whole board for a moment, and then on cubes.
    HeadStart,
    /// `mrv`, which `sat` joins if it takes long.
    Race,
    Construction,
    MinConflicts {
        seed: u64,
    },
}

/// Where the jobs come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The whole board.
    Whole,
    /// The roots, which use the symmetry, and keep so many open rows.
    Roots(usize),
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
    pub source: Source,
    /// How a list cuts what the source gives down to jobs.
    pub cut: Option<Cut>,
    /// The symmetries that the search may rely on.
    pub symmetries: Symmetries,
    pub shard: Shard,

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
    pub fn new(search: &Search<'a>, task: Task) -> Result<Self, Error> {
        let (problem, settings) = (search.problem(), &search.settings);
        let (method, engine) = choose_method(problem, settings, task)?;
        limits::THREADS.check(search.control.threads.map_or(0, NonZeroUsize::get))?;
        if settings.unsplit && settings.shard.is_some() {
            return Err(Error::Unsupported(
                "a search that is not split has no shards".into(),
            ));
        }
        let start = checked_start(problem, settings, method, engine)?;
        let rows = start.as_ref().map_or(0, Position::open_rows);
        let is_tight = start.as_ref().is_some_and(Position::is_tight);
        let order = if task == Task::All {
            choose_order(problem, start.as_ref(), settings)?
        } else {
            Order::AsFound
        };
        let cores = || std::thread::available_parallelism().ok();
        let threads = search
            .control
            .threads
            .or_else(cores)
            .map_or(1, NonZeroUsize::get);
        let seed = settings.seed.filter(|_| task == Task::One);
        let shard = settings.shard.unwrap_or(Shard::WHOLE);

        // `find` must give the same board every time, or gains nothing from threads.
        let finds_alone =
            problem.is_plain() || seed.is_some() || threads == 1 || engine == Engine::Sat;
        let (source, cut) = match task {
            _ if settings.unsplit => (Source::Whole, None),
            // The journal format keeps the cross from these boards, though it is worth a factor of eight.
            Task::Count
                if !settings.has_journal
                    && shard == Shard::WHOLE
                    && rows > CUBE_ROWS
                    && problem.n() < CUBE_ROWS + 4 =>
            {
                (Source::Roots(problem.n() - 4), None)
            }
            Task::Count => (Source::Units, None),
            Task::One if finds_alone => (Source::Whole, None),
            Task::One => (Source::Cubes(CUBES_PER_THREAD * threads as u64), None),
            Task::All if order == Order::SortedByJob && rows > VIABLE_ROWS => {
                (Source::Whole, Some(Cut::ViableTopRow))
            }
            Task::All if order == Order::SortedByJob => (Source::Whole, Some(Cut::TopRow)),
            Task::All if shard != Shard::WHOLE || is_tight => (Source::Units, Some(Cut::Tightest)),
            Task::All if rows > LISTABLE_ROWS || rows <= CUBE_ROWS => (Source::Whole, None),
            // The central cross takes four rows, and its symmetry is worth more than large cubes.
            Task::All => (
                Source::Roots(CUBE_ROWS.min(problem.n() - 4)),
                Some(Cut::Tightest),
            ),
        };
        let is_whole = source == Source::Whole && cut.is_none();
        // Otherwise, cutting down to a few open rows would be the real search.
        let can_be_cut_small = !settings.unsplit && !is_tight && rows <= LISTABLE_ROWS;
        Ok(Plan {
            problem,
            start,
            method: if task == Task::One
                && method == Method::Engine
                && engine == Engine::Mrv
                && !is_whole
            {
                Method::HeadStart
            } else {
                method
            },
            solver: SolverConfig {
                engine,
                encoding: settings.encoding,
                kernel: settings.kernel.unwrap_or_else(Kernel::fastest),
                heuristics: Heuristics {
                    least_constraining_value: task == Task::One,
                    seed,
                },
            },
            source,
            cut,
            symmetries: if settings.unique || !is_whole {
                Symmetries::of(problem)
            } else {
                Symmetries::IDENTITY
            },
            shard,
            // Small boards get smaller jobs, so that there are enough for all threads.
            job_rows: if can_be_cut_small || order == Order::SortedByJob {
                rows.saturating_sub(3).clamp(CUBE_ROWS, JOB_ROWS)
            } else {
                usize::MAX
            },
            // One SAT solver slows down quadratically as its blocking clauses pile up.
            cube_rows: (can_be_cut_small && engine == Engine::Sat).then_some(CUBE_ROWS),
            threads: if is_whole || task == Task::Count && rows <= CUBE_ROWS {
                1
            } else {
                threads
            },
            order,
            unique: settings.unique,
            limit: settings.limit.filter(|_| task == Task::All),
        })
    }

    /// Whether there is just one job: the whole board.
    pub fn is_whole(&self) -> bool {
        self.source == Source::Whole && self.cut.is_none()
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
}

fn choose_order(
    problem: &Problem,
    start: Option<&Position>,
    settings: &Settings,
) -> Result<Order, Error> {
    if let Some(start) = start.filter(|start| settings.sorted && !start.is_tight()) {
        if settings.limit != Some(0) {
            limits::SORTED_ROWS.check(start.open_rows())?;
        }
        if !settings.unsplit && settings.shard.is_none_or(|shard| shard == Shard::WHOLE) {
            return Ok(Order::SortedByJob);
        }
    }
    Ok(if settings.sorted || problem.n() <= ALWAYS_SORTED {
        Order::SortedInMemory
    } else {
        Order::AsFound
    })
}

impl fmt::Display for Plan<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let method = match self.method {
            Method::Construction => return f.write_str("a construction"),
            Method::MinConflicts { .. } => return f.write_str("min-conflicts local search"),
            Method::Race => "a race of mrv and sat on ",
            Method::Engine | Method::HeadStart => "",
        };
        let jobs = match self.source {
            Source::Whole if self.is_whole() => "the whole board",
            Source::Whole => "cubes from the top rows",
            Source::Roots(_) | Source::Cubes(_) => "cubes",
            Source::Units => "work units",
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
        (Task::All, None, _) if !settings.wants_speed && (!settings.sorted || settings.unsplit) => {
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
        settings
            .encoding
            .size_of_rules(&Variables::open_squares(start))?;
    }
    Ok(start)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generators::tight_problem;

    const FOUR: NonZeroUsize = NonZeroUsize::new(4).unwrap();

    #[test]
    fn an_unsplit_search_is_one_job_on_one_thread_without_symmetry() {
        let problem = Problem::new(10).unwrap();
        for &task in Task::ALL {
            let plan = Plan::new(&Search::new(&problem).split(false).threads(FOUR), task).unwrap();
            assert_eq!(
                (plan.is_whole(), plan.threads, plan.cube_rows),
                (true, 1, None)
            );
            assert_eq!(plan.symmetries, Symmetries::IDENTITY);
        }
    }

    #[test]
    fn only_a_whole_open_board_streams_in_order() {
        let (open, tight) = (Problem::new(10).unwrap(), tight_problem(12, 4.0, 1));
        let sorted = |problem| Search::new(problem).sorted(true);
        let shard = "1/2".parse().unwrap();
        for (search, source, order) in [
            (sorted(&open), Source::Whole, Order::SortedByJob),
            (Search::new(&open), Source::Roots(CUBE_ROWS), Order::AsFound),
            (
                sorted(&open).shard(shard),
                Source::Units,
                Order::SortedInMemory,
            ),
            (sorted(&tight), Source::Units, Order::SortedInMemory),
        ] {
            let plan = Plan::new(&search, Task::All).unwrap();
            assert_eq!((plan.source, plan.order), (source, order));
        }
    }

    #[test]
    fn a_seed_keeps_find_on_one_thread() {
        let problem = tight_problem(12, 4.0, 1);
        let search = Search::new(&problem).threads(FOUR);
        for (search, threads) in [(search.clone(), 4), (search.seed(1), 1)] {
            let plan = Plan::new(&search, Task::One).unwrap();
            assert_eq!((plan.method, plan.threads), (Method::Race, threads));
        }
    }
}
