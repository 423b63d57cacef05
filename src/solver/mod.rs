//! Tests a SAT solver on formulas whose answers queensat can verify.
//!
//! In this example, a solver claims that the formula for the 8×8 board is unsatisfiable.
//! [`judge()`] shows that the claim is wrong by finding a solution.
//!
//! ```
//! use queensat::solver::{Verdict, Witness, judge};
//! use queensat::{Control, Encoding, Problem, Task};
//!
//! let problem = Problem::new(8)?;
//! let output = "s UNSATISFIABLE\n".as_bytes();
//! let verdict = judge(&problem, Encoding::new(), Task::One, output, &Control::new())?;
//! assert!(matches!(verdict, Verdict::Wrong(Witness::Satisfiable(_))));
//! # Ok::<(), queensat::Error>(())
//! ```
//!
//! | what you want to do | what to use |
//! | --- | --- |
//! | check the output of a solver that you have already run | [`judge()`] |
//! | turn the models that a solver printed into boards | [`Decoder`] |
//! | run a solver on one problem, and check its answer | [`Tester::attempt`] |
//! | look for bugs in a solver with many random formulas | [`Tester::fuzz`] |

pub(crate) mod case_check;
mod cases;
mod cnf;
mod decode;
pub(crate) mod evidence;
pub(crate) mod fuzz;
mod informal;
mod judge;
mod layout;
mod output;
pub(crate) mod replay;
pub(crate) mod run;
mod sample;
mod tester;

pub use cases::Case;
pub use cnf::Cnf;
pub use decode::{Decoded, Decoder};
pub use fuzz::{Failure, Fuzz, FuzzReport};
pub use judge::{Verdict, Witness, judge};
pub use output::Ending;
pub use run::{Attempt, SolverAnswer, Status};
pub use tester::Tester;
