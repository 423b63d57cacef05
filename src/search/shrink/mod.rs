//! Makes a problem smaller while a test still fails on it, so that a bug is shown on a small example.

mod minimize;

pub use self::minimize::minimize;
use super::constraint::{Constraint, problem_of};
use crate::Error;
use crate::board::Problem;

/// Looks for a smaller problem that `still_fails`. It first tries smaller boards, and then drops
/// constraints.
pub fn shrink(
    problem: &Problem,
    mut still_fails: impl FnMut(&Problem) -> bool,
) -> Result<Problem, Error> {
    let (n, constraints) = smallest_failing_board(problem, &mut still_fails)?;

    let needed = minimize(constraints, |_run, rest, _done| -> Result<bool, Error> {
        let smaller = problem_of(n, rest)?;
        Ok(still_fails(&smaller))
    })?;
    problem_of(n, &needed)
}

/// Returns the size and the constraints of the smallest board that still fails, which may be that of
/// `problem` itself. Each size is tried with the constraints that fit on it, and then with none.
fn smallest_failing_board(
    problem: &Problem,
    still_fails: &mut impl FnMut(&Problem) -> bool,
) -> Result<(usize, Vec<Constraint>), Error> {
    let constraints = Constraint::all(problem);

    for n in 1..problem.n() {
        let mut fitting = constraints.clone();
        fitting.retain(|constraint| constraint.fits_on(n));

        for candidate in [fitting, Vec::new()] {
            if still_fails(&problem_of(n, &candidate)?) {
                return Ok((n, candidate));
            }
        }
    }
    Ok((problem.n(), constraints))
}
