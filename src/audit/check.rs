//! Checking a list of boards that came from elsewhere.

use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use crate::board::{Fault, Position, Problem, Solution, SolutionSet, Validator};
use crate::engine::Abort;
use crate::notation::read::Candidate;
use crate::search::{self, Outcome, Search};
use crate::thresholds::COUNTABLE_SIZE;
use crate::{Error, limits};

/// How many missing solutions are shown.
const EXAMPLES: usize = 5;

/// On a larger board, the search ends when the missing boards have this many squares in all.
const MISSING_SQUARES: usize = 10_000_000;

/// What is wrong with one board of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It is no solution.
    Invalid(Fault),
    /// It repeats the board with this number, counted from 1.
    Repeats(u64),
}

/// The solutions that a list lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Missing {
    /// How many.
    pub count: u128,
    /// If false, there are too many to count, and `count` is a lower bound.
    pub is_exact: bool,
    /// A few of them, in order: the first ones, if the count is exact.
    pub examples: Vec<Solution>,
}

/// A check in progress.
pub struct ListCheck<'a> {
    problem: &'a Problem,
    validator: Validator<'a>,
    solutions: SolutionSet,
    /// For each flawed board, the number of solutions before it.
    flaws: Vec<usize>,
}

impl<'a> ListCheck<'a> {
    /// A check that has seen no board yet. If it `wants_all`, the board must be one that can be searched.
    pub fn new(problem: &'a Problem, wants_all: bool) -> Result<Self, Error> {
        if wants_all {
            limits::COMPLETE_LIST.check(problem.n())?;
        }
        Ok(ListCheck {
            problem,
            validator: Validator::new(problem),
            solutions: SolutionSet::new(problem.n()),
            flaws: Vec::new(),
        })
    }

    /// The number of boards so far.
    pub fn boards(&self) -> u64 {
        (self.solutions.len() + self.flaws.len()) as u64
    }

    /// The number of different solutions so far.
    pub fn solutions(&self) -> u64 {
        self.solutions.len() as u64
    }

    /// Checks the next board.
    pub fn add(&mut self, board: &Candidate) -> Option<Flaw> {
        let flaw = match board.validate(&mut self.validator) {
            Err(fault) => Flaw::Invalid(fault),
            Ok(solution) => {
                let earlier = self.solutions.insert(&solution)?;
                Flaw::Repeats(
                    (earlier + self.flaws.partition_point(|&before| before <= earlier) + 1) as u64,
                )
            }
        };
        self.flaws.push(self.solutions.len());
        Some(flaw)
    }

    /// What the list lacks, by `search`, which is a search of its problem.
    pub fn missing(&mut self, search: Search) -> Result<Missing, Abort> {
        let search = search.engine(search::fastest_engine(self.problem));
        let is_countable =
            |start: Position| !start.is_tight() && start.effective_size() <= COUNTABLE_SIZE;
        if !Position::of(self.problem).is_none_or(is_countable) {
            return self.list_missing(
                &search,
                (MISSING_SQUARES / self.problem.n().pow(2)).max(EXAMPLES),
            );
        }
        let total = search.count()?.complete().ok_or(Abort::Stopped)?;
        let count = total.checked_sub(self.solutions().into()).ok_or_else(|| {
            Error::Internal(format!(
                "the list has more solutions than the {total} that were counted"
            ))
        })?;
        if count == 0 {
            return Ok(Missing {
                count,
                is_exact: true,
                examples: Vec::new(),
            });
        }
        let first =
            self.list_missing(&search.sorted(true), count.min(EXAMPLES as u128) as usize)?;
        Ok(Missing {
            count,
            is_exact: true,
            ..first
        })
    }

    /// Lists solutions until `enough` of them have turned out to be missing.
    fn list_missing(&mut self, search: &Search, enough: usize) -> Result<Missing, Abort> {
        let mut count = 0;
        let mut examples = BinaryHeap::new();
        let outcome = search.for_each(|solution| {
            if self.solutions.number_of(solution).is_none() {
                count += 1;
                examples.push(solution.clone());
                if examples.len() > EXAMPLES {
                    examples.pop();
                }
            }
            if count < enough {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })?;
        if outcome == Outcome::Stopped {
            return Err(Abort::Stopped);
        }
        Ok(Missing {
            count: count as u128,
            is_exact: outcome == Outcome::Complete,
            examples: examples.into_sorted_vec(),
        })
    }
}
