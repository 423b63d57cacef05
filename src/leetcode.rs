//! The simplest way into the library: one function that lists the solutions and one that counts them.
//!
//! They have the names and the results of LeetCode's problems 51 and 52.

use std::ops::ControlFlow;

use crate::{Control, Engine, Error, Problem, Search, limits};

/// Every solution of the n×n board as its rows, in ascending order of columns, by the SAT engine.
///
/// A size of 0 gives no boards.
///
/// ```
/// let boards = queensat::solve_n_queens(4)?;
/// assert_eq!(boards, [[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]]);
/// # Ok::<(), queensat::Error>(())
/// ```
///
/// # Errors
///
/// If `n` is above 15. The list takes 2 GB at that size, and 13 GB at the next.
pub fn solve_n_queens(n: usize) -> Result<Vec<Vec<String>>, Error> {
    solve_n_queens_with(n, &Control::new())
}

/// Works like [`solve_n_queens`], with the threads, the stop token and the timeout of `control`.
///
/// # Errors
///
/// If `n` is above 15, or if the search is stopped.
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

/// The number of solutions of the n×n board, by backtracking on all cores.
///
/// A size of 0 gives 0. The time grows about eightfold with each size, from seconds at n = 18.
///
/// ```
/// assert_eq!(queensat::total_n_queens(8)?, 92);
/// # Ok::<(), queensat::Error>(())
/// ```
///
/// # Errors
///
/// If `n` is above 32.
pub fn total_n_queens(n: usize) -> Result<u128, Error> {
    total_n_queens_with(n, &Control::new())
}

/// Works like [`total_n_queens`], with the threads, the stop token and the timeout of `control`.
///
/// # Errors
///
/// If `n` is above 32, or if the search is stopped.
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
