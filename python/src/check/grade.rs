//! The Python class `Grade`, which every check returns.

use std::io::Write;
use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};
use queensat::check::{Flaw, FormulaGrade, ListGrade, Mark};
use queensat::internal::{IndexBase, Locate};
use queensat::write::Picture;
use queensat::{Error, Fault, Problem, Solution};

use super::wording;
use crate::board::Board;
use crate::convert::{html, pairs, svg};
use crate::problem;

/// The result of `check_board`, `check` or `check_formula`.
///
/// A grade is true if the verdict is ok. It is false if the verdict is failed or
/// undecided. So you can use a grade directly in `if` or `assert`.
///
/// Print a grade to see the verdict and the reason. If the grade has a counterexample,
/// a notebook also shows that board as a picture. A grade can be pickled.
///
/// Example:
///     >>> grade = queensat.check([[0, 1, 2, 3], [1, 3, 0, 2]], 4, all=True)
///     >>> bool(grade)
///     False
///     >>> grade.boards, grade.invalid, grade.duplicates, grade.missing_count
///     (2, 1, 0, 1)
#[pyclass(frozen, module = "queensat")]
pub struct Grade {
    /// True if the boards or the formula were shown to be correct.
    ///
    /// False if the verdict is failed or undecided.
    #[pyo3(get)]
    ok: bool,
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
    #[pyo3(get)]
    decided: bool,
    /// The number of boards that were checked, or None for a formula.
    #[pyo3(get)]
    boards: Option<u64>,
    /// The number of boards that are not solutions, or None for a formula.
    #[pyo3(get)]
    invalid: Option<u64>,
    /// The number of boards that repeat an earlier board, or None for a formula.
    ///
    /// With `unique=True`, a rotation or reflection of an earlier board counts too.
    #[pyo3(get)]
    duplicates: Option<u64>,
    /// The number of solutions that are missing from the list, or None if it is not known.
    ///
    /// `check` counts them only with `all=True` or `unique=True`, or if the list is empty.
    /// With `unique=True`, it counts symmetry classes. On a large board it may give up
    /// counting, and the text of the grade then says "at least". The value is always None
    /// for a formula.
    #[pyo3(get)]
    missing_count: Option<u128>,
    text: String,
    picture: Option<String>,
    problem: Arc<Problem>,
    missing: Option<Solution>,
    /// A board that the formula allows although it is not a solution.
    ///
    /// The board is a list with the (row, column) pair of each queen, counted from 0.
    /// The value is None if `check_formula` found no such board. It is always None for
    /// a grade of boards.
    #[pyo3(get)]
    admitted: Option<Vec<(usize, usize)>>,
    /// Extra information about a formula, as a list of strings.
    ///
    /// The notes say which numbering was used, and whether the formula is fragile. A
    /// fragile formula is correct, but does not directly forbid some pairs of attacking
    /// queens. Its encoder may be wrong for other sizes. The list is empty for a grade
    /// of boards.
    #[pyo3(get)]
    notes: Vec<String>,
}

#[pymethods]
impl Grade {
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
        self.ok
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
        let picture = self.picture.as_ref()?;
        Some(html(picture, &self.text))
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyAny>, (Bound<'py, PyDict>,))> {
        let fields = PyDict::new(py);
        fields.set_item("ok", self.ok)?;
        fields.set_item("decided", self.decided)?;
        fields.set_item("boards", self.boards)?;
        fields.set_item("invalid", self.invalid)?;
        fields.set_item("duplicates", self.duplicates)?;
        fields.set_item("missing_count", self.missing_count)?;
        fields.set_item("text", &self.text)?;
        fields.set_item("picture", &self.picture)?;
        fields.set_item("problem", problem::Problem(Arc::clone(&self.problem)))?;
        fields.set_item("missing", self.missing())?;
        fields.set_item("admitted", &self.admitted)?;
        fields.set_item("notes", &self.notes)?;

        let restore = py.get_type::<Grade>().getattr("_unpickle")?;
        Ok((restore, (fields,)))
    }

