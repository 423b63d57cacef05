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
    /// What each run so far has shown.
    runs: Vec<Observation>,
    /// The size at which the program has passed a limit, if it has.
    unfinished_size: Option<usize>,
    /// Whether it has turned out that none of the sizes has a solution.
    lacks_solvable_size: bool,
    /// The results that have not been returned yet.
    waiting: VecDeque<Waiting>,
    /// The number of sizes that have a result.
    sizes_done: usize,
}

/// What one run shows about the program as a whole.
#[derive(Debug)]
struct Observation {
    printed: Option<Printed>,
    answer: Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Answer {
    /// The program has crashed or timed out.
    Missing,
    /// An empty list, or the count 0.
    NoSolution,
    Other,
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
            runs: Vec::new(),
            unfinished_size: None,
            lacks_solvable_size: false,
            waiting: VecDeque::new(),
            sizes_done: 0,
        }
    }

    /// What is remarkable about the runs so far, taken together.
    pub fn remark(&self) -> Option<Remark> {
        // A crash explains itself, and nothing can be said about an output that was cut off.
        let has_only_crashes = self.runs.iter().all(|run| run.answer == Answer::Missing);
        if has_only_crashes || self.runs.iter().any(|run| run.printed.is_none()) {
            return None;
        }

        let remark = self.suspicion()?;
        let answers = self
            .runs
            .iter()
            .filter(|run| run.answer != Answer::Missing)
            .count();
        (remark == Remark::PrintedNothing || answers > 1).then_some(remark)
    }

    /// Whether the program was right to find no solution, because none of the sizes has one.
    pub fn lacks_solvable_size(&self) -> bool {
        self.lacks_solvable_size
    }

    /// The remark that would apply if all later runs were like those so far.
    fn suspicion(&self) -> Option<Remark> {
        let mut outputs = self.runs.iter().filter_map(|run| run.printed);
        let has_other_answer = self.runs.iter().any(|run| run.answer == Answer::Other);

        match outputs.all_equal_value() {
            Ok(Printed::Nothing) => Some(Remark::PrintedNothing),
            Ok(Printed::Text { .. }) => Some(Remark::SameOutput),
            Err(_) => (!has_other_answer).then_some(Remark::NeverFoundSolution),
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
        if let Some(unfinished_size) = self.unfinished_size {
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
        self.runs.push(Observation {
            printed: run.printed,
            answer: Answer::of(&run.outcome),
        });
        if run.has_passed_limit {
            self.unfinished_size = Some(checker.problem.n());
        }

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
        let solvable: Vec<bool> = self
            .checkers
            .iter()
            .map(Checker::is_solvable)
            .try_collect()?;
        self.lacks_solvable_size = !solvable.contains(&true);

        // The evidence is a size with a solution at which the program has done the same as at the others.
        let has_one_output = self.suspicion() != Some(Remark::NeverFoundSolution);
        let is_accident = self.runs.iter().zip(solvable).any(|(run, is_solvable)| {
            let is_alike =
                run.answer == Answer::NoSolution || (has_one_output && run.printed.is_some());
            is_solvable && is_alike
        });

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

impl Answer {
    fn of(outcome: &RunOutcome) -> Self {
        if outcome.says_no_solution() {
            Answer::NoSolution
        } else if outcome.has_output() {
            Answer::Other
        } else {
            Answer::Missing
        }
    }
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
