//! The Python class `Grade`, which `check` and `check_formula` return.

use std::io::Write;
use std::sync::Arc;

use pyo3::prelude::*;
use queensat::check::{FormulaGrade, ListGrade, Mark};
use queensat::write::Picture;
use queensat::{Error, Problem, Solution};

use crate::board::Board;
use crate::convert::{pairs, svg};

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

    /// The picture and the reason, because a notebook would otherwise show only the picture.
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
            text += &format!("missing: {columns:?}\n");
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
