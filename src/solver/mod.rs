//! Testing a SAT solver: [`judge()`] or [decode](Decoder) what it prints, or let a [`Tester`] run and
//! [fuzz](Tester::fuzz) it.

pub(crate) mod case_check;
mod cases;
mod claims;
mod decode;
mod fuzz;
pub(crate) mod fuzz_summary;
mod judge;
mod models;
mod output;
mod tester;

pub use cases::Case;
pub use claims::Ending;
pub use decode::{Decoded, Decoder};
pub use fuzz::{Cnf, Failure, Fuzz, FuzzReport};
pub use judge::{Verdict, Witness, judge};
pub use tester::{Attempt, Status, Tester};
