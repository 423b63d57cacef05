//! Finding the solutions that a list lacks.
//!
//! Counting is much quicker than listing. So where the solutions can be counted, the number that is
//! missing is a difference, and solutions are listed only to get a few examples. Other problems are
//! searched until the search ends or has found many missing solutions.

use std::cell::Cell;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use crate::Error;
use crate::board::{Position, Problem, Solution, SolutionSet};
use crate::search::{Outcome, Search};
use crate::thresholds::COUNTABLE_SIZE;

/// How many missing solutions are kept as examples.
const EXAMPLES: usize = 5;

/// Where the solutions are not counted, the search ends when the missing boards have this many
/// squares in all.
const MISSING_SQUARES: usize = 10_000_000;

/// The solutions that are missing from a list of boards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Missing {
    /// The number of missing solutions. It is 0 if the list is complete.
    pub count: u128,
    /// Whether `count` is exact.
    ///
    /// If it is `false`, the checker did not count all the missing solutions, usually because there
    /// are too many. At least `count` solutions are then missing.
    pub is_exact: bool,
    /// Up to five of the missing solutions, in ascending order.
    ///
    /// If the count is exact, they are the first missing solutions in that order.
    pub examples: Vec<Solution>,
}

/// The solutions of `search` that are not among the `listed` ones. `known_total` keeps the number of
/// solutions from one call to the next.
pub fn find(
    listed: &SolutionSet,
    search: Search,
    known_total: &Cell<Option<u128>>,
) -> Result<Missing, Error> {
    let problem = search.problem();
    if is_countable(problem) {
        return by_counting(listed, search, known_total);
    }

    let enough = (MISSING_SQUARES / problem.n().pow(2)).max(EXAMPLES);
    by_listing(listed, &search, enough)
}

/// Whether the solutions of `problem` can be counted in a short time. They cannot on a large board,
/// or on a tight one, whose few solutions are hard to find.
fn is_countable(problem: &Problem) -> bool {
    match Position::of(problem) {
        Some(start) => !start.is_tight() && start.effective_size() <= COUNTABLE_SIZE,
        // The problem contradicts itself, so its count is 0.
        None => true,
    }
}

/// Subtracts the `listed` solutions from the true count, and then finds the first missing ones.
fn by_counting(
    listed: &SolutionSet,
    search: Search,
    known_total: &Cell<Option<u128>>,
) -> Result<Missing, Error> {
    if known_total.get().is_none() {
        known_total.set(search.count()?.complete());
    }
    let total = known_total.get().ok_or(Error::Stopped)?;

    let Some(count) = total.checked_sub(listed.len() as u128) else {
        return Err(Error::Internal(format!(
            "the list has more valid solutions than the {total} that queensat counted"
        )));
    };

    let examples = if count == 0 {
        Vec::new()
    } else {
        let wanted = count.min(EXAMPLES as u128) as usize;
        by_listing(listed, &search.sorted(true), wanted)?.examples
    };
    Ok(Missing {
        count,
        is_exact: true,
        examples,
    })
}

/// Goes through the solutions until they end, or `enough` of them have turned out to be missing.
fn by_listing(listed: &SolutionSet, search: &Search, enough: usize) -> Result<Missing, Error> {
    let mut count = 0;
    // The heap gives up its largest solution first, so the smallest ones stay.
    let mut examples = BinaryHeap::new();

    let outcome = search.for_each(|solution| {
        if listed.number_of(solution).is_none() {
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
