//! The Python function `fuzz`, which tests a SAT solver that is a Python function.
//!
//! Unlike the other long calls, this one stays on the calling thread. The solver may use things that
//! belong to that thread, and Ctrl-C must reach it.

mod answer;
mod report;
mod watchdog;

use std::time::Duration;

use pyo3::exceptions::{PyException, PySystemExit, PyTypeError, PyValueError};
use pyo3::prelude::*;
use queensat::internal::{Reply, tester_of_clauses};
use queensat::solver::{Cnf, Fuzz};
use queensat::{Control, Stop};

pub use self::report::FuzzReport;
use crate::argument;
use crate::convert::Int;
use crate::exceptions::OrRaise;

/// The solver's time for a tiny formula. It is the same as on the command line.
const TIME_LIMIT: Duration = Duration::from_secs(3);

/// Look for bugs in your SAT solver, by calling it with many formulas.
///
/// The formulas start small, and get as hard as the solver allows. If the solver gives
/// a wrong answer, raises an exception or hangs, `fuzz` makes the formula as small as it
/// can. The result is then false, and shows that formula. So a complete test is
/// `assert queensat.fuzz(solve)`.
///
/// Example:
///     >>> def solve(clauses):  # This solver has a bug.
///     ...     return [clause[0] for clause in clauses]
///     >>> report = queensat.fuzz(solve)
///     >>> bool(report)
///     False
///     >>> len(report.formula)
///     2
///
/// Args:
///     solve: A function that takes a list of clauses, such as `[[1, -2], [2]]`. If the
///         formula is unsatisfiable, it returns False or None. Otherwise it returns a
///         model, such as `[1, 2]` or `{1: True, 2: True}`, or only True. A variable
///         that a model leaves out is false. It may also return a pair such as
///         `(True, model)` or `(False, None)`.
///     time: How long to keep testing, in seconds. With None, all `cases` are run.
///     cases: The most formulas to try.
///     seed: The seed for the random formulas.
///     tidy: If True, leave out unusual formulas, such as one with an empty clause.
///
/// Returns:
///     A `FuzzReport`.
///
/// Raises:
///     TypeError: If `solve` returns something that is not an answer.
#[pyfunction]
#[pyo3(
    signature = (solve, time = Some(10.0), *, cases = None, seed = Int(0), tidy = false),
    text_signature = "(solve, time=10, *, cases=None, seed=0, tidy=False)"
)]
pub fn fuzz(
    solve: &Bound<PyAny>,
    #[pyo3(from_py_with = argument::time)] time: Option<f64>,
    #[pyo3(from_py_with = argument::cases)] cases: Option<Int<u64>>,
    #[pyo3(from_py_with = argument::seed)] seed: Int<u64>,
    #[pyo3(from_py_with = argument::tidy)] tidy: bool,
) -> PyResult<FuzzReport> {
    if !solve.is_callable() {
        return Err(PyTypeError::new_err(
            "solve must be a function that takes a list of clauses. Pass the function itself, as \
             in fuzz(solve), without calling it",
        ));
    }
    let settings = limits(time, cases)?.seed(seed.0).tidy(tidy);

    // An error that is not the solver's bug, such as Ctrl-C, ends the test and is raised after it.
    let stop = Stop::new();
    let mut interruption = None;
    let tester = tester_of_clauses(|cnf, limit| {
        reply_of(solve, cnf, limit).unwrap_or_else(|error| {
            interruption.get_or_insert(error);
            stop.stop();
            Reply::TimedOut
        })
    });

    let control = Control::new().stop_on(stop.clone());
    let report = tester
        .time_limit(TIME_LIMIT)
        .control(control)
        .fuzz(settings);
    match interruption {
        Some(error) => Err(error),
        None => Ok(FuzzReport::of(&report.or_raise()?)),
    }
}

fn limits(time: Option<f64>, cases: Option<Int<u64>>) -> PyResult<Fuzz> {
    let time = match (time, cases) {
        (Some(seconds), _) => Duration::try_from_secs_f64(seconds).map_err(|_| {
            PyValueError::new_err(format!(
                "{seconds:?} is not a valid time. Use a finite number of seconds, 0 or more"
            ))
        })?,
        (None, Some(_)) => Duration::MAX,
        (None, None) => {
            let message = "the test would never end. Give a time, or a number of cases";
            return Err(PyValueError::new_err(message));
        }
    };

    let settings = Fuzz::for_time(time);
    Ok(cases.map_or(settings, |Int(cases)| settings.cases(cases)))
}

/// Calls `solve` with the clauses of `cnf`.
fn reply_of(solve: &Bound<PyAny>, cnf: &Cnf, limit: Duration) -> PyResult<Reply> {
    let py = solve.py();
    py.check_signals()?;

    // Each call gets lists of its own, since many solvers change them.
    let clauses = cnf.clauses().collect::<Vec<_>>().into_pyobject(py)?;
    let error = match watchdog::call_within(py, limit, || solve.call1((clauses,)))? {
        None => return Ok(Reply::TimedOut),
        Some(Ok(returned)) => {
            // The solver cannot know of any variable beyond those in its clauses.
            let variables = cnf
                .clauses()
                .flatten()
                .map(|literal| literal.unsigned_abs());
            let largest = variables.max().unwrap_or(0) as usize;
            let answer = answer::answer_of(&returned, largest)?;
            return Ok(Reply::Text(answer.to_string()));
        }
        Some(Err(error)) => error,
    };

    let is_bug =
        error.is_instance_of::<PyException>(py) || error.is_instance_of::<PySystemExit>(py);
    if !is_bug {
        return Err(error);
    }

    // Without a traceback the solver has not even begun, as when it takes other arguments.
    let Some(traceback) = error.traceback(py) else {
        return Err(error);
    };

    let arguments = (error.get_type(py), error.value(py), traceback);
    let lines = py
        .import("traceback")?
        .call_method1("format_exception", arguments)?;
    Ok(Reply::Traceback(lines.extract::<Vec<String>>()?.concat()))
}
