//! What the command line and the Python package need beyond the public API. Any release may change
//! these items.
//!
//! The binary and the Python package are crates of their own, so they can use only public items of
//! the library. This module is public for that reason alone, and is hidden from the documentation.
//! It has:
//!
//! - the command line itself;
//! - the choice of a counting kernel, and the statistics of a search;
//! - messages in the words of Python, which counts from 0;
//! - drawing several boards in one image, with their attacks;
//! - errors that keep their line number and their hint;
//! - a way to stop searches without freeing their memory, for a process that is about to exit;
//! - running a program for several sizes, and the details of a grade that only `check` shows;
//! - the rules that turn the results of `crosscheck`, `fuzz` and `merge` into verdicts;
//! - the parts of `fuzz` that only these two offer: replaying files, and a solver in Python.

use std::io::Read;
use std::time::Duration;

pub use crate::board::{IndexBase, attacked_queens};
pub use crate::check::program::{
    FILE_PLACEHOLDER, ProgramSettings, Remark, RunOutcome, Series, SizeResult,
};
pub use crate::check::wording::{Locate, Wording};
use crate::check::{self, Checker, Content, CountGrade, FormulaGrade, Grade, ListGrade};
#[cfg(feature = "cli")]
pub use crate::cli::run_command_line;
pub use crate::crosscheck::REFERENCE;
pub use crate::engine::{Kernel, Statistics, stop_before_exit};
pub use crate::error::{DetailedError, Hint, split_hint};
pub use crate::journal::summary::MergeSummary;
pub use crate::limits::{SVG_BOARD, SVG_BOARDS};
use crate::proof::{Certificate, ProofFormat};
use crate::read::{CnfFile, Origin};
pub use crate::search::{Report, Unstable};
pub use crate::solver::case_check::{
    CaseChecker, CaseResult, CaseTally, CaseVerdict, SolverBug, admit_engines,
};
pub use crate::solver::evidence::{Evidence, FORMULA_FILE};
pub use crate::solver::fuzz::{
    Audience, Bug, FuzzSummary, FuzzVerdict, NO_MODEL_NOTE, ReportText, SavedAt,
};
pub use crate::solver::replay::{ReplayVerdict, Replayed, SavedFormula};
pub use crate::solver::run::Reply;
use crate::solver::{Cnf, Fuzz, FuzzReport, Tester};
pub use crate::text::{counted, solution_noun};
pub use crate::write::svg::write_sheet;
use crate::{Error, Fault, Formula, Search, Solution};

/// Works like [`Checker::text`], and keeps the details of an error.
pub fn check_text(
    checker: &Checker,
    input: impl Read,
    content: Option<Content>,
) -> Result<Grade, DetailedError> {
    checker.text_detailed(input, content, Origin::Saved)
}

/// Sets whether a complete list must also state how many boards it has.
pub fn with_total(mut checker: Checker<'_>, wants_total: bool) -> Checker<'_> {
    checker.wants_total = wants_total;
    checker
}

/// Sets the words in which the checker reports on a formula.
pub fn with_wording(mut checker: Checker<'_>, wording: Wording) -> Checker<'_> {
    checker.wording = wording;
    checker
}

/// Works like [`Formula::decode`], and keeps the rule that a wrong board breaks.
pub fn decode(formula: &Formula, model: &[i32]) -> Result<Solution, Fault> {
    formula.decode_or_fault(model)
}

/// The grade of the total that a list prints, if [`with_total`] has asked for it and it was found.
pub fn total_of(list: &ListGrade) -> Option<&CountGrade> {
    list.total.as_deref()
}

/// Whether a stop or a timeout has cut the check of a formula short.
///
/// This tells a check that needed more time from one that is undecided for another reason. A stopped
/// check may still have shown the formula to be wrong.
///
/// ```
/// use queensat::check::Checker;
/// use queensat::internal::was_stopped;
/// use queensat::{Control, Encoding, Problem, Stop};
///
/// let problem = Problem::new(6)?;
/// let formula = Encoding::new().formula(&problem)?;
/// let stop = Stop::new();
/// let checker = Checker::new(&problem).control(Control::new().stop_on(stop.clone()));
/// assert!(!was_stopped(&checker.clauses(formula.clauses())?));
///
/// // This failure may be due to the guessed numbering, and more time would not settle that.
/// let pinned = problem.clone().with_queens([(0, 1)])?;
/// let in_doubt = Checker::new(&pinned).clauses(formula.clauses().chain([&[5][..]]))?;
/// assert!(!in_doubt.is_finished() && !was_stopped(&in_doubt));
///
/// stop.stop();
/// assert!(was_stopped(&checker.clauses(formula.clauses())?));
/// # Ok::<(), queensat::Error>(())
/// ```
pub fn was_stopped(grade: &FormulaGrade) -> bool {
    grade.was_stopped()
}

/// A description of each common mistake that may explain why a formula has failed.
pub fn formula_hints(grade: &FormulaGrade) -> &[String] {
    &grade.hints
}

/// The size that a formula seems to be written for, if it has failed at another size.
pub fn other_size(grade: &FormulaGrade) -> Option<usize> {
    grade.other_size
}

/// Reads a formula, and returns the size that it seems to be written for, if it shows one.
pub fn size_of_formula(input: impl Read) -> Result<Option<usize>, DetailedError> {
    let file = CnfFile::read(input)?;
    Ok(check::likely_sizes(&file).first().copied())
}

/// Works like [`Certificate::new`], and keeps the details of an error.
pub fn certificate<'a>(
    search: &Search<'a>,
    format: ProofFormat,
) -> Result<Certificate<'a>, DetailedError> {
    Certificate::new_detailed(search, format)
}

/// Sets the solver's own texts for its verdicts. Each replaces the usual words for that verdict.
pub fn with_verdict_texts<'a>(
    tester: Tester<'a>,
    satisfiable: Option<&str>,
    unsatisfiable: Option<&str>,
) -> Result<Tester<'a>, Error> {
    tester.verdict_texts(satisfiable, unsatisfiable)
}

/// A tester for a function that sees only the clauses, so that no layouts are tested. The function
/// is told its time limit, and must keep to it by itself.
pub fn tester_of_clauses<'a>(solve: impl FnMut(&Cnf, Duration) -> Reply + 'a) -> Tester<'a> {
    Tester::of_clauses(solve)
}

/// Works like [`Tester::fuzz`], and keeps the details of an error.
pub fn fuzz(tester: &Tester, settings: Fuzz) -> Result<FuzzReport, DetailedError> {
    tester.fuzz_detailed(settings)
}
