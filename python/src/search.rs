//! The Python functions that list, count and find solutions, and the one that generates problems.

use std::num::NonZeroUsize;
use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::PyList;
use queensat::generate::Request;
use queensat::{Answer, Control, Engine, Error, Search, Stop, Task};

use crate::argument;
use crate::board::Board;
use crate::call::{call, control, on_threads};
use crate::convert::{Int, long_list};
use crate::exceptions::OrRaise;
use crate::problem::{Problem, Squares, resolve};
use crate::solutions::Solutions;

/// The engine that the argument `engine` names, if it is given.
fn parse_engine(name: Option<String>) -> Result<Option<Engine>, Error> {
    name.as_deref().map(str::parse).transpose()
}

fn new_search(problem: &queensat::Problem, engine: Option<Engine>) -> Search<'_> {
    let search = Search::new(problem);
    match engine {
        Some(engine) => search.engine(engine),
        None => search,
    }
}

/// Return an iterator over all solutions of a problem.
///
/// The search runs while you read the boards, so you do not have to wait for the
/// complete list. Its memory use does not grow with the number of solutions.
///
/// Example:
///     >>> list(queensat.solutions(4))
///     [Board([1, 3, 0, 2]), Board([2, 0, 3, 1])]
///     >>> list(queensat.solutions(4, queens=[(0, 2)]))
///     [Board([2, 0, 3, 1])]
///
/// Args:
///     problem: The board size n, or a `Problem`.
///     queens: Pre-placed queens to add to the problem, as (row, column) pairs that
///         count from 0.
///     blocks: Blocked squares to add to the problem, in the same form as `queens`.
///     unique: If True, give only one solution from each symmetry class. A symmetry
///         class is a solution together with its rotations and reflections.
///     sort: If True, give the boards in ascending order, as `sorted` would.
///     limit: The most boards to give. By default, give all of them.
///     engine: The search method, which is "sat", "backtrack", "mrv" or
///         "permutation". By default, queensat chooses the method.
///     timeout: The time limit in seconds. It starts with this call, so it includes
///         the time that your own loop takes. By default there is no limit.
///     threads: The number of threads. By default there is one for each CPU core.
///
/// Returns:
///     A `Solutions` iterator, which gives each solution as a `Board`.
///
/// Raises:
///     ValueError: An argument is not valid, or the problem is too large.
///     TimeoutError: The time ran out. The iterator raises this error when you ask
///         it for the next board.
#[pyfunction]
#[pyo3(signature = (problem, *, queens=None, blocks=None, unique=false, sort=false, limit=None, engine=None, timeout=None, threads=None))]
pub fn solutions(
    problem: &Bound<PyAny>,
    queens: Squares,
    blocks: Squares,
    #[pyo3(from_py_with = argument::unique)] unique: bool,
    #[pyo3(from_py_with = argument::sort)] sort: bool,
    #[pyo3(from_py_with = argument::limit)] limit: Option<Int<u64>>,
    #[pyo3(from_py_with = argument::engine)] engine: Option<String>,
    #[pyo3(from_py_with = argument::timeout)] timeout: Option<f64>,
    #[pyo3(from_py_with = argument::threads)] threads: Option<NonZeroUsize>,
) -> PyResult<Solutions> {
    let problem = resolve(problem, queens, blocks)?;
    let engine = parse_engine(engine).or_raise()?;
    let stop = Stop::new();
    let control = on_threads(control(&stop, timeout)?, threads);
    let listing = Listing {
        engine,
        unique,
        sort,
        limit: limit.map(|Int(limit)| limit),
        control,
    };

    // A board that is too large is refused by this call, and not by the first `next`.
    listing.search(&problem).admit(Task::All).or_raise()?;

    let shared_problem = Arc::clone(&problem);
    Solutions::start(problem, stop, move |visit| {
        listing.search(&shared_problem).for_each(visit)
    })
}

/// The settings of `solutions`. A `Search` borrows its problem, so it cannot move to another thread.
struct Listing {
    engine: Option<Engine>,
    unique: bool,
    sort: bool,
    limit: Option<u64>,
    control: Control<'static>,
}

