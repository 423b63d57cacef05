//! The Python class `FuzzReport`, which `fuzz` returns.

use pyo3::prelude::*;
use queensat::internal::{Audience, FuzzSummary, FuzzVerdict, ReportText};

/// The result of `fuzz`.
///
/// A report is true if the solver answered some formulas and no bug was found. So you
/// can use it directly in `if` or `assert`.
///
/// Print a report to see what was tested, and each bug with its formula. If the solver
/// raised an exception, the report shows the end of the traceback.
#[pyclass(frozen, module = "queensat")]
pub struct FuzzReport {
    /// True if the solver answered some formulas, and no bug was found.
    #[pyo3(get)]
    ok: bool,
    /// The number of formulas that the solver answered correctly.
    #[pyo3(get)]
    cases: u64,
    /// The clauses of a small formula that shows the bug, or None if no bug was found.
    ///
    /// To see the bug again, call your solver with this list.
    #[pyo3(get)]
    formula: Option<Vec<Vec<i32>>>,
    text: String,
    /// The most important facts on one line, which is all that pytest shows of an object.
    headline: String,
}

impl FuzzReport {
    pub fn of(report: &queensat::solver::FuzzReport) -> Self {
        let summary = FuzzSummary::of(report);
        let audience = Audience::Python;
        let text = ReportText { report, audience }.to_string();

        let mut formula = None;
        let mut headline = text.lines().next().unwrap_or_default().to_owned();
        if let Some(failure) = &report.failure {
            let clauses: Vec<Vec<i32>> = failure.formula.clauses().map(<[i32]>::to_vec).collect();
            headline = format!("solve({clauses:?}) fails: {}", failure.attempt.reason);
            formula = Some(clauses);
        }

        FuzzReport {
            ok: summary.verdict == FuzzVerdict::NoBug,
            cases: summary.cases,
            formula,
            text,
            headline,
        }
    }
}

#[pymethods]
impl FuzzReport {
    fn __bool__(&self) -> bool {
        self.ok
    }

    fn __str__(&self) -> &str {
        self.text.trim_end()
    }

    fn __repr__(&self) -> String {
        format!("<FuzzReport: {}>", self.headline)
    }

    /// Show the whole report in a notebook.
    fn _repr_pretty_(&self, printer: &Bound<PyAny>, _cycle: bool) -> PyResult<()> {
        printer.call_method1("text", (self.__str__(),))?;
        Ok(())
    }
}
