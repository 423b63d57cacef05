//! What the command line needs beyond the public API. Any release may change these items.
//!
//! The binary is a crate of its own, so it can use only public items of the library. This module is
//! public for that reason alone, and is hidden from the documentation. It has the kernels, the
//! statistics of a search, the details of errors, the quick exit, and the rules that turn the
//! results of `crosscheck`, `fuzz` and `merge` into verdicts.

use std::io::Read;
use std::time::Duration;

use crate::Search;
use crate::check::{Checker, Content, Grade};
pub use crate::crosscheck::REFERENCE;
pub use crate::engine::{Kernel, Statistics, stop_before_exit};
pub use crate::error::{DetailedError, Hint, split_hint};
pub use crate::journal::summary::MergeSummary;
use crate::proof::{Certificate, ProofFormat};
pub use crate::search::{Report, Unstable};
pub use crate::solver::case_check::{
    CaseChecker, CaseResult, CaseTally, CaseVerdict, SolverBug, admit_engines,
};
pub use crate::solver::fuzz_summary::{FuzzSummary, FuzzVerdict, is_hang};
pub use crate::text::counted;

/// Works like [`Checker::text`], and keeps the details of an error.
pub fn check_text(
    checker: &Checker,
    input: impl Read,
    content: Option<Content>,
) -> Result<Grade, DetailedError> {
    checker.text_detailed(input, content)
}

/// Works like [`Checker::run`], and keeps the details of an error.
pub fn check_run(
    checker: &Checker,
    command: &str,
    content: Option<Content>,
    limit: Duration,
) -> Result<Grade, DetailedError> {
    checker.run_detailed(command, content, limit)
}

/// Works like [`Certificate::new`], and keeps the details of an error.
pub fn certificate<'a>(
    search: &Search<'a>,
    format: ProofFormat,
) -> Result<Certificate<'a>, DetailedError> {
    Certificate::new_detailed(search, format)
}
