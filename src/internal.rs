//! What the command line needs beyond the public API: kernels, statistics, the details of errors and
//! the quick exit. Any release may change these.

use std::io::Read;
use std::time::Duration;

use crate::Search;
use crate::check::{Checker, Content, Grade};
pub use crate::engine::{Kernel, Statistics, stop_before_exit};
pub use crate::error::{DetailedError, Hint, split_hint};
use crate::proof::{Certificate, ProofFormat};
pub use crate::search::{Report, Unstable};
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
