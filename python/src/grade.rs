//! The Python class `Grade`, which `check` and `check_formula` return.

use std::io::Write;
use std::sync::Arc;

use pyo3::prelude::*;
use queensat::check::{FormulaGrade, ListGrade, Mark};
use queensat::write::Picture;
use queensat::{Error, Problem, Solution};

use crate::board::Board;
use crate::convert::{pairs, svg};

/// The result of `check` or `check_formula`.
///
/// A grade is true if the verdict is ok. It is false if the verdict is failed or
/// undecided. So you can use a grade directly in `if` or `assert`.
///
/// Print a grade to see the verdict and the reason. If the grade has a counterexample,
/// a notebook also shows that board as a picture.
///
/// Example:
///     >>> grade = queensat.check([[0, 1, 2, 3]], 4)
///     >>> bool(grade)
///     False
#[pyclass(frozen, module = "queensat")]
pub struct Grade {
    mark: Mark,
    text: String,
    picture: Option<String>,
    problem: Arc<Problem>,
    missing: Option<Solution>,
    /// A board that the formula allows although it is not a solution.
    ///
    /// The board is a list with the (row, column) pair of each queen, counted from 0.
    /// The value is None if `check_formula` found no such board. It is always None for
    /// a grade from `check`.
    #[pyo3(get)]
    admitted: Option<Vec<(usize, usize)>>,
    /// Extra information about a formula, as a list of strings.
    ///
    /// The notes say which numbering was used, and whether the formula is fragile. A
    /// fragile formula is correct, but does not directly forbid some pairs of attacking
    /// queens. Its encoder may be wrong for other sizes. The list is empty for a grade
    /// from `check`.
    #[pyo3(get)]
    notes: Vec<String>,
}

#[pymethods]
impl Grade {
    /// True if the boards or the formula were shown to be correct.
    ///
    /// False if the verdict is failed or undecided.
    #[getter]
    fn ok(&self) -> bool {
        self.mark == Mark::Right
    }

    /// True if the verdict is ok or failed, and False if it is undecided.
    ///
    /// Only `check_formula` can be undecided, and there are three possible causes:
    ///
    /// 1. queensat had to guess the numbering, and the formula may have failed only
    ///    because the guess is wrong. Pass `variable=` to give your numbering.
    /// 2. The solutions have to be tried one by one, and there are too many of them.
    ///    This can happen with `unique=True`, or if auxiliary variables connect many
    ///    rows, columns and diagonals. Check a smaller board.
    /// 3. The search for a wrong board was too hard. Check a smaller board.
    #[getter]
    fn decided(&self) -> bool {
        self.mark != Mark::Unfinished
    }

    /// A solution that is missing from the list, or that the formula excludes.
    ///
    /// The value is a `Board`, or None if the check found no such solution. `check` looks
    /// for missing solutions only with `all=True` or `unique=True`, or if the list is
    /// empty.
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

    /// Return an SVG picture of the counterexample for a notebook, or None if there is none.
    fn _repr_svg_(&self) -> Option<&str> {
        self.picture.as_deref()
    }

    /// Return the picture and the reason as HTML, or None if there is no picture.
    ///
    /// Without this method, a notebook would show only the picture.
    fn _repr_html_(&self) -> Option<String> {
        let text = self.text.replace('&', "&amp;").replace('<', "&lt;");
        self.picture
            .as_ref()
            .map(|picture| format!("{picture}<pre>{text}</pre>"))
    }
}

impl Grade {
    pub fn of_list(grade: &ListGrade, problem: &Arc<Problem>) -> Self {
        let missing = grade
            .missing
            .as_ref()
            .and_then(|missing| missing.examples.first());

        let mut text = format!("{grade}\n");
        for finding in &grade.findings {
            text += &format!("{finding}\n");
        }
        if let Some(board) = missing {
            let columns: Vec<usize> = board.columns().collect();
            text += &format!("missing solution: {columns:?}\n");
        }

        // The picture shows an invalid board if there is one, and otherwise a missing solution.
        let mut picture = grade
            .findings
            .iter()
            .find_map(|finding| finding.picture(problem));
        if picture.is_none()
            && let Some(board) = missing
        {
            picture = Some(Picture::of(problem).with_queens(board.queens()));
        }

        Grade {
            mark: grade.mark(),
            text,
            picture: picture.as_ref().and_then(svg),
            problem: Arc::clone(problem),
            missing: missing.cloned(),
            admitted: None,
            notes: Vec::new(),
        }
    }

    pub fn of_formula(grade: FormulaGrade, problem: &Arc<Problem>) -> Result<Self, Error> {
        let notes: Vec<String> = grade.notes().collect();

        let mut text = Vec::new();
        writeln!(text, "{grade}")?;
        grade.write_witnesses(false, &mut text)?;
        for note in &notes {
            writeln!(text, "note: {note}")?;
        }

        // `lost` also reports a formula that allows two boards of one class, and then names the second
        // as the `twin`. No solution is missing in that case.
        let missing = match &grade.lost {
            Some(lost) if lost.twin.is_none() => Some(lost.solution.clone()),
            _ => None,
        };

        Ok(Grade {
            mark: grade.mark(),
            text: String::from_utf8_lossy(&text).into_owned(),
            picture: grade.picture().as_ref().and_then(svg),
            problem: Arc::clone(problem),
            missing,
            admitted: grade.admitted.map(|board| pairs(board.queens)),
            notes,
        })
    }
}
