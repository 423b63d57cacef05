//! `Problem`, and the argument that is one or a size.

use std::sync::Arc;

use pyo3::prelude::*;
use queensat::Square;
use queensat::write::Picture;

use crate::call::{Int, OrRaise, gather};

/// An n×n board with given queens and blocked squares, each as (row, column) from 0.
///
/// It serves wherever a size does. `str` gives it as a CSPLib .param file.
#[pyclass(frozen, eq, hash, module = "queensat")]
#[derive(PartialEq, Hash)]
pub struct Problem(pub Arc<queensat::Problem>);

pub type Squares<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

/// The problem that a size or a `Problem` names, with more `queens` and `blocks`.
pub fn resolve(
    problem: &Bound<PyAny>,
    queens: Squares,
    blocks: Squares,
) -> PyResult<Arc<queensat::Problem>> {
    let problem = match problem.cast::<Problem>() {
        Ok(problem) => queensat::Problem::clone(&problem.get().0),
        Err(_) => queensat::Problem::new(problem.extract::<Int<_>>()?.0).or_raise()?,
    };
    let square = |pair: Bound<PyAny>| {
        pair.extract()
            .map(|[Int(row), Int(column)]: [Int<usize>; 2]| (row, column))
    };
    let squares =
        |squares: Squares| squares.map_or(Ok(Vec::new()), |squares| gather(squares, square));
    let problem = problem.with_queens(squares(queens)?).or_raise()?;
    problem
        .with_blocks(squares(blocks)?)
        .or_raise()
        .map(Arc::new)
}

pub fn pairs(squares: impl IntoIterator<Item = Square>) -> Vec<(usize, usize)> {
    squares
        .into_iter()
        .map(|square| (square.row, square.column))
        .collect()
}

/// `None` for a board that is too large to draw, which a notebook then shows as text.
pub fn svg(picture: &Picture) -> Option<String> {
    let mut text = Vec::new();
    picture
        .write_svg(&mut text)
        .ok()
        .and_then(|()| String::from_utf8(text).ok())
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
        py.detach(|| text.parse())
            .or_raise()
            .map(Arc::new)
            .map(Problem)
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
