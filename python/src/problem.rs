//! The Python class `Problem`, and the argument `problem` that most functions take.

use std::sync::Arc;

use pyo3::prelude::*;
use queensat::Square;
use queensat::write::Picture;

use crate::convert::{Int, gather, integer, pairs, svg};
use crate::exceptions::OrRaise;

/// An n×n board with given queens and blocked squares, each as (row, column) from 0.
///
/// It serves wherever a size does. `str` gives it as a CSPLib .param file.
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
    let problem = match problem.cast::<Problem>() {
        Ok(problem) => queensat::Problem::clone(&problem.get().0),
        Err(_) => queensat::Problem::new(integer(problem)?).or_raise()?,
    };

    let problem = problem.with_queens(read_squares(queens)?).or_raise()?;
    let problem = problem.with_blocks(read_squares(blocks)?).or_raise()?;
    Ok(Arc::new(problem))
}

fn read_squares(squares: Squares) -> PyResult<Vec<Square>> {
    let Some(squares) = squares else {
        return Ok(Vec::new());
    };
    gather(squares, |pair| {
        let [Int(row), Int(column)] = pair.extract()?;
        Ok(Square::new(row, column))
    })
}

#[pymethods]
impl Problem {
    #[new]
    #[pyo3(signature = (n, queens=None, blocks=None))]
    fn new(n: &Bound<PyAny>, queens: Squares, blocks: Squares) -> PyResult<Self> {
        resolve(n, queens, blocks).map(Problem)
    }

    /// Reads a grid of Q, x and ., FEN, or a CSPLib .param file.
    #[staticmethod]
    fn parse(py: Python, text: &str) -> PyResult<Self> {
        let problem = py.detach(|| text.parse()).or_raise()?;
        Ok(Problem(Arc::new(problem)))
    }

    /// The size of the board.
    #[getter]
    fn n(&self) -> usize {
        self.0.n()
    }

    /// The given queens.
    #[getter]
    fn queens(&self) -> Vec<(usize, usize)> {
        pairs(self.0.queens())
    }

    /// The blocked squares.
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

    /// The picture for a notebook.
    fn _repr_svg_(&self) -> Option<String> {
        svg(&Picture::of(&self.0).with_queens(self.0.queens()))
    }
}