impl Listing {
    fn search<'a>(&self, problem: &'a queensat::Problem) -> Search<'a> {
        let search = new_search(problem, self.engine)
            .unique(self.unique)
            .sorted(self.sort)
            .control(self.control.clone());
        match self.limit {
            Some(limit) => search.limit(limit),
            None => search,
        }
    }
}

/// Count the solutions of a problem.
///
/// Example:
///     >>> queensat.count(8)
///     92
///     >>> queensat.count(8, queens=[(0, 0)])
///     4
///     >>> queensat.count(8, unique=True)
///     12
///
/// Args:
///     problem: The board size n, or a `Problem`.
///     queens: Pre-placed queens to add to the problem, as (row, column) pairs that
///         count from 0.
///     blocks: Blocked squares to add to the problem, in the same form as `queens`.
///     unique: If True, count the symmetry classes instead. A symmetry class is a
///         solution together with its rotations and reflections.
///     engine: The search method, which is "sat", "backtrack", "mrv" or
///         "permutation". By default, queensat chooses the method.
///     timeout: The time limit in seconds. By default there is no limit.
///     threads: The number of threads. By default there is one for each CPU core.
///
/// Returns:
///     The count, as an int.
///
/// Raises:
///     ValueError: An argument is not valid, or the problem is too large.
///     TimeoutError: The time ran out.
#[pyfunction]
#[pyo3(signature = (problem, *, queens=None, blocks=None, unique=false, engine=None, timeout=None, threads=None))]
pub fn count(
    problem: &Bound<PyAny>,
    queens: Squares,
    blocks: Squares,
    #[pyo3(from_py_with = argument::unique)] unique: bool,
    #[pyo3(from_py_with = argument::engine)] engine: Option<String>,
    #[pyo3(from_py_with = argument::timeout)] timeout: Option<f64>,
    #[pyo3(from_py_with = argument::threads)] threads: Option<NonZeroUsize>,
) -> PyResult<u128> {
    let py = problem.py();
    let problem = resolve(problem, queens, blocks)?;

    call(py, timeout, |control| {
        let search = new_search(&problem, parse_engine(engine)?);
        let count = search
            .unique(unique)
            .control(on_threads(control, threads))
            .count()?;
        count.complete().ok_or(Error::Stopped)
    })
}

