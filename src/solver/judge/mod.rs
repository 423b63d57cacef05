//! Deciding whether the output of a solver is correct. The verdict "correct" always rests on a check
//! of our own.
//!
//! The `rules` compare what an output claims with the [`Truth`] about its formula, and give a
//! [`Verdict`]. [`BoardTruth`] is the truth about a formula that `encode` writes.

mod board_truth;
mod rules;
mod truth;
mod verdict;

use std::io::Read;

pub use self::board_truth::BoardTruth;
pub use self::rules::judge_output;
pub use self::truth::Truth;
pub use self::verdict::{Verdict, Witness};
use super::cases::Case;
use crate::{Control, Encoding, Error, Problem, Task};

/// Checks whether the output of a SAT solver is correct.
///
/// `problem` and `encoding` must be the ones from which the solver's formula was made. `task` says
/// whether the solver was asked for one model, for all models or for their number. `output` is what
/// the solver printed.
///
/// Every model in the output is checked against every clause of the formula. Every other claim,
/// such as a count or that the formula is unsatisfiable, is checked by a complete search.
///
/// In this example, the solver was asked for all models. It lists one model, but the 4×4 board has
/// two solutions.
///
/// ```
/// use queensat::solver::{Verdict, Witness, judge};
/// use queensat::{Control, Encoding, Problem, Task};
///
/// let output = "s SATISFIABLE\nv 2 8 9 15 0\ns SOLUTIONS 1\n".as_bytes();
/// let verdict = judge(&Problem::new(4)?, Encoding::new(), Task::All, output, &Control::new())?;
/// let Verdict::Wrong(Witness::Missing(board)) = verdict else { panic!() };
/// assert_eq!(board, "3 1 4 2".parse()?);
/// # Ok::<(), queensat::Error>(())
/// ```
///
/// # Errors
///
/// Returns an error if the formula is too large, if reading from `output` fails, or if the call is
/// stopped. Output that is not understood is not an error. It gives [`Verdict::NoAnswer`].
pub fn judge(
    problem: &Problem,
    encoding: Encoding,
    task: Task,
    output: impl Read,
    control: &Control,
) -> Result<Verdict, Error> {
    let case = Case::new(problem.clone(), encoding);
    let control = control.start()?;
    let mut truth = BoardTruth::new(&case, &control)?;

    let (verdict, _claims) = judge_output(&mut truth, task, output, &control.stop)?;
    Ok(verdict)
}
