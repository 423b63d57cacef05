//! The Python functions that list, count and find solutions, and the one that generates problems.

use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::PyList;
use queensat::generate::Request;
use queensat::{Answer, Engine, Error, Search, Stop, Task};

use crate::board::Board;
use crate::call::{call, control};
use crate::convert::{Int, long_list};
use crate::exceptions::OrRaise;
use crate::problem::{Problem, Squares, resolve};
use crate::solutions::Solutions;

/// The engine that the argument `engine` names, if it is given.
fn parse_engine(name: Option<&str>) -> Result<Option<Engine>, Error> {
    name.map(str::parse).transpose()
}

fn new_search(problem: &queensat::Problem, engine: Option<Engine>) -> Search<'_> {
    let search = Search::new(problem);
    match engine {
        Some(engine) => search.engine(engine),
        None => search,
    }
}

/// Every solution of a size or a `Problem`, lazily and in bounded memory.
///
/// `unique` keeps one of each class under rotation and reflection, and `sort` lists in ascending order.
/// `engine` is "sat", "backtrack", "mrv" or "permutation".
#[pyfunction]
#[pyo3(signature = (problem, *, queens=None, blocks=None, unique=false, sort=false, engine=None, timeout=None))]
pub fn solutions(
    problem: &Bound<PyAny>,
    queens: Squares,
    blocks: Squares,
    unique: bool,
    sort: bool,
    engine: Option<&str>,
    timeout: Option<f64>,
) -> PyResult<Solutions> {
    let problem = resolve(problem, queens, blocks)?;
    let engine = parse_engine(engine).or_raise()?;
    let stop = Stop::new();
    let control = control(&stop, timeout)?;

    // A board that is too large is refused by this call, and not by the first `next`.
    new_search(&problem, engine)
        .sorted(sort)
        .admit(Task::All)
        .or_raise()?;

    let shared_problem = Arc::clone(&problem);
    Solutions::start(problem, stop, move |visit| {
        new_search(&shared_problem, engine)
            .unique(unique)
            .sorted(sort)
            .control(control)
            .for_each(visit)
    })
}

/// The number of solutions of a size or a `Problem`, or with `unique` of their classes.
#[pyfunction]
#[pyo3(signature = (problem, *, queens=None, blocks=None, unique=false, engine=None, timeout=None))]
pub fn count(
    problem: &Bound<PyAny>,
    queens: Squares,
    blocks: Squares,
    unique: bool,
    engine: Option<&str>,
    timeout: Option<f64>,
) -> PyResult<u128> {
    let py = problem.py();
    let problem = resolve(problem, queens, blocks)?;

    call(py, timeout, |control| {
        let search = new_search(&problem, parse_engine(engine)?);
        let count = search.unique(unique).control(control).count()?;
        count.complete().ok_or(Error::Stopped)
    })
}

/// One solution of a size or a `Problem`, or None if there is none. A `seed` makes it a random one.
#[pyfunction]
#[pyo3(signature = (problem, *, queens=None, blocks=None, seed=None, timeout=None))]
pub fn find(
    problem: &Bound<PyAny>,
    queens: Squares,
    blocks: Squares,
    seed: Option<Int<u64>>,
    timeout: Option<f64>,
) -> PyResult<Option<Board>> {
    let py = problem.py();
    let problem = resolve(problem, queens, blocks)?;

    call(py, timeout, |control| {
        let mut search = Search::new(&problem).control(control);
        if let Some(Int(seed)) = seed {
            search = search.seed(seed);
        }

        match search.find()? {
            Answer::Found(solution) => Ok(Some(Board::of(solution, &problem))),
            Answer::Impossible => Ok(None),
            _ => Err(Error::Stopped),
        }
    })
}

/// A hard `Problem` of the family "blocked", "diagonals" or "completion".
///
/// Its `answer` is "sat", "unsat" or "unique", as a complete search has established. The same
/// arguments give the same problem on every machine.
#[pyfunction]
#[pyo3(signature = (family, n, *, answer=None, seed=Int(0), constraints=None, timeout=None), text_signature = "(family, n, *, answer=None, seed=0, constraints=None, timeout=None)")]
pub fn generate(
    py: Python,
    family: &str,
    n: Int<usize>,
    answer: Option<&str>,
    seed: Int<u64>,
    constraints: Option<Int<usize>>,
    timeout: Option<f64>,
) -> PyResult<Problem> {
    call(py, timeout, |control| {
        let mut request = Request::new(family.parse()?, n.0).seed(seed.0);
        if let Some(answer) = answer {
            request = request.answer(answer.parse()?);
        }
        if let Some(Int(constraints)) = constraints {
            request = request.constraints(constraints);
        }

        let generated = request.generate(&control)?;
        Ok(Problem(Arc::new(generated.problem)))
    })
}

/// LeetCode 51: every solution as its rows of "Q" and ".", in ascending order. `n` is at most 15.
#[pyfunction]
pub fn solve_n_queens(py: Python<'_>, n: Int<usize>) -> PyResult<Bound<'_, PyList>> {
    let boards = call(py, None, |control| {
        queensat::solve_n_queens_with(n.0, &control)
    })?;
    long_list(py, boards)
}

/// LeetCode 52: the number of solutions.
#[pyfunction]
pub fn total_n_queens(py: Python, n: Int<usize>) -> PyResult<u128> {
    call(py, None, |control| {
        queensat::total_n_queens_with(n.0, &control)
    })
}
