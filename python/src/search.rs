//! Listing, counting, finding and generating.

use std::ops::ControlFlow;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::PyList;
use queensat::generate::Request;
use queensat::{Answer, Engine, Error, Outcome, Search, Solution, Stop, Task};

use crate::board::Board;
use crate::call::{Int, OrRaise, POLL, call, control, long_list};
use crate::problem::{Problem, Squares, resolve};

/// Boards that the search may be ahead of Python.
const AHEAD: usize = 4096;

/// A solution, the end of the list, or why there is no end.
type Message = Result<Option<Solution>, Error>;

/// The iterator of `solutions`. Dropping it stops the search.
#[pyclass(frozen, module = "queensat")]
pub struct Solutions {
    problem: Arc<queensat::Problem>,
    /// `None` after the last.
    messages: Mutex<Option<Receiver<Message>>>,
    stop: Stop,
}

#[pymethods]
impl Solutions {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__(&self, py: Python) -> PyResult<Option<Board>> {
        loop {
            py.check_signals()?;
            // To give the GIL up costs more than a board that is ready.
            let ready = self
                .messages
                .try_lock()
                .ok()
                .and_then(|messages| messages.as_ref()?.try_recv().ok());
            let wait = || {
                self.messages
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .as_ref()
                    .map_or(Ok(Ok(None)), |messages| messages.recv_timeout(POLL))
            };
            let last = match ready.map_or_else(|| py.detach(wait), Ok) {
                Ok(Ok(Some(solution))) => return Ok(Some(Board::of(solution, &self.problem))),
                Ok(last) => last.or_raise(),
                Err(RecvTimeoutError::Timeout) => continue,
                Err(error) => Err(PyRuntimeError::new_err(error.to_string())),
            };
            py.detach(|| {
                self.messages
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .take()
            });
            return last.map(|_| None);
        }
    }
}

impl Drop for Solutions {
    fn drop(&mut self) {
        self.stop.stop();
    }
}

fn search(problem: &queensat::Problem, engine: Option<Engine>) -> Search<'_> {
    engine
        .into_iter()
        .fold(Search::new(problem), Search::engine)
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
    let (problem, stop) = (resolve(problem, queens, blocks)?, Stop::new());
    let (engine, control) = (
        engine.map(str::parse).transpose().or_raise()?,
        control(&stop, timeout)?,
    );
    search(&problem, engine)
        .sorted(sort)
        .admit(Task::All)
        .or_raise()?;
    let (sender, messages) = sync_channel(AHEAD);
    let shared = Arc::clone(&problem);
    thread::Builder::new().spawn(move || {
        let search = search(&shared, engine)
            .unique(unique)
            .sorted(sort)
            .control(control);
        let outcome = search.for_each(|solution| {
            sender
                .send(Ok(Some(solution.clone())))
                .map_or(ControlFlow::Break(()), ControlFlow::Continue)
        });
        sender
            .send(outcome.and_then(|outcome| {
                (outcome == Outcome::Complete)
                    .then_some(None)
                    .ok_or(Error::Stopped)
            }))
            .ok()
    })?;
    Ok(Solutions {
        problem,
        messages: Mutex::new(Some(messages)),
        stop,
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
    let (py, problem) = (problem.py(), resolve(problem, queens, blocks)?);
    call(py, timeout, |control| {
        let search = search(&problem, engine.map(str::parse).transpose()?);
        search
            .unique(unique)
            .control(control)
            .count()?
            .complete()
            .ok_or(Error::Stopped)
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
    let (py, problem) = (problem.py(), resolve(problem, queens, blocks)?);
    call(py, timeout, |control| {
        match seed
            .iter()
            .map(|seed| seed.0)
            .fold(Search::new(&problem).control(control), Search::seed)
            .find()?
        {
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
        let request = Request::new(family.parse()?, n.0).seed(seed.0);
        let request = answer
            .map(str::parse)
            .transpose()?
            .into_iter()
            .fold(request, Request::answer);
        let request = constraints
            .iter()
            .map(|count| count.0)
            .fold(request, Request::constraints);
        Ok(Problem(Arc::new(request.generate(&control)?.problem)))
    })
}

/// LeetCode 51: every solution as its rows of "Q" and ".", in ascending order. `n` is at most 15.
#[pyfunction]
pub fn solve_n_queens(py: Python<'_>, n: Int<usize>) -> PyResult<Bound<'_, PyList>> {
    long_list(
        py,
        call(py, None, |control| {
            queensat::solve_n_queens_with(n.0, &control)
        })?,
    )
}

/// LeetCode 52: the number of solutions.
#[pyfunction]
pub fn total_n_queens(py: Python, n: Int<usize>) -> PyResult<u128> {
    call(py, None, |control| {
        queensat::total_n_queens_with(n.0, &control)
    })
}
