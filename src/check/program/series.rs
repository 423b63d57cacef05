//! Taking one program through several sizes of board.
//!
//! Two things can be seen only across the sizes:
//!
//! - A program that does not finish at one size would only waste the same time at the larger ones.
//! - A program that prints nothing at all gives the correct answer for n=2 and n=3 by accident. So such
//!   a result is held back until another size shows that the program can give another answer.

use std::collections::VecDeque;
use std::time::Duration;

use itertools::Itertools;

use super::run::{Printed, ProgramSettings, RunOutcome};
use crate::Error;
use crate::check::checker::Checker;
use crate::check::grade::Grade;
use crate::error::DetailedError;

/// The final result for one size.
#[derive(Debug)]
pub struct SizeResult {
    /// The grade, or the reason why there is none.
    pub outcome: RunOutcome,
    /// How long the program ran, or `None` if it was not run.
    pub time: Option<Duration>,
}

/// A sign that a program does not solve the problem that it is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// It has printed nothing at any size.
    PrintedNothing,
    /// It has printed the same text at several sizes, and nothing else at any size.
    SameOutput,
    /// Its output varies, but it has given an empty list or the count 0 at every size.
    NeverFoundSolution,
}

/// The runs of one program. It is an iterator over the result for each size, in order.
#[derive(Debug)]
pub struct Series<'a> {
    settings: ProgramSettings<'a>,
    /// One checker for each size, from the smallest to the largest.
    checkers: &'a [Checker<'a>],
    /// What the program has printed at each size so far. This ends at the first skipped size.
    printed: Vec<Printed>,
    /// Whether some output so far has not said that there is no solution.
    has_other_answer: bool,
    /// Whether some output so far has been graded, which a crash prevents.
    has_ended_normally: bool,
    /// The results that have not been returned yet.
    waiting: VecDeque<Waiting>,
    /// The number of sizes that have a result.
    sizes_done: usize,
}

#[derive(Debug)]
struct Waiting {
    result: SizeResult,
    /// Whether the result is "ok" for a problem without a solution.
    may_be_accident: bool,
}

impl<'a> Series<'a> {
    /// Prepares to run a program for each of the `checkers`, whose sizes must be in ascending order.
    pub fn new(settings: ProgramSettings<'a>, checkers: &'a [Checker<'a>]) -> Self {
        Series {
            settings,
            checkers,
            printed: Vec::new(),
            has_other_answer: false,
            has_ended_normally: false,
            waiting: VecDeque::new(),
            sizes_done: 0,
        }
    }

    /// What is remarkable about the runs so far, taken together.
    pub fn remark(&self) -> Option<Remark> {
        let has_several_runs = self.printed.len() > 1;
        match self.suspicion() {
            _ if !self.has_ended_normally => None,
            Some(Remark::PrintedNothing) => Some(Remark::PrintedNothing),
            remark if has_several_runs => remark,
            _ => None,
        }
    }

    /// The remark that would apply if all later runs were like those so far.
    fn suspicion(&self) -> Option<Remark> {
        match self.printed.iter().all_equal_value() {
            Ok(Printed::Nothing) => Some(Remark::PrintedNothing),
            Ok(Printed::Text { .. }) => Some(Remark::SameOutput),
            _ if self.has_other_answer => None,
            _ => Some(Remark::NeverFoundSolution),
        }
    }

    /// Whether the next result can be returned, because no later run can change it.
    fn is_next_settled(&self) -> bool {
        match self.waiting.front() {
            Some(next) => !next.may_be_accident || self.suspicion().is_none(),
            None => false,
        }
    }

    /// Runs the program for the next size, or skips that size.
    fn add_result(&mut self, checker: &Checker) -> Result<(), DetailedError> {
        if self.printed.last() == Some(&Printed::Unfinished) {
            let unfinished_size = self.checkers[self.printed.len() - 1].problem.n();
            self.waiting.push_back(Waiting {
                result: SizeResult {
                    outcome: RunOutcome::Skipped { unfinished_size },
                    time: None,
                },
                may_be_accident: false,
            });
            return Ok(());
        }

        let run = checker.run_program(&self.settings)?;
        self.printed.push(run.printed);
        self.has_other_answer |= !run.outcome.says_no_solution();
        self.has_ended_normally |= has_ended_normally(&run.outcome, run.printed);

        self.waiting.push_back(Waiting {
            may_be_accident: is_correct_without_solution(&run.outcome, checker)?,
            result: SizeResult {
                outcome: run.outcome,
                time: run.time,
            },
        });
        Ok(())
    }

    /// After the last run, decides the results that have been held back.
    fn settle(&mut self) -> Result<(), Error> {
        let mut is_accident = false;
        for checker in self.checkers {
            is_accident = is_accident || checker.is_solvable()?;
        }

        for waiting in &mut self.waiting {
            if waiting.may_be_accident && is_accident {
                waiting.result.outcome = RunOutcome::Unconfirmed;
            }
            waiting.may_be_accident = false;
        }
        Ok(())
    }

    fn next_result(&mut self) -> Result<Option<SizeResult>, DetailedError> {
        while !self.is_next_settled() {
            if let Some(checker) = self.checkers.get(self.sizes_done) {
                self.add_result(checker)?;
                self.sizes_done += 1;
            } else if self.waiting.is_empty() {
                return Ok(None);
            } else {
                self.settle()?;
            }
        }
        Ok(self.waiting.pop_front().map(|waiting| waiting.result))
    }
}

impl Iterator for Series<'_> {
    type Item = Result<SizeResult, DetailedError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_result().transpose()
    }
}

fn has_ended_normally(outcome: &RunOutcome, printed: Printed) -> bool {
    let has_exited = matches!(printed, Printed::Nothing | Printed::Text { .. });
    let has_crashed =
        matches!(outcome, RunOutcome::Graded(grade) if matches!(**grade, Grade::Crashed(_)));
    has_exited && !has_crashed
}

/// Whether `outcome` is a correct answer to a problem that has no solution.
fn is_correct_without_solution(outcome: &RunOutcome, checker: &Checker) -> Result<bool, Error> {
    if !outcome.is_correct() {
        return Ok(false);
    }
    match outcome {
        // A formula does not say whether it has a model.
        RunOutcome::Graded(grade) if matches!(**grade, Grade::Formula(_)) => {
            Ok(!checker.is_solvable()?)
        }
        _ => Ok(outcome.says_no_solution()),
    }
}