    /// Make a grade again from its pickled fields.
    #[classmethod]
    fn _unpickle(_class: &Bound<PyType>, fields: &Bound<PyAny>) -> PyResult<Self> {
        let problem: PyRef<problem::Problem> = fields.get_item("problem")?.extract()?;
        let missing: Option<PyRef<Board>> = fields.get_item("missing")?.extract()?;

        Ok(Grade {
            ok: fields.get_item("ok")?.extract()?,
            decided: fields.get_item("decided")?.extract()?,
            boards: fields.get_item("boards")?.extract()?,
            invalid: fields.get_item("invalid")?.extract()?,
            duplicates: fields.get_item("duplicates")?.extract()?,
            missing_count: fields.get_item("missing_count")?.extract()?,
            text: fields.get_item("text")?.extract()?,
            picture: fields.get_item("picture")?.extract()?,
            problem: Arc::clone(&problem.0),
            missing: missing.map(|board| board.solution.clone()),
            admitted: fields.get_item("admitted")?.extract()?,
            notes: fields.get_item("notes")?.extract()?,
        })
    }
}

impl Grade {
    /// The grade of a list. `locate` says whether the list was a text or a Python list.
    pub fn of_list(grade: &ListGrade, locate: Locate, problem: &Arc<Problem>) -> Self {
        let wording = wording(locate);
        let missing = grade
            .missing
            .as_ref()
            .and_then(|missing| missing.examples.first());

        let mut text = format!("{grade}\n");
        for finding in &grade.findings {
            text += &format!("{}\n", wording.finding(finding));
        }
        if locate == Locate::ByIndex {
            text += hint_about_index_base(grade, problem.n());
        }
        if let Some(board) = missing {
            text += &format!("missing solution: {}\n", wording.base.solution(board));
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

        let counted_missing = grade.missing.as_ref().filter(|missing| missing.is_exact);
        Grade {
            boards: Some(grade.boards),
            invalid: Some(grade.invalid),
            duplicates: Some(grade.duplicates),
            missing_count: counted_missing.map(|missing| missing.count),
            picture: picture.as_ref().and_then(svg),
            missing: missing.cloned(),
            ..Grade::new(grade.mark(), text, problem)
        }
    }

    /// The grade of a list that is just one board. Its text does not speak of a list.
    pub fn of_board(list: &ListGrade, problem: &Arc<Problem>) -> Self {
        let mut grade = Grade::of_list(list, Locate::ByIndex, problem);
        if let Some(finding) = list.findings.first()
            && let Flaw::Invalid(fault) = finding.flaw
        {
            let hint = hint_about_index_base(list, problem.n());
            grade.text = format!("failed: {}\n{hint}", IndexBase::Zero.fault(fault));
        }
        grade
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

        let verdict = Grade::new(
            grade.mark(),
            String::from_utf8_lossy(&text).into_owned(),
            problem,
        );
        Ok(Grade {
            picture: grade.picture().as_ref().and_then(svg),
            missing,
            admitted: grade.admitted.map(|board| pairs(board.queens)),
            notes,
            ..verdict
        })
    }

    /// A grade that has only its verdict and its text.
    fn new(mark: Mark, text: String, problem: &Arc<Problem>) -> Self {
        Grade {
            ok: mark == Mark::Right,
            decided: mark != Mark::Unfinished,
            boards: None,
            invalid: None,
            duplicates: None,
            missing_count: None,
            text,
            picture: None,
            problem: Arc::clone(problem),
            missing: None,
            admitted: None,
            notes: Vec::new(),
        }
    }
}

/// A line for a list that may count from 1, because a queen is just beyond the last row or column. For
/// any other list, the text is empty.
fn hint_about_index_base(grade: &ListGrade, n: usize) -> &'static str {
    for finding in &grade.findings {
        if let Flaw::Invalid(Fault::OffBoard { row, column }) = finding.flaw
            && row.max(column) == n as i64
        {
            return "hint: rows and columns count from 0. If yours count from 1, subtract 1\n";
        }
    }
    ""
}
