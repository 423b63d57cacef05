//! The two functions of LeetCode's problems 51 and 52.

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

/// [`solve_n_queens`] under a [`Control`].
///
/// # Errors
///
/// Also if it is stopped.
pub fn solve_n_queens_with(n: usize, control: &Control) -> Result<Vec<Vec<String>>, Error> {
    if n == 0 {
        return Ok(Vec::new());
    }
    limits::LISTED_BOARD.check(n)?;
    let mut solutions = Vec::new();
    let control = control.start()?;
    // A stop shows below. Sorting afterwards keeps the use of symmetry.
    let _outcome = Search::new(&Problem::new(n)?)
        .control(control.clone())
        .engine(Engine::Sat)
        .for_each(|solution| {
            solutions.push(solution.clone());
            ControlFlow::Continue(())
        })?;
    control.stop.check()?;
    solutions.sort_unstable();
    solutions
        .into_iter()
        .map(|solution| Ok(control.stop.check().map(|()| solution.rows().collect())?))
        .collect()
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

/// [`total_n_queens`] under a [`Control`].
///
/// # Errors
///
/// Also if it is stopped.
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
