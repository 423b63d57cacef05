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

use crate::containers::{array_to_lists, refuse_unordered};
use crate::convert::{gather, integer, svg};
use crate::exceptions::OrRaise;

/// A solution: the column of each row's queen, from 0.
///
/// It is a sequence that equals, hashes and sorts as its tuple does. `str` gives a grid.
#[pyclass(frozen, sequence, module = "queensat")]
pub struct Board {
    solution: Solution,
    problem: Arc<Problem>,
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

#[pymethods]
impl Board {
    #[new]
    fn new(columns: &Bound<PyAny>) -> PyResult<Self> {
        let columns = array_to_lists(columns)?;
        refuse_unordered(&columns)?;
        let columns: Vec<usize> = gather(&columns, |column| integer(&column))?;

        let problem = Arc::new(Problem::new(columns.len()).or_raise()?);
        let solution = problem.check(columns.into_iter().enumerate()).or_raise()?;
        Ok(Board::of(solution, &problem))
    }

    /// Each row as text, such as ".Q..", as LeetCode has it.
    fn rows(&self) -> PyResult<Vec<String>> {
        Ok(self.__str__()?.lines().map(String::from).collect())
    }

    /// The row whose queen is in this column.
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

    /// The number of queens in this column.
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
            return Err(PyIndexError::new_err("the board has no such row"));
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

    /// The picture for a notebook.
    fn _repr_svg_(&self) -> Option<String> {
        svg(&Picture::of(&self.problem).with_queens(self.solution.queens()))
    }
}
