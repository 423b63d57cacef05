//! The simplest way into the library: one function that lists the solutions and one that counts them.
//!
//! They have the names and the results of LeetCode's problems 51 and 52.

use std::ops::ControlFlow;

use crate::{Control, Engine, Error, Problem, Search, limits};

/// Returns every solution of the N-Queens problem on an n×n board.
///
/// ```
/// let boards = queensat::solve_n_queens(4)?;
/// assert_eq!(boards, [[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]]);
/// # Ok::<(), queensat::Error>(())
/// ```
///
/// Each board is a list of rows, from the top down. In a row, `Q` is the queen and `.` is an empty
/// square. The boards are sorted by the column of the queen in the top row, then by the column of
/// the queen in the second row, and so on. If `n` is 0, the list is empty.
///
/// This function uses the [SAT engine](Engine::Sat), and keeps all boards in memory. To get the
/// solutions one at a time, use [`Search::solutions`].
///
/// # Errors
///
/// Returns [`Error::TooLarge`] if `n` is above 15. The list takes 2 GB of memory at n = 15, and
/// would take 13 GB at n = 16.
pub fn solve_n_queens(n: usize) -> Result<Vec<Vec<String>>, Error> {
    solve_n_queens_with(n, &Control::new())
}

/// Returns every solution of the n×n board, with a [`Control`] that can stop the search.
///
/// The result is the same as that of [`solve_n_queens`]. `control` sets the number of threads, the
/// stop token and the timeout.
///
/// # Errors
///
/// - [`Error::TooLarge`] if `n` is above 15.
/// - [`Error::Stopped`] if the stop token or the timeout ends the search.
pub fn solve_n_queens_with(n: usize, control: &Control) -> Result<Vec<Vec<String>>, Error> {
    if n == 0 {
        return Ok(Vec::new());
    }
    limits::LISTED_BOARD.check(n)?;

    let control = control.start()?;
    let problem = Problem::new(n)?;
    let search = Search::new(&problem)
        .control(control.clone())
        .engine(Engine::Sat);

    // Only a stop can cut this search short, so checking the token replaces checking the outcome.
    let mut solutions = Vec::new();
    let _outcome = search.for_each(|solution| {
        solutions.push(solution.clone());
        ControlFlow::Continue(())
    })?;
    control.stop.check()?;

    // A search that lists in order could not use symmetry, so it is faster to sort afterwards.
    solutions.sort_unstable();

    let mut boards = Vec::with_capacity(solutions.len());
    for solution in solutions {
        control.stop.check()?;
        boards.push(solution.rows().collect());
    }
    Ok(boards)
}

/// Counts the solutions of the N-Queens problem on an n×n board.
///
/// ```
/// assert_eq!(queensat::total_n_queens(8)?, 92);
/// # Ok::<(), queensat::Error>(())
/// ```
///
/// If `n` is 0, the count is 0.
///
/// This function uses the [backtracking engine](Engine::Backtrack) on all CPU cores. It takes
/// seconds at n = 18, and each further size takes about eight times as long as the size before it.
/// To set a timeout, use [`total_n_queens_with`].
///
/// # Errors
///
/// Returns [`Error::TooLarge`] if `n` is above 32.
pub fn total_n_queens(n: usize) -> Result<u128, Error> {
    total_n_queens_with(n, &Control::new())
}

/// Counts the solutions of the n×n board, with a [`Control`] that can stop the search.
///
/// The result is the same as that of [`total_n_queens`]. `control` sets the number of threads, the
/// stop token and the timeout.
///
/// # Errors
///
/// - [`Error::TooLarge`] if `n` is above 32.
/// - [`Error::Stopped`] if the stop token or the timeout ends the search.
pub fn total_n_queens_with(n: usize, control: &Control) -> Result<u128, Error> {
    if n == 0 {
        return Ok(0);
    }

    let count = Search::new(&Problem::new(n)?)
        .control(control.clone())
        .engine(Engine::Backtrack)
        .count()?;
    count.complete().ok_or(Error::Stopped)
}
