//! The reference of a cross-check: a search of the whole board, with no splitting and no use of
//! symmetry. Every engine is compared with it.

use std::ops::ControlFlow;
use std::time::Instant;

use super::comparison::EngineRun;
use super::quick::is_quick_to_count;
use super::side::Side;
use crate::Error;
use crate::board::{SolutionSet, Symmetries};
use crate::search::{Outcome, Search, Task};

/// The name of the reference in the results of a cross-check.
pub const REFERENCE: &str = "unsplit";

/// If all solutions together have more queens than this, they are not kept, and only counts are
/// compared.
const MOST_KEPT_QUEENS: usize = 40_000_000;

/// What the reference has found.
pub struct Reference {
    pub run: EngineRun,
    /// All solutions, or `None` if there are too many to keep.
    pub boards: Option<SolutionSet>,
}

impl Reference {
    /// Runs the reference for the problem of `search`. It lists the solutions if it can, and
    /// otherwise only counts them.
    pub fn run(search: &Search) -> Result<Self, Error> {
        let unsplit = search.clone().fastest().split(false);
        unsplit.admit(Task::Count)?;

        if is_quick_to_count(search.problem())
            && let Some(reference) = Reference::by_listing(&unsplit)?
        {
            return Ok(reference);
        }

        // If the listing was stopped, the count is stopped too, and returns that as an error.
        Reference::by_counting(&unsplit)
    }

    /// Lists and keeps the solutions. Returns `None` if there are too many, or the search is stopped.
    fn by_listing(search: &Search) -> Result<Option<Self>, Error> {
        let began = Instant::now();
        let problem = search.problem();
        let symmetries = Symmetries::of(problem);

        let mut boards = SolutionSet::new(problem.n());
        let mut solutions = 0;
        let mut classes = 0;
        let outcome = search.for_each(|solution| {
            boards.insert(solution);
            solutions += 1;
            // Each class has exactly one canonical member.
            if symmetries.is_canonical(solution, &mut solution.clone()) {
                classes += 1;
            }
            if boards.len() * problem.n() > MOST_KEPT_QUEENS {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        })?;
        if outcome != Outcome::Complete {
            return Ok(None);
        }

        Ok(Some(Reference {
            run: EngineRun {
                side: REFERENCE.into(),
                solutions,
                classes: Some(classes),
                time: began.elapsed(),
            },
            boards: Some(boards),
        }))
    }

    /// Counts the solutions without keeping them. The classes are not counted.
    fn by_counting(search: &Search) -> Result<Self, Error> {
        let began = Instant::now();
        let solutions = search.count_solutions()?;
        Ok(Reference {
            run: EngineRun {
                side: REFERENCE.into(),
                solutions,
                classes: None,
                time: began.elapsed(),
            },
            boards: None,
        })
    }
}
