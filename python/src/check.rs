//! `check`, `check_formula`, and their `Grade`.

use std::fmt::Write;
use std::sync::Arc;
use std::time::Instant;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use queensat::check::{Checker, Mark};
use queensat::read::InputFormat;
use queensat::write::Picture;
use queensat::{Control, Error, Problem, Solution};

use crate::board::Board;
use crate::call::{Int, call, gather};
use crate::problem::{Squares, pairs, resolve, svg};

/// What a check has found. It is false unless it is ok, and prints its reason.
#[pyclass(frozen, module = "queensat")]
pub struct Grade {
    mark: Mark,
    text: String,
    picture: Option<String>,
    problem: Arc<Problem>,
    missing: Option<Solution>,
    /// The (row, column) of each queen of a board that a formula admits and that is no solution.
    #[pyo3(get)]
    admitted: Option<Vec<(usize, usize)>>,
    /// What else is good to know: how a formula's variables were read, and whether it is fragile.
    #[pyo3(get)]
    notes: Vec<String>,
}

#[pymethods]
impl Grade {
    /// Whether all of it has been shown to be right.
    #[getter]
    fn ok(&self) -> bool {
        self.mark == Mark::Right
    }

    /// False if a formula is too entangled for its size to be called right or wrong.
    #[getter]
    fn decided(&self) -> bool {
        self.mark != Mark::Unfinished
    }

    /// A solution that the list lacks or the formula loses.
    #[getter]
    fn missing(&self) -> Option<Board> {
        self.missing
            .clone()
            .map(|solution| Board::of(solution, &self.problem))
    }

    fn __bool__(&self) -> bool {
        self.ok()
    }

    fn __repr__(&self) -> &str {
        self.text.trim_end()
    }

    /// The picture of the witness, for a notebook.
    fn _repr_svg_(&self) -> Option<&str> {
        self.picture.as_deref()
    }

    /// The same with the reason, where a notebook would show the picture alone.
    fn _repr_html_(&self) -> Option<String> {
        let text = self.text.replace('&', "&amp;").replace('<', "&lt;");
        self.picture
            .as_ref()
            .map(|picture| format!("{picture}<pre>{text}</pre>"))
    }
}

