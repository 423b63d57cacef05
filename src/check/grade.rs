//! One type for the grade of any kind of answer.

use super::count::CountGrade;
use super::formula::FormulaGrade;
use super::list::ListGrade;
use super::mark::Mark;

/// The result of [`Checker::text`](super::Checker::text) or [`Checker::run`](super::Checker::run).
/// It is displayed as its verdict.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Grade {
    /// The grade of a list of boards.
    List(ListGrade),
    /// The grade of a count.
    Count(CountGrade),
    /// The grade of a formula.
    Formula(FormulaGrade),
    /// The program has failed. The text says how.
    Crashed(String),
    /// The program was ended at its time limit.
    TimedOut,
}

impl Grade {
    /// The overall result. A crash is wrong, and a program that has timed out is unfinished.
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
