//! The amounts of work at which a search changes its method. None of them changes an answer.
//!
//! Each one leads to code that only large problems reach, and a brute-force oracle is too slow for
//! those. So the unit tests get small values, and `tests/library/comparisons.rs` crosses all of them.

/// `real`, except in the unit tests, where it is `small`.
const fn or_in_tests<T: Copy>(real: T, small: T) -> T {
    if cfg!(test) { small } else { real }
}

/// `find` lets the `mrv` and `sat` engines race. This is the number of nodes that `mrv` may search before
/// the race begins. Most boards need fewer, and then no formula is made.
pub const HEAD_START: u64 = or_in_tests(1 << 18, 8);

/// The number of nodes that `mrv` may search in each of its turns in a race.
pub const NODES_PER_TURN: u64 = or_in_tests(1 << 16, 200);

/// The number of nodes in each turn of `mrv` in a race with a seed. The board for a seed depends on this
/// value and on [`HEAD_START`], so neither may change.
pub const NODES_PER_SEEDED_TURN: u64 = or_in_tests(1 << 13, 100);

/// The number of nodes that a counting kernel may search before the race, if the board fits the kernel.
pub const SIEVE_NODES: u64 = or_in_tests(1 << 29, 300);

/// Up to this number of open rows nearly every branch has solutions, and heuristics only cost time.
pub const EASY_ROWS: usize = or_in_tests(16, 6);

/// A board is *tight* if its open rows have fewer open squares than this on average. It then has few
/// solutions, whatever its size.
pub const TIGHT_SQUARES: usize = or_in_tests(10, 6);

/// The number of dead ends before the first restart of `mrv`.
pub const FIRST_RESTART: u64 = or_in_tests(50, 5);

/// The most open squares for which `mrv` keeps attack masks. Above, it keeps a count for each line.
pub const MASKED_SQUARES: usize = or_in_tests(2048, 80);

/// A formula with no more variables than this is solved so quickly that the solver need not be
/// interrupted.
pub const QUICK_VARIABLES: usize = or_in_tests(64, 12);

/// The number of boards in one pass of a counting kernel. It is large enough to hide the cost of
/// starting the pass, and small enough for the L1 cache.
pub const KERNEL_BATCH: usize = or_in_tests(224, 16);

/// The number of rows that stay open in a cube, so that the engine does the real search. The journal format
/// depends on it.
pub const CUBE_ROWS: usize = or_in_tests(8, 3);

/// A job with this many open rows is worth passing to another thread, and its solutions fit in memory.
pub const JOB_ROWS: usize = or_in_tests(12, 6);

/// If a board has more open rows than this and is not tight, nobody can read more than its first few
/// solutions. An engine finds those fastest if the board is not split.
pub const LISTABLE_ROWS: usize = or_in_tests(32, 10);

/// The most solutions that a job passes on at once, unless it has to sort them.
pub const SOLUTION_BATCH: usize = or_in_tests(1024, 2);

/// For each thread, the number of jobs that may be started ahead of the one whose results are delivered.
pub const JOBS_AHEAD: usize = or_in_tests(16, 1);

/// The number of messages from one job that may wait to be delivered.
pub const MESSAGES_AHEAD: usize = or_in_tests(4, 1);

/// Up to this effective size, `check --all` counts the solutions, which takes seconds at most.
pub const COUNTABLE_SIZE: usize = or_in_tests(18, 7);

/// Up to this effective size, a cross-check compares boards and not only counts.
pub const COMPARED_SIZE: usize = or_in_tests(15, 7);

/// If the search tree of a proof is this many nodes larger than expected, varisat is tried instead.
pub const FIRST_TREE_NODES: u64 = or_in_tests(200_000, 10);

/// The number of lemmas that varisat may write when it is tried for a proof. That takes a few seconds.
pub const SAT_TRIAL_LEMMAS: u64 = or_in_tests(100_000, 30);

/// From this size on, `--explain` tries local search before a complete search.
pub const LOCAL_SEARCH_SIZE: usize = or_in_tests(100, 5);

/// With more open rows than this, a sorted list makes sure that a cube has a solution before it
/// splits it.
pub const VIABLE_ROWS: usize = or_in_tests(17, 10);

/// A cube with more open rows than this is split before a counting kernel looks for a solution in it.
pub const SIFTED_ROWS: usize = or_in_tests(22, 8);

/// The number of nodes in which `mrv` may find a solution of a cube, before a counting kernel is asked.
pub const NODES_BEFORE_SIFTING: u64 = or_in_tests(5_000, 6);
