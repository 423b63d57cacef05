//! The decisions of a plan on how the work is divided: where the jobs come from, how large they
//! are, and how many threads they can keep busy.

use super::order::Order;
use crate::board::Problem;
use crate::engine::Engine;
use crate::search::cross::CROSS_ROWS;
use crate::search::cube::Cut;
use crate::search::settings::Settings;
use crate::search::task::Task;
use crate::thresholds::{CUBE_ROWS, JOB_ROWS, LISTABLE_ROWS, VIABLE_ROWS};

/// The cubes that `find` makes for each thread. Cubes differ greatly in the work that they take, so
/// a thread needs many to get a fair share.
const CUBES_PER_THREAD: u64 = 32;

/// The fewest queens that a job of a list adds to the problem, as long as [`CUBE_ROWS`] rows stay
/// open. Small boards thus get smaller jobs, so that there are enough for all threads.
const QUEENS_PLACED_IN_A_JOB: usize = 3;

/// Everything that the division of the work depends on.
pub struct Workload<'a> {
    pub problem: &'a Problem,
    pub settings: &'a Settings,
    pub task: Task,
    pub engine: Engine,
    pub order: Order,
    /// The rows without a queen at the start, or 0 if the plan has no position to start from.
    pub open_rows: usize,
    /// Whether the start [is tight](crate::board::Position::is_tight).
    pub is_tight: bool,
    /// The threads that the search may use.
    pub threads: usize,
}

impl Workload<'_> {
    /// The most open rows in a job of a list. `usize::MAX` means that no cube is too large.
    pub fn job_rows(&self) -> usize {
        if self.can_be_cut_small() || self.order == Order::SortedByJob {
            self.open_rows
                .saturating_sub(QUEENS_PLACED_IN_A_JOB)
                .clamp(CUBE_ROWS, JOB_ROWS)
        } else {
            usize::MAX
        }
    }

    /// The open rows that a job is cut down to for its engine, or `None` if the engine gets all of it.
    pub fn cube_rows(&self) -> Option<usize> {
        // One SAT solver slows down quadratically as its blocking clauses pile up.
        if self.engine == Engine::Sat && self.can_be_cut_small() {
            Some(CUBE_ROWS)
        } else {
            None
        }
    }

    /// Whether the board may be cut down to cubes with a few open rows. On a tight or very large
    /// board, that cutting would be the real search.
    fn can_be_cut_small(&self) -> bool {
        !self.settings.unsplit && !self.is_tight && self.open_rows <= LISTABLE_ROWS
    }
}

/// Where the jobs come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The whole board.
    Whole,
    /// The roots. The number is the fewest open rows that a root may have. If the central cross would
    /// leave fewer, the whole board is the only root.
    Roots(usize),
    /// The work units of the journal format. Counts and shards use them. So do lists of tight
    /// boards, which cannot be cut down to a few open rows without doing the whole search.
    Units,
    /// At least this many cubes, if the board has them, for the threads of `find` to share.
    Cubes(u64),
}

/// How a problem is divided into jobs.
#[derive(Clone, Copy)]
pub struct Division {
    pub source: Source,
    /// How a list cuts the cubes of the source down to jobs. With `None`, each cube is a job.
    pub cut: Option<Cut>,
}

impl Division {
    /// Chooses the division that suits the task and the board.
    pub fn choose(work: &Workload) -> Division {
        if work.settings.unsplit {
            return Division::uncut(Source::Whole);
        }
        match work.task {
            Task::Count => Division::uncut(source_for_count(work)),
            Task::One => Division::uncut(source_for_find(work)),
            Task::All => division_for_list(work),
        }
    }

    fn uncut(source: Source) -> Division {
        Division { source, cut: None }
    }

    fn cut_by(source: Source, cut: Cut) -> Division {
        Division {
            source,
            cut: Some(cut),
        }
    }

    /// Whether there is just one job, which is the whole board.
    pub fn is_whole(self) -> bool {
        self.source == Source::Whole && self.cut.is_none()
    }

    /// The number of threads that are worth starting.
    pub fn useful_threads(self, work: &Workload) -> usize {
        let is_tiny_count = work.task == Task::Count && work.open_rows <= CUBE_ROWS;
        if self.is_whole() || is_tiny_count {
            1
        } else {
            work.threads
        }
    }
}

fn source_for_count(work: &Workload) -> Source {
    let n = work.problem.n();
    let needs_units = work.settings.has_journal || work.settings.is_sharded();

    // Work units use the central cross only if that leaves `CUBE_ROWS` open rows, and the journal
    // format fixes this rule. The cross is worth a factor of eight, so a slightly smaller board is
    // counted by its roots if it can do without units.
    let units_miss_the_cross = work.open_rows > CUBE_ROWS && n < CUBE_ROWS + CROSS_ROWS;
    if units_miss_the_cross && !needs_units {
        Source::Roots(n - CROSS_ROWS)
    } else {
        Source::Units
    }
}

fn source_for_find(work: &Workload) -> Source {
    let must_be_repeatable = work.problem.is_plain() || work.settings.seed.is_some();
    let gains_nothing_from_cubes = work.threads == 1 || work.engine == Engine::Sat;
    if must_be_repeatable || gains_nothing_from_cubes {
        Source::Whole
    } else {
        Source::Cubes(CUBES_PER_THREAD * work.threads as u64)
    }
}

fn division_for_list(work: &Workload) -> Division {
    if work.order == Order::SortedByJob {
        let cut = if work.open_rows > VIABLE_ROWS {
            Cut::ViableTopRow
        } else {
            Cut::TopRow
        };
        return Division::cut_by(Source::Whole, cut);
    }

    if work.settings.is_sharded() || work.is_tight {
        return Division::cut_by(Source::Units, Cut::Tightest);
    }

    let is_too_large_to_finish = work.open_rows > LISTABLE_ROWS;
    let is_too_small_to_split = work.open_rows <= CUBE_ROWS;
    if is_too_large_to_finish || is_too_small_to_split {
        return Division::uncut(Source::Whole);
    }

    // The symmetry of the central cross is worth more than large cubes, so the roots of a small
    // board may have fewer open rows than a cube usually keeps.
    let root_rows = CUBE_ROWS.min(work.problem.n() - CROSS_ROWS);
    Division::cut_by(Source::Roots(root_rows), Cut::Tightest)
}
