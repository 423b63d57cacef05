//! Running someone's program, and grading what it prints.
//!
//! `run` does that for one size of board. `series` takes one program through several sizes, and draws
//! the conclusions that need more than one run.

mod run;
mod series;

pub use self::run::{FILE_PLACEHOLDER, ProgramSettings, RunOutcome};
pub use self::series::{Remark, Series, SizeResult};