/// A check that has run out of time raises, as every other call does.
fn graded(
    py: Python,
    timeout: Option<f64>,
    check: impl FnOnce(Control<'static>) -> Result<Grade, Error> + Send,
) -> PyResult<Grade> {
    let began = Instant::now();
    call(py, timeout, |control| {
        let grade = check(control)?;
        let is_late = timeout.is_some_and(|timeout| began.elapsed().as_secs_f64() >= timeout);
        (grade.decided() || !is_late)
            .then_some(grade)
            .ok_or(Error::Stopped)
    })
}

/// A board as the library reads it, and whether it is drawn.
fn as_text(board: &Bound<PyAny>) -> PyResult<(String, bool)> {
    let cell = |cell: Bound<PyAny>| {
        cell.extract()
            .map(|Int::<i32>(cell)| cell.to_string())
            .or_else(|_| cell.extract::<String>())
    };
    let mut is_drawn = false;
    let rows = gather(board, |row| match row.extract::<Int<i32>>() {
        Ok(column) => Ok(column.0.to_string()),
        Err(error) => {
            is_drawn = true;
            let cells = row
                .try_iter()
                .map_err(|_| error)
                .and_then(|_| gather(&row, cell))?;
            Ok(format!("{:?}", cells.concat()))
        }
    })?;
    Ok((format!("[{}]", rows.join(",")), is_drawn))
}

/// Grades a list of boards against a size or a `Problem`.
///
/// The boards are vectors of columns from 0, or rows of "Q" and "."; a str is read as the command
/// line reads a file. `all` demands every solution, and `unique` one of each class.
#[pyfunction]
#[pyo3(signature = (boards, problem, *, queens=None, blocks=None, all=false, unique=false, timeout=None))]
pub fn check(
    boards: &Bound<PyAny>,
    problem: &Bound<PyAny>,
    queens: Squares,
    blocks: Squares,
    all: bool,
    unique: bool,
    timeout: Option<f64>,
) -> PyResult<Grade> {
    let (py, problem) = (problem.py(), resolve(problem, queens, blocks)?);
    let (text, given) = if boards.is_instance_of::<PyString>() {
        (boards.extract()?, None)
    } else {
        let (lines, are_drawn): (Vec<_>, Vec<_>) =
            gather(boards, |board| as_text(&board))?.into_iter().unzip();
        let format = if are_drawn.contains(&true) {
            InputFormat::Grid
        } else {
            InputFormat::Vector0
        };
        (
            format!("[{}]", lines.join(",\n")),
            Some((format, lines.len() as u64)),
        )
    };
    graded(py, timeout, |control| {
        let checker = Checker::new(&problem)
            .all(all)
            .unique(unique)
            .control(control);
        let grade = given
            .iter()
            .map(|given| given.0)
            .fold(checker, Checker::input_format)
            .list(text.as_bytes())?;
        if grade.is_finished && given.is_some_and(|(_, boards)| boards != grade.boards) {
            return Err(Error::Unreadable(
                "the boards must all be vectors of columns, or all be rows of Q and .".into(),
            ));
        }
        let missing = grade
            .missing
            .iter()
            .flat_map(|missing| &missing.examples)
            .next()
            .cloned();
        let mut text = format!("{grade}\n");
        grade
            .findings
            .iter()
            .try_for_each(|finding| writeln!(text, "{finding}"))
            .ok();
        missing
            .iter()
            .try_for_each(|board| writeln!(text, "missing: {:?}", Vec::from_iter(board.columns())))
            .ok();
        let lacking = missing
            .as_ref()
            .map(|board| Picture::of(&problem).with_queens(board.queens()));
        let picture = grade
            .findings
            .iter()
            .find_map(|finding| finding.picture(&problem))
            .or(lacking)
            .as_ref()
            .and_then(svg);
        Ok(Grade {
            mark: grade.mark(),
            text,
            picture,
            problem: Arc::clone(&problem),
            missing,
            admitted: None,
            notes: Vec::new(),
        })
    })
}

/// Decides whether the models of `clauses`, on the squares, are exactly the solutions.
///
/// `variable(row, column)` gives a square's variable, or None if it has none; by default the numbering
/// is detected. In the reason, a clause's line is its place in the list, from 1.
#[pyfunction]
#[pyo3(signature = (clauses, problem, *, queens=None, blocks=None, variable=None, unique=false, timeout=None))]
pub fn check_formula(
    clauses: &Bound<PyAny>,
    problem: &Bound<PyAny>,
    queens: Squares,
    blocks: Squares,
    variable: Option<&Bound<PyAny>>,
    unique: bool,
    timeout: Option<f64>,
) -> PyResult<Grade> {
    let (py, problem) = (problem.py(), resolve(problem, queens, blocks)?);
    if clauses.is_instance_of::<PyString>() {
        return Err(PyValueError::new_err(
            "the clauses are lists of ints, and no text",
        ));
    }
    // The library refuses a board that is too large, before `variable` is called for each square.
    call(py, None, |_| {
        queensat::Encoding::new()
            .amo(queensat::Amo::Product)
            .size(&problem)
    })?;
    let clauses = gather(clauses, |clause| {
        gather(&clause, |lit| lit.extract().map(|Int::<i32>(lit)| lit))
    })?;
    let n = problem.n();
    let entry = |variable: &Bound<PyAny>, place| {
        Ok(variable
            .call1((place / n, place % n))?
            .extract::<Option<Int<i32>>>()?
            .map(|lit| lit.0))
    };
    let table = variable
        .map(|variable| {
            (0..n * n)
                .map(|place| entry(variable, place))
                .collect::<PyResult<Vec<_>>>()
        })
        .transpose()?;
    graded(py, timeout, |control| {
        let checker = Checker::new(&problem).unique(unique).control(control);
        let grade = table
            .into_iter()
            .fold(checker, Checker::variables)
            .clauses(&clauses)?;
        let mut text = format!("{grade}\n").into_bytes();
        grade.write_witnesses(false, &mut text)?;
        let notes = Vec::from_iter(grade.notes());
        let remarks = notes.iter().map(|note| format!("note: {note}\n"));
        Ok(Grade {
            mark: grade.mark(),
            text: String::from_utf8_lossy(&text).into_owned() + &String::from_iter(remarks),
            picture: grade.picture().as_ref().and_then(svg),
            problem: Arc::clone(&problem),
            missing: grade
                .lost
                .filter(|lost| lost.twin.is_none())
                .map(|lost| lost.solution),
            admitted: grade.admitted.map(|bad| pairs(bad.queens)),
            notes,
        })
    })
}
