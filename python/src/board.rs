//! The Python class `Board`.
//!
//! A board behaves like the tuple of its columns. Most methods make that tuple and ask it, so that they
//! work exactly as Python users expect.

use std::sync::Arc;

use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::pyclass::CompareOp;
use pyo3::types::{PyIterator, PyTuple};
use queensat::write::{BoardWriter, Format, Picture};
use queensat::{Problem, Solution};

use crate::argument::explain_type_error;
use crate::containers::{array_to_lists, refuse_unordered};
use crate::convert::{gather, integer, svg};
use crate::exceptions::{OrRaise, not_a_solution};

/// A solution, stored as the column of each row's queen.
///
/// `board[row]` is the column of the queen in that row. Rows and columns count from 0.
/// Print a board to see it as a grid. A notebook shows it as a picture.
///
/// A board behaves like the tuple of its columns. You can index it, slice it, loop
/// over it, sort boards, and use a board in a set or as a key of a dict. A board is
/// equal to the tuple of its columns, but not to a list of them.
///
/// Example:
///     >>> board = queensat.Board([1, 3, 0, 2])
///     >>> board[0]
///     1
///     >>> board == (1, 3, 0, 2)
///     True
///     >>> print(board)
///     .Q..
///     ...Q
///     Q...
///     ..Q.
///
/// Args:
///     columns: The column of each row's queen, from the top row down.
///
/// Raises:
///     ValueError: The queens are not a solution. The message says why.
///     TypeError: `columns` is a set or a dict, or has an item that is not an int.
#[pyclass(frozen, sequence, module = "queensat")]
pub struct Board {
    pub solution: Solution,
    pub problem: Arc<Problem>,
}

impl Board {
    pub fn of(solution: Solution, problem: &Arc<Problem>) -> Self {
        Board {
            solution,
            problem: Arc::clone(problem),
        }
    }

    fn tuple<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.solution.columns())
    }
}

fn read_columns(columns: &Bound<PyAny>) -> PyResult<Vec<usize>> {
    let columns = array_to_lists(columns)?;
    refuse_unordered(&columns)?;
    gather(&columns, |column| integer(&column))
}

#[pymethods]
impl Board {
    #[new]
    fn new(columns: &Bound<PyAny>) -> PyResult<Self> {
        let accepted = "a list of ints, with the column of each row's queen";
        let columns = explain_type_error(read_columns(columns), columns, "columns", accepted)?;

        let problem = Arc::new(Problem::new(columns.len()).or_raise()?);
        let solution = problem
            .validate(columns.into_iter().enumerate())
            .map_err(not_a_solution)?;
        Ok(Board::of(solution, &problem))
    }

    /// Return the board as a list with one string for each row.
    ///
    /// "Q" is a queen and "." is an empty square, as in LeetCode problem 51.
    ///
    /// Example:
    ///     >>> queensat.Board([1, 3, 0, 2]).rows()
    ///     ['.Q..', '...Q', 'Q...', '..Q.']
    ///
    /// Raises:
    ///     ValueError: The board has more than 10,000 rows.
    fn rows(&self) -> PyResult<Vec<String>> {
        Ok(self.__str__()?.lines().map(String::from).collect())
    }

    /// Return the row whose queen is in the column `value`.
    ///
    /// Args:
    ///     value: The column, counted from 0.
    ///     start: The first row to look at.
    ///     stop: The row before which to stop. By default, look up to the last row.
    ///
    /// Raises:
    ///     ValueError: None of these rows has its queen in that column.
    #[pyo3(signature = (value, start=0, stop=isize::MAX, /))]
    fn index<'py>(
        &self,
        value: &Bound<'py, PyAny>,
        start: isize,
        stop: isize,
    ) -> PyResult<Bound<'py, PyAny>> {
        self.tuple(value.py())?
            .call_method1("index", (value, start, stop))
    }

    /// Return the number of queens in the column `value`.
    ///
    /// The result is 1 for every column of the board, and 0 for any other value.
    #[pyo3(signature = (value, /))]
    fn count(&self, value: &Bound<PyAny>) -> PyResult<usize> {
        self.tuple(value.py())?.as_sequence().count(value)
    }

    fn __len__(&self) -> usize {
        self.solution.n()
    }

    fn __getitem__<'py>(&self, index: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        // The tuple handles slices, and raises the usual error for any other type.
        let Ok(row) = index.extract::<isize>() else {
            return self.tuple(index.py())?.as_any().get_item(index);
        };

        // A single row is looked up here, because making the tuple of a large board is slow.
        let row = if row < 0 {
            self.solution.n().wrapping_add_signed(row)
        } else {
            row as usize
        };
        let Some(column) = self.solution.column(row) else {
            let last = self.solution.n() - 1;
            return Err(PyIndexError::new_err(format!(
                "the board has no row with the index {index}. Use an index from 0 to {last}"
            )));
        };
        Ok(column.into_pyobject(index.py())?.into_any())
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.tuple(py)?.try_iter()
    }

    fn __hash__(&self, py: Python) -> PyResult<isize> {
        self.tuple(py)?.hash()
    }

    fn __richcmp__<'py>(
        &self,
        other: &Bound<'py, PyAny>,
        comparison: CompareOp,
    ) -> PyResult<Bound<'py, PyAny>> {
        self.tuple(other.py())?.rich_compare(other, comparison)
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyTuple>,)> {
        Ok((self.tuple(py)?,))
    }

    fn __str__(&self) -> PyResult<String> {
        let mut writer = BoardWriter::new(Format::Grid, &self.problem).or_raise()?;
        let mut grid = Vec::new();
        writer.write(&self.solution, &mut grid).or_raise()?;
        Ok(String::from_utf8_lossy(grid.trim_ascii_end()).into())
    }

    fn __repr__(&self) -> String {
        let columns: Vec<usize> = self.solution.columns().collect();
        format!("Board({columns:?})")
    }

    /// Return an SVG picture for a notebook, or None if the board is too large to draw.
    fn _repr_svg_(&self) -> Option<String> {
        svg(&Picture::of(&self.problem).with_queens(self.solution.queens()))
    }
}
