//! The amounts of work at which a search changes its method. None of them changes an answer.
//!
//! Each one leads to code that only large problems reach, and a brute-force oracle is too slow for
//! those. So the unit tests get small values. They run `tests/library/comparisons.rs` once more,
//! and its small problems then reach all of that code.
//!
//! A *node* is one queen that a search has placed. The words *cube* and *job* are explained in the
//! module `search`. The *effective size* of a board is the size of an empty board with about as
//! many open squares.

/// `real`, except in the unit tests, where it is `small`.
const fn or_in_tests<T: Copy>(real: T, small: T) -> T {
    if cfg!(test) { small } else { real }
}

/// `find` lets the `mrv` and `sat` engines race. This is the number of nodes that `mrv` may first
/// search alone. Most boards need fewer, and then no formula is made.
pub const HEAD_START: u64 = or_in_tests(1 << 18, 8);

/// The number of nodes that `mrv` may search in each of its turns in a race.
pub const NODES_PER_TURN: u64 = or_in_tests(1 << 16, 200);

/// The number of nodes in each turn of `mrv` in a race with a seed. The board for a seed depends on
/// this value and on [`HEAD_START`], so neither may change.
pub const NODES_PER_SEEDED_TURN: u64 = or_in_tests(1 << 13, 100);

/// The number of nodes that a counting kernel may search in a race, after the head start of `mrv`
/// and before `sat` joins in.
pub const SIEVE_NODES: u64 = or_in_tests(1 << 29, 300);

/// Up to this number of open rows nearly every branch has solutions, and heuristics only cost time.
pub const EASY_ROWS: usize = or_in_tests(16, 6);

/// A board with more than [`EASY_ROWS`] open rows is *tight* if they have fewer open squares than
/// this on average. It then has few solutions, whatever its size.
pub const TIGHT_SQUARES: usize = or_in_tests(10, 6);

/// The number of dead ends before the first restart of `mrv`.
pub const FIRST_RESTART: u64 = or_in_tests(50, 5);

/// The most open squares for which `mrv` keeps attack masks. On a board with more, it keeps only a
/// count for each line.
pub const MASKED_SQUARES: usize = or_in_tests(2048, 80);

/// A formula with at most this many variables for squares is solved so quickly that the solver need
/// not be interrupted.
pub const QUICK_VARIABLES: usize = or_in_tests(64, 12);

/// The number of boards in one pass of a counting kernel. It is large enough to hide the cost of
/// starting the pass, and small enough for the L1 cache.
pub const KERNEL_BATCH: usize = or_in_tests(224, 16);

/// Splitting a board into cubes usually ends at this number of open rows, so that the engine does
/// the real search. The journal format depends on it.
pub const CUBE_ROWS: usize = or_in_tests(8, 3);

/// A job with this many open rows is worth passing to another thread, and its solutions fit in
/// memory.
pub const JOB_ROWS: usize = or_in_tests(12, 6);

/// A board that has more open rows than this, and is not tight, has too many solutions to list.
/// Only the first few will be read, and an engine finds those fastest if the board is not split.
pub const LISTABLE_ROWS: usize = or_in_tests(32, 10);

/// The most solutions that a job passes on at once, unless it has to sort them.
pub const SOLUTION_BATCH: usize = or_in_tests(1024, 2);

/// For each thread, the number of jobs that may be started ahead of the job whose results are being
/// delivered.
pub const JOBS_AHEAD: usize = or_in_tests(16, 1);

/// The number of messages from one job that may wait to be delivered.
pub const MESSAGES_AHEAD: usize = or_in_tests(4, 1);

/// Up to this effective size, `check --all` counts the solutions, which takes seconds at most.
pub const COUNTABLE_SIZE: usize = or_in_tests(18, 7);

/// Up to this effective size, a cross-check compares boards and not only counts.
pub const COMPARED_SIZE: usize = or_in_tests(15, 7);

/// The search tree of a proof first gets a multiple of its expected size, and this many nodes more.
/// If it needs more than that, varisat is tried.
pub const FIRST_TREE_NODES: u64 = or_in_tests(200_000, 10);

/// The number of lemmas that varisat may write when it is tried for a proof. That takes a few
/// seconds.
pub const SAT_TRIAL_LEMMAS: u64 = or_in_tests(100_000, 30);

/// From this size on, `--explain` tries local search before a complete search.
pub const LOCAL_SEARCH_SIZE: usize = or_in_tests(100, 5);

/// With more open rows than this, a sorted list makes sure that a cube has a solution before it
/// splits it.
pub const VIABLE_ROWS: usize = or_in_tests(17, 10);

/// The sieve splits a cube with more open rows than this, before a counting kernel looks for a
/// solution in it.
pub const SIFTED_ROWS: usize = or_in_tests(22, 8);

/// The number of nodes that the sieve gives `mrv` to find a solution of a cube, before it asks a
/// counting kernel.
pub const NODES_BEFORE_SIFTING: u64 = or_in_tests(5_000, 6);
