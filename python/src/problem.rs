//! The Python class `Problem`, and the argument `problem` that most functions take.

use std::sync::Arc;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use queensat::Square;
use queensat::write::Picture;

use crate::argument;
use crate::convert::{Int, gather, pairs, svg};
use crate::exceptions::OrRaise;

/// A board size, together with pre-placed queens and blocked squares.
///
/// Every solution must contain the pre-placed queens, and must have no queen on a
/// blocked square. You can pass a `Problem` to every function that has an argument
/// called `problem`.
///
/// `str(problem)` gives the text of a CSPLib .param file. `Problem.parse` and the
/// queensat command can both read that text. A notebook shows a problem as a picture.
///
/// Example:
///     >>> problem = queensat.Problem(8, queens=[(0, 0)], blocks=[(1, 4)])
///     >>> queensat.count(problem)
///     3
///
/// Args:
///     n: The board size. The board has n rows and n columns.
///     queens: The pre-placed queens, as (row, column) pairs that count from 0.
///         Queens that attack each other are not an error. Such a problem has no
///         solution.
///     blocks: The blocked squares, in the same form as `queens`.
///
/// Raises:
///     ValueError: `n` is less than 1, a square is off the board, or the problem is
///         too large.
#[pyclass(frozen, eq, hash, module = "queensat")]
#[derive(PartialEq, Hash)]
pub struct Problem(pub Arc<queensat::Problem>);

/// The argument `queens` or `blocks`: any iterable of (row, column) pairs, or `None`.
pub type Squares<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

/// Makes the problem that a function is called for. `problem` is a size or a `Problem`, and the `queens`
/// and `blocks` are added to it.
pub fn resolve(
    problem: &Bound<PyAny>,
    queens: Squares,
    blocks: Squares,
) -> PyResult<Arc<queensat::Problem>> {
    add_squares(read_size_or_problem(problem, "problem")?, queens, blocks)
}

/// Reads the argument with this `name`, which is a size or a `Problem`.
fn read_size_or_problem(value: &Bound<PyAny>, name: &str) -> PyResult<queensat::Problem> {
    if let Ok(problem) = value.cast::<Problem>() {
        return Ok(queensat::Problem::clone(&problem.get().0));
    }

    let accepted = "an int, which is the board size, or a Problem";
    let Int(n) = argument::extract(value, name, accepted)?;
    queensat::Problem::new(n).or_raise()
}

fn add_squares(
    problem: queensat::Problem,
    queens: Squares,
    blocks: Squares,
) -> PyResult<Arc<queensat::Problem>> {
    let problem = problem
        .with_queens(read_squares(queens, "queens")?)
        .or_raise()?;
    let problem = problem
        .with_blocks(read_squares(blocks, "blocks")?)
        .or_raise()?;
    Ok(Arc::new(problem))
}

/// The squares of the argument with this `name`.
fn read_squares(squares: Squares, name: &str) -> PyResult<Vec<Square>> {
    let Some(squares) = squares else {
        return Ok(Vec::new());
    };

    let result = gather(squares, |pair| read_square(&pair, name));
    let accepted = "a list of (row, column) pairs of ints, such as [(0, 1)]";
    argument::explain_type_error(result, squares, name, accepted)
}

fn read_square(pair: &Bound<PyAny>, name: &str) -> PyResult<Square> {
    let numbers: Vec<Int<usize>> = pair.extract()?;
    let [Int(row), Int(column)] = numbers[..] else {
        return Err(PyValueError::new_err(format!(
            "{name} has the item {}, which is not a square. Write each square as a (row, column) \
             pair",
            argument::short_repr(pair)?
        )));
    };
    Ok(Square::new(row, column))
}

#[pymethods]
impl Problem {
    #[new]
    #[pyo3(signature = (n, queens=None, blocks=None))]
    fn new(n: &Bound<PyAny>, queens: Squares, blocks: Squares) -> PyResult<Self> {
        let problem = read_size_or_problem(n, "n")?;
        add_squares(problem, queens, blocks).map(Problem)
    }

    /// Read a problem from the text of a problem file.
    ///
    /// Example:
    ///     >>> queensat.Problem.parse('''
    ///     ... .Q..
    ///     ... ....
    ///     ... ...x
    ///     ... ....
    ///     ... ''')
    ///     Problem(4, queens=[(0, 1)], blocks=[(2, 3)])
    ///
    /// Args:
    ///     text: A grid, a chess position in FEN format, or a CSPLib .param file. In a
    ///         grid, "Q" is a pre-placed queen, "x" is a blocked square, and "." is
    ///         any other square. Pass the contents of the file, not its name.
    ///
    /// Returns:
    ///     A `Problem`.
    ///
    /// Raises:
    ///     ValueError: The text is not a problem in one of these formats.
    #[staticmethod]
    fn parse(py: Python, #[pyo3(from_py_with = argument::text)] text: String) -> PyResult<Self> {
        let problem = py.detach(|| text.parse()).or_raise()?;
        Ok(Problem(Arc::new(problem)))
    }

    /// The board size. The board has n rows and n columns.
    #[getter]
    fn n(&self) -> usize {
        self.0.n()
    }

    /// The pre-placed queens, as a list of (row, column) pairs that count from 0.
    #[getter]
    fn queens(&self) -> Vec<(usize, usize)> {
        pairs(self.0.queens())
    }

    /// The blocked squares, as a list of (row, column) pairs that count from 0.
    #[getter]
    fn blocks(&self) -> Vec<(usize, usize)> {
        pairs(self.0.blocks())
    }

    fn __getnewargs__(&self) -> impl IntoPyObject<'_> {
        (self.n(), self.queens(), self.blocks())
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!(
            "Problem({}, queens={:?}, blocks={:?})",
            self.n(),
            self.queens(),
            self.blocks()
        )
    }

    /// Return an SVG picture for a notebook, or None if the board is too large to draw.
    fn _repr_svg_(&self) -> Option<String> {
        svg(&Picture::of(&self.0).with_queens(self.0.queens()))
    }
}
