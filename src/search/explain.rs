//! [`Search::explain`], which says why a problem has no solution.
//!
//! The explanation is a *cause*: some of the problem's constraints that already have no solution,
//! and of which none can be dropped. It is found by dropping constraints and searching again.
//!
//! A constraint is dropped only if a complete search finds no solution without it. varisat's own
//! unsatisfiable cores are not used, because they are rarely minimal and can be wrong.

use std::collections::HashSet;

use itertools::Itertools;

use super::builder::Search;
use super::constraint::{Constraint, problem_of};
use super::shrink::minimize;
use crate::Error;
use crate::board::{Fault, Line, Position, Problem, Solution, Square, Validator};
use crate::engine::min_conflicts;
use crate::thresholds::LOCAL_SEARCH_SIZE;

impl Search<'_> {
    /// Finds out which pre-placed queens and blocked squares make the problem impossible to solve.
    ///
    /// Returns `None` if the problem has a solution. Otherwise, it returns a problem that keeps
    /// only the pre-placed queens and blocked squares that are to blame. The returned problem has
    /// no solution, but it would have one if you removed any one of them.
    ///
    /// ```
    /// use queensat::{Problem, Search};
    ///
    /// let problem = Problem::new(6)?.with_queens([(0, 0)])?.with_blocks([(2, 3)])?;
    /// let cause = Search::new(&problem).explain()?;
    ///
    /// // No solution of the 6×6 board has a queen in a corner. The blocked square does not matter.
    /// assert_eq!(cause, Some(Problem::new(6)?.with_queens([(0, 0)])?));
    /// # Ok::<(), queensat::Error>(())
    /// ```
    ///
    /// This method calls [`Search::find`] many times, and the timeout applies to all of those calls
    /// together. Like `find`, it ignores [`unique`](Search::unique), [`sorted`](Search::sorted),
    /// [`limit`](Search::limit) and [`shard`](Search::shard). The [`seed`](Search::seed) does not
    /// change the explanation.
    ///
    /// # Errors
    ///
    /// - Any error that [`Search::find`] can return.
    /// - [`Error::Stopped`] if the stop token or the timeout ends the search.
    pub fn explain(&self) -> Result<Option<Problem>, Error> {
        let search = self.started()?;
        if search.first()?.is_some() {
            return Ok(None);
        }
        Ok(Some(minimal_cause(&search)?))
    }
}

/// Finds a cause for the problem of `search`, which must have no solution.
fn minimal_cause(search: &Search) -> Result<Problem, Error> {
    let mut trials = Trials {
        search,
        needed: HashSet::new(),
        last_solution: None,
    };
    let constraints = minimize(suspects(search.problem()), |run, rest, done| {
        search.control.report(Some(done), 0);
        trials.can_drop(run, rest)
    })?;

    // One more search makes sure that a wrong cause is never shown.
    let cause = problem_of(search.problem().n(), &constraints)?;
    if search.for_subproblem(&cause).first()?.is_some() {
        return Err(Error::Internal(
            "the explanation is wrong, because its constraints allow a solution".into(),
        ));
    }
    Ok(cause)
}

/// Tries out whether constraints can be dropped. A solution shows that they cannot, and each solution
/// is also used to make later trials cheaper.
struct Trials<'a> {
    search: &'a Search<'a>,
    /// The constraints for which some solution broke only that one. They stay needed, however many
    /// others are dropped.
    needed: HashSet<Constraint>,
    last_solution: Option<Solution>,
}

impl Trials<'_> {
    /// Whether the constraints of `run` can be dropped, because those of `rest` alone have no
    /// solution.
    fn can_drop(&mut self, run: &[Constraint], rest: &[Constraint]) -> Result<bool, Error> {
        if run.iter().any(|dropped| self.needed.contains(dropped)) {
            return Ok(false);
        }

        let problem = problem_of(self.search.problem().n(), rest)?;
        let Some(solution) = self.solve(&problem, run[0])? else {
            return Ok(true);
        };

        let broken = run.iter().filter(|dropped| dropped.is_broken_by(&solution));
        if let Ok(&only_one) = broken.exactly_one() {
            self.needed.insert(only_one);
        }
        self.last_solution = Some(solution);
        Ok(false)
    }

    /// Finds a solution of `problem`, which lacks the constraint `dropped`, or shows that there is none.
    fn solve(&self, problem: &Problem, dropped: Constraint) -> Result<Option<Solution>, Error> {
        if let Constraint::Block(freed) = dropped
            && let Some(solution) = self.adapt_last_solution(problem, freed)?
        {
            return Ok(Some(solution));
        }
        self.search.for_subproblem(problem).first()
    }

    /// Tries to turn the last solution into a solution of `problem` with a queen on `target`. On a
    /// large open board, a few swaps are enough. `None` says nothing about the problem.
    fn adapt_last_solution(
        &self,
        problem: &Problem,
        target: Square,
    ) -> Result<Option<Solution>, Error> {
        let Some(last) = &self.last_solution else {
            return Ok(None);
        };
        if problem.n() < LOCAL_SEARCH_SIZE {
            return Ok(None);
        }

        let fixed_rows: HashSet<usize> = problem.queens().map(|queen| queen.row).collect();
        let moved = min_conflicts::with_queen_moved_to(
            last,
            target,
            |square| !fixed_rows.contains(&square.row) && !problem.is_blocked(square),
            self.search.stop(),
        )?;

        // The result solves the plain board, but it may still break a constraint of the problem.
        let Some(columns) = moved else {
            return Ok(None);
        };
        Ok(Validator::new(problem).solution(columns).ok())
    }
}

/// The constraints among which a cause is looked for. These are all of them, unless it is easy to
/// see that fewer have no solution.
fn suspects(problem: &Problem) -> Vec<Constraint> {
    match problem.fault_among_givens() {
        Some(Fault::Attack(first, second)) => {
            return vec![Constraint::Queen(first), Constraint::Queen(second)];
        }
        Some(Fault::OnBlock(square)) => {
            return vec![Constraint::Queen(square), Constraint::Block(square)];
        }
        _ => {}
    }

    let mut suspects = Constraint::all(problem);
    if let Some(line) = line_without_room(problem) {
        // Any queen may attack the line, but a blocked square elsewhere plays no part.
        suspects.retain(|suspect| match suspect {
            Constraint::Queen(_) => true,
            Constraint::Block(square) => {
                line == Line::Row(square.row) || line == Line::Column(square.column)
            }
        });
    }
    suspects
}

/// The first row or column that has no queen, and whose squares are all blocked or attacked.
fn line_without_room(problem: &Problem) -> Option<Line> {
    let start = Position::of(problem)?;
    let tightest = start.tightest_line();
    tightest.filter(|&line| start.open_count(line) == 0)
}
