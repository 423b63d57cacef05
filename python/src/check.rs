//! `check`, `check_formula`, and their `Grade`.

use std::sync::Arc;
use std::time::Instant;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use queensat::check::{Checker, Flaw, ListGrade, Mark};
use queensat::write::Picture;
use queensat::{Control, Error, Problem, Solution};

use crate::board::Board;
use crate::boards::{self, Queens};
use crate::call::{Int, call, gather};
use crate::containers::{array_to_lists, literals};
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

    /// False if a formula cannot be called correct or wrong: its numbering is only a guess, or it is too
    /// entangled for its size.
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

/// What `check` is given.
enum Boards {
    Text(String),
    Objects(Vec<Queens>),
}

/// Grades a list of boards against a size or a `Problem`.
///
/// A board is a list of columns, a dict from rows to columns, a list of (row, column) pairs, rows of
/// "Q" and ".", or a matrix of 0 and 1. Rows and columns count from 0. In place of the list, a str is
/// read as the command line reads a file. `all` demands every solution, and `unique` one of each class.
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
    let boards = if boards.is_instance_of::<PyString>() {
        Boards::Text(boards.extract()?)
    } else {
        Boards::Objects(boards::read_all(boards, problem.n())?)
    };

    graded(py, timeout, |control| {
        let checker = Checker::new(&problem)
            .all(all)
            .unique(unique)
            .control(control);
        let grade = match &boards {
            Boards::Text(text) => checker.list(text.as_bytes())?,
            Boards::Objects(boards) => grade_objects(&checker, boards)?,
        };
        Ok(Grade::of_list(&grade, &problem))
    })
}

fn grade_objects(checker: &Checker, boards: &[Queens]) -> Result<ListGrade, Error> {
    // A board of the wrong shape has no squares to give. It is graded as an empty board, which is
    // invalid too, and its finding then gets the real reason.
    let mut grade = checker.boards(boards.iter().map(|queens| queens.iter().flatten().copied()))?;
    for finding in &mut grade.findings {
        if let Err(fault) = boards[finding.board as usize - 1] {
            finding.flaw = Flaw::Invalid(fault);
        }
    }
    Ok(grade)
}

impl Grade {
    fn of_list(grade: &ListGrade, problem: &Arc<Problem>) -> Self {
        let missing = grade
            .missing
            .as_ref()
            .and_then(|missing| missing.examples.first());

        let mut text = format!("{grade}\n");
        for finding in &grade.findings {
            text += &format!("{finding}\n");
        }
        if let Some(board) = missing {
            text += &format!("missing: {:?}\n", Vec::from_iter(board.columns()));
        }

        let invalid = grade
            .findings
            .iter()
            .find_map(|finding| finding.picture(problem));
        let lacking = missing.map(|board| Picture::of(problem).with_queens(board.queens()));
        Grade {
            mark: grade.mark(),
            text,
            picture: invalid.or(lacking).as_ref().and_then(svg),
            problem: Arc::clone(problem),
            missing: missing.cloned(),
            admitted: None,
            notes: Vec::new(),
        }
    }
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
    let clauses = gather(&array_to_lists(clauses)?, |clause| literals(&clause))?;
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
