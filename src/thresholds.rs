//! The amounts of work at which a search changes its ways. None of them changes an answer.
//!
//! Each opens a path that only large problems take, and an oracle is too slow for those. So the
//! unit tests get small values, and `tests/library/comparisons.rs` crosses every one of them.

const fn or_in_tests<T: Copy>(real: T, small: T) -> T {
    if cfg!(test) { small } else { real }
}

/// Nodes that `mrv` gets before the race begins. Most boards need fewer, and never pay for a formula.
pub const HEAD_START: u64 = or_in_tests(1 << 18, 8);

/// Nodes that `mrv` gets at each heartbeat of the SAT solver in a race.
pub const TURN: u64 = or_in_tests(1 << 16, 200);

/// The same with a seed. The board for a seed depends on it, and on [`HEAD_START`].
pub const SEEDED_TURN: u64 = or_in_tests(1 << 13, 100);

/// Nodes that a counting kernel gets before the race, on a board that it can take.
pub const SIEVE_NODES: u64 = or_in_tests(1 << 29, 300);

/// Up to this number of open rows nearly every branch has solutions, and heuristics only cost time.
pub const EASY_ROWS: usize = or_in_tests(16, 6);

/// A board with fewer open squares in a row than this has few solutions, whatever its size.
pub const TIGHT_SQUARES: usize = or_in_tests(10, 6);

/// Dead ends before the first restart of `mrv`.
pub const FIRST_RESTART: u64 = or_in_tests(50, 5);

/// The most open squares for which `mrv` keeps attack masks. Above, it keeps a count for each line.
pub const MASKED_SQUARES: usize = or_in_tests(2048, 80);

/// A formula with no more variables than this is solved so soon that it needs no heartbeat.
pub const QUICK_VARIABLES: usize = or_in_tests(64, 12);

/// Boards in one pass of a counting kernel: enough to hide the cost of starting it, and few enough
/// for the L1 cache.
pub const KERNEL_BATCH: usize = or_in_tests(224, 16);

/// The open rows that a cube keeps, so that the engine does the real search. The journal format
/// depends on it.
pub const CUBE_ROWS: usize = or_in_tests(8, 3);

/// A job with this many open rows repays its trip between threads, and its solutions fit in memory.
pub const JOB_ROWS: usize = or_in_tests(12, 6);

/// Of an open board with more rows than this, only the first few solutions will ever be read, and
/// an engine finds those best on its own.
pub const LISTABLE_ROWS: usize = or_in_tests(32, 10);

/// The most solutions that a job passes on at once, unless it has to sort them.
pub const SOLUTION_BATCH: usize = or_in_tests(1024, 2);

/// Jobs that may be ahead of the one being delivered, for each thread.
pub const JOBS_AHEAD: usize = or_in_tests(16, 1);

/// Messages that a job may have waiting.
pub const MESSAGES_AHEAD: usize = or_in_tests(4, 1);

/// Up to this effective size, `check --all` counts the solutions, which takes seconds at most.
pub const COUNTABLE_SIZE: usize = or_in_tests(18, 7);

/// Up to this effective size, a cross-check compares boards and not only counts.
pub const COMPARED_SIZE: usize = or_in_tests(15, 7);

/// Nodes that the tree of a proof may exceed its expected size by, before varisat gets a trial.
pub const FIRST_TREE_NODES: u64 = or_in_tests(200_000, 10);

/// The lemmas of that trial: a few seconds' worth.
pub const SAT_TRIAL_LEMMAS: u64 = or_in_tests(100_000, 30);

/// From this size on, `--explain` tries local search before a whole one.
pub const LOCAL_SEARCH_SIZE: usize = or_in_tests(100, 5);

/// With more open rows than this, a sorted list makes sure that a cube has a solution before it
/// splits it.
pub const VIABLE_ROWS: usize = or_in_tests(17, 10);

/// The open rows of a cube that is sifted by a counting kernel.
pub const SIFTED_ROWS: usize = or_in_tests(22, 8);

/// Nodes that `mrv` gets to find a solution of a cube, before the cube is sifted.
pub const GLANCE: u64 = or_in_tests(5_000, 6);
