//! One type for the grade of any kind of answer.

use super::count::CountGrade;
use super::formula::FormulaGrade;
use super::list::ListGrade;
use super::mark::Mark;

/// The result of checking any kind of answer with [`Checker::text`](super::Checker::text) or
/// [`Checker::run`](super::Checker::run).
///
/// If you print it with `{}`, you get the verdict and its reason.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Grade {
    /// The answer was a list of boards.
    List(ListGrade),
    /// The answer was a count.
    Count(CountGrade),
    /// The answer was a formula.
    Formula(FormulaGrade),
    /// The program crashed. The string describes what happened.
    ///
    /// Any exit code other than 0 counts as a crash. So does printing more than 4 GiB of output.
    Crashed(String),
    /// The program did not finish within its time limit, so queensat ended it.
    TimedOut,
}

impl Grade {
    /// Returns the overall result.
    ///
    /// A program that crashed gets [`Mark::Wrong`]. A program that timed out gets
    /// [`Mark::Unfinished`].
    pub fn mark(&self) -> Mark {
        match self {
            Grade::List(list) => list.mark(),
            Grade::Count(count) => count.mark(),
            Grade::Formula(formula) => formula.mark(),
            Grade::Crashed(_) => Mark::Wrong,
            Grade::TimedOut => Mark::Unfinished,
        }
    }
}
