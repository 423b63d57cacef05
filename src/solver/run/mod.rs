//! Running a solver on one formula, and deciding what the run means.
//!
//! Every run that is judged takes the same path, through [`Runner::run`]:
//!
//! 1. The [`Solver`], which is a program or a function, gets an [`Input`] and leaves an `outcome`.
//! 2. Its output gets a `reading`, with the help of its `habits` if it is not in the standard format,
//!    and then a `judgement`.
//! 3. `classify` turns the outcome and the judgement into a [`RunResult`].
//! 4. The [`ProofChecker`], if there is one, may overrule a correct answer.
//!
//! | type | what it says about a run |
//! | --- | --- |
//! | `Outcome` | how it ended, and what was printed |
//! | `Reading` | what the printed text means |
//! | `Judgement` | whether that is true |
//! | [`RunResult`] | what kind of success or failure all this is. A `Finding` adds the words for it |
//!
//! Users of the library get the result as an [`Attempt`]. The [`Shrinker`] looks for a smaller input
//! with the same result.

mod answer;
mod attempt;
mod checker;
mod classify;
mod command;
mod exception;
mod habits;
mod input;
mod judgement;
mod obstacle;
mod outcome;
mod reading;
mod result;
mod runner;
mod shrinker;
mod solver;

pub use self::answer::SolverAnswer;
pub use self::attempt::{Attempt, Status};
pub use self::checker::ProofChecker;
pub use self::command::Command;
pub use self::input::Input;
pub use self::obstacle::check_checker_works;
pub use self::result::{Crash, RunResult};
pub use self::runner::Runner;
pub use self::shrinker::{SHRINKING_TIME, Shrinker, shrink_case};
pub use self::solver::{Reply, Solver};