/// Find one solution of a problem.
///
/// Example:
///     >>> queensat.find(4)
///     Board([1, 3, 0, 2])
///     >>> print(queensat.find(3))
///     None
///
/// Args:
///     problem: The board size n, or a `Problem`.
///     queens: Pre-placed queens to add to the problem, as (row, column) pairs that
///         count from 0.
///     blocks: Blocked squares to add to the problem, in the same form as `queens`.
///     seed: An int from 0 up. If you give a seed, `find` chooses a random solution.
///         The same seed gives the same solution. Some solutions are much more
///         likely than others.
///     timeout: The time limit in seconds. By default there is no limit.
///     threads: The number of threads. By default there is one for each CPU core.
///
/// Returns:
///     A `Board`, or None if the problem has no solution.
///
/// Raises:
///     ValueError: An argument is not valid, or the problem is too large.
///     TimeoutError: The time ran out.
#[pyfunction]
#[pyo3(signature = (problem, *, queens=None, blocks=None, seed=None, timeout=None, threads=None))]
pub fn find(
    problem: &Bound<PyAny>,
    queens: Squares,
    blocks: Squares,
    #[pyo3(from_py_with = argument::optional_seed)] seed: Option<Int<u64>>,
    #[pyo3(from_py_with = argument::timeout)] timeout: Option<f64>,
    #[pyo3(from_py_with = argument::threads)] threads: Option<NonZeroUsize>,
) -> PyResult<Option<Board>> {
    let py = problem.py();
    let problem = resolve(problem, queens, blocks)?;

    call(py, timeout, |control| {
        let mut search = Search::new(&problem).control(on_threads(control, threads));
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

/// Generate a hard problem whose answer is known.
///
/// queensat confirms the answer with a complete search. The same arguments give the
/// same problem on every machine.
///
/// Example:
///     >>> problem = queensat.generate("blocked", 12, answer="unique", seed=1)
///     >>> queensat.count(problem)
///     1
///
/// Args:
///     family: The kind of problem. "blocked" blocks single squares, "diagonals"
///         blocks all squares of some diagonals, and "completion" has pre-placed
///         queens.
///     n: The board size.
///     answer: "sat" for a problem with at least one solution, "unsat" for a problem
///         with no solution, or "unique" for a problem with exactly one solution.
///         By default, `generate` first tries "sat" for an even seed and "unsat" for
///         an odd seed. If that fails, it tries the other of these two answers.
///     seed: The seed for the random choices, an int from 0 up.
///     constraints: The number of blocked squares, blocked diagonals or pre-placed
///         queens. By default, they are added up to the point where the last
///         solution disappears. Problems are hardest near that point.
///     timeout: The time limit in seconds. By default there is no limit.
///     threads: The number of threads. By default there is one for each CPU core.
///
/// Returns:
///     A `Problem`.
///
/// Raises:
///     ValueError: An argument is not valid, the board is too large, or 400 random
///         attempts did not give the problem that you asked for.
///     TimeoutError: The time ran out.
#[pyfunction]
#[pyo3(signature = (family, n, *, answer=None, seed=Int(0), constraints=None, timeout=None, threads=None), text_signature = "(family, n, *, answer=None, seed=0, constraints=None, timeout=None, threads=None)")]
pub fn generate(
    py: Python,
    #[pyo3(from_py_with = argument::family)] family: String,
    #[pyo3(from_py_with = argument::n)] n: Int<usize>,
    #[pyo3(from_py_with = argument::answer)] answer: Option<String>,
    #[pyo3(from_py_with = argument::seed)] seed: Int<u64>,
    #[pyo3(from_py_with = argument::constraints)] constraints: Option<Int<usize>>,
    #[pyo3(from_py_with = argument::timeout)] timeout: Option<f64>,
    #[pyo3(from_py_with = argument::threads)] threads: Option<NonZeroUsize>,
) -> PyResult<Problem> {
    call(py, timeout, |control| {
        let mut request = Request::new(family.parse()?, n.0).seed(seed.0);
        if let Some(answer) = answer {
            request = request.answer(answer.parse()?);
        }
        if let Some(Int(constraints)) = constraints {
            request = request.constraints(constraints);
        }

        let generated = request.generate(&on_threads(control, threads))?;
        Ok(Problem(Arc::new(generated.problem)))
    })
}

/// Return all solutions for an n×n board, in the format of LeetCode problem 51.
///
/// Example:
///     >>> queensat.solve_n_queens(4)
///     [['.Q..', '...Q', 'Q...', '..Q.'], ['..Q.', 'Q...', '...Q', '.Q..']]
///
/// Args:
///     n: The board size, which is at most 15. For a larger board, use `solutions`.
///
/// Returns:
///     A list of boards. Each board is a list with one string for each row, in which
///     "Q" is a queen and "." is an empty square. The boards are in ascending order
///     of their queens' columns, as with `solutions(n, sort=True)`.
///
/// Raises:
///     ValueError: `n` is negative or larger than 15.
#[pyfunction]
pub fn solve_n_queens(
    py: Python<'_>,
    #[pyo3(from_py_with = argument::n)] n: Int<usize>,
) -> PyResult<Bound<'_, PyList>> {
    let boards = call(py, None, |control| {
        queensat::solve_n_queens_with(n.0, &control)
    })?;
    long_list(py, boards)
}

/// Count the solutions for an n×n board, as in LeetCode problem 52.
///
/// If you need a time limit, pre-placed queens or blocked squares, use `count`.
///
/// Example:
///     >>> queensat.total_n_queens(8)
///     92
///
/// Args:
///     n: The board size.
///
/// Returns:
///     The number of solutions, as an int.
///
/// Raises:
///     ValueError: `n` is negative or too large.
#[pyfunction]
pub fn total_n_queens(
    py: Python,
    #[pyo3(from_py_with = argument::n)] n: Int<usize>,
) -> PyResult<u128> {
    call(py, None, |control| {
        queensat::total_n_queens_with(n.0, &control)
    })
}
