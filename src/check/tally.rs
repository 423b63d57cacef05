//! Keeping count of boards that came from elsewhere: which are flawed, and which are missing.

use std::cell::Cell;

use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use crate::Error;
use crate::board::{
    Fault, Position, Problem, Solution, SolutionSet, Square, Symmetries, Validator,
};
use crate::read::Candidate;
use crate::search::{Outcome, Search};
use crate::thresholds::COUNTABLE_SIZE;

/// How many missing solutions are shown.
const EXAMPLES: usize = 5;

/// On a larger board, the search ends when the missing boards have this many squares in all.
const MISSING_SQUARES: usize = 10_000_000;

/// What is wrong with one board of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// It is no solution.
    Invalid(Fault),
    /// It repeats the board with this number, counted from 1, or that board's class.
    Repeats(u64),
}

/// The solutions that a list lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Missing {
    /// How many.
    pub count: u128,
    /// If false, there are too many to count, and `count` is a lower bound.
    pub is_exact: bool,
    /// A few of them, in order: the first ones, if the count is exact.
    pub examples: Vec<Solution>,
}

/// A list so far.
pub struct Tally<'a> {
    problem: &'a Problem,
    validator: Validator<'a>,
    /// The symmetries under which boards count as one.
    classes: Symmetries,
    /// The canonical member of each class so far.
    solutions: SolutionSet,
    /// For each flawed board, the number of solutions before it.
    flaws: Vec<usize>,
    /// The last solution, whose memory serves the next.
    last: Option<Solution>,
}

impl<'a> Tally<'a> {
    /// A check that has seen no board yet. If `unique`, two boards of one class repeat each other.
    pub fn new(problem: &'a Problem, unique: bool) -> Self {
        Tally {
            classes: if unique {
                Symmetries::of(problem)
            } else {
                Symmetries::IDENTITY
            },
            problem,
            validator: Validator::new(problem),
            solutions: SolutionSet::new(problem.n()),
            flaws: Vec::new(),
            last: None,
        }
    }

    /// Makes it quicker to add `boards` next.
    pub fn prepare_for(&self, boards: &[Candidate]) {
        self.solutions
            .prepare_for(boards.iter().filter_map(Candidate::columns));
    }

    /// Checks the next board.
    pub fn add(&mut self, board: &Candidate) -> Option<Flaw> {
        let validated = match (self.last.take(), board.columns()) {
            (Some(last), Some(columns)) => self.validator.solution_in(last, columns),
            _ => board.validate(&mut self.validator),
        };
        self.add_validated(validated)
    }

    pub(crate) fn add_queens(&mut self, queens: Vec<Square>) -> Option<Flaw> {
        let validated = self.validator.solution_from_squares(queens);
        self.add_validated(validated)
    }

    fn add_validated(&mut self, validated: Result<Solution, Fault>) -> Option<Flaw> {
        let flaw = match validated {
            Err(fault) => Flaw::Invalid(fault),
            Ok(mut solution) => {
                if self.classes != Symmetries::IDENTITY {
                    solution = self.classes.canonical(&solution, &mut solution.clone());
                }
                let earlier = self.solutions.insert(self.last.insert(solution))?;
                Flaw::Repeats(
                    (earlier + self.flaws.partition_point(|&before| before <= earlier) + 1) as u64,
                )
            }
        };
        self.flaws.push(self.solutions.len());
        Some(flaw)
    }

    /// What the list lacks, by `search`, which is a search of its problem. `total` keeps the number
    /// of solutions for the next list.
    pub fn missing(&self, search: Search, total: &Cell<Option<u128>>) -> Result<Missing, Error> {
        let search = search
            .unique(self.classes != Symmetries::IDENTITY)
            .fastest();
        let is_countable =
            |start: Position| !start.is_tight() && start.effective_size() <= COUNTABLE_SIZE;
        if !Position::of(self.problem).is_none_or(is_countable) {
            return self.list_missing(
                &search,
                (MISSING_SQUARES / self.problem.n().pow(2)).max(EXAMPLES),
            );
        }
        if total.get().is_none() {
            total.set(search.count()?.complete());
        }
        let total = total.get().ok_or(Error::Stopped)?;
        let count = total
            .checked_sub(self.solutions.len() as u128)
            .ok_or_else(|| {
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
    fn list_missing(&self, search: &Search, enough: usize) -> Result<Missing, Error> {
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
            return Err(Error::Stopped);
        }
        Ok(Missing {
            count: count as u128,
            is_exact: outcome == Outcome::Complete,
            examples: examples.into_sorted_vec(),
        })
    }
}
