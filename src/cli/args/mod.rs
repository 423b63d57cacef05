//! Groups of options that several commands share.
//!
//! A command includes a group with `#[command(flatten)]`. The methods of the group check its
//! options and turn them into values of the library, such as a `Problem` or a `Search`. The doc
//! comments on the fields are the text of `--help`.

mod ending;
mod formula;
mod output;
mod problem;
mod search;
mod sizes;
mod values;

pub use formula::{ExportOptions, FormulaOptions};
pub use output::{BoardOptions, Destination, ReportOptions};
pub use problem::{ProblemOptions, with_range_help};
pub use search::{ScopeOptions, SearchOptions, Threads, TimeLimit};
pub use values::{at_least_one, duration, one_of};
