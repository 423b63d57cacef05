//! Why a problem has no solution: a part of it that has none, and from which nothing can be dropped.
//!
//! Every step rests on a whole verdict. varisat's own cores are rarely minimal, and can be wrong.

use std::collections::HashSet;

use itertools::Itertools;

use super::shrink::{Demand, minimize, problem_of};
use crate::Error;
use crate::board::{Fault, Line, Position, Problem, Solution, Square, Validator};
use crate::engine::min_conflicts;
use crate::search::Search;
use crate::thresholds::LOCAL_SEARCH_SIZE;

impl Search<'_> {
    /// Why there is no solution: some of the givens and blocks that have none either, and would have
    /// one without any of them. `None` if there is a solution.
    ///
    /// ```
    /// use queensat::{Problem, Search};
    ///
    /// let problem = Problem::new(6)?.with_queens([(0, 0)])?.with_blocks([(2, 3)])?;
    /// let cause = Search::new(&problem).explain()?;
    /// assert_eq!(cause, Some(Problem::new(6)?.with_queens([(0, 0)])?));
    /// # Ok::<(), queensat::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Search::find`], and if it is stopped.
    pub fn explain(&self) -> Result<Option<Problem>, Error> {
        let search = self.started()?;
        search
            .first()?
            .is_none()
            .then(|| minimal_cause(&search))
            .transpose()
    }
}

fn minimal_cause(search: &Search) -> Result<Problem, Error> {
    let mut witnesses = Witnesses {
        search,
        needed: HashSet::new(),
        last: None,
    };
    let demands = minimize(suspects(search.problem()), |run, rest, done| {
        search.control.report(Some(done), 0);
        witnesses.can_drop(run, rest)
    })?;
    let cause = problem_of(search.problem().n(), &demands)?;
    if search.step_on(&cause).first()?.is_some() {
        return Err(Error::Internal(
            "the cause that was found turns out to have a solution".into(),
        ));
    }
    Ok(cause)
}

/// A solution shows that what was dropped is needed. Each is put to further use.
struct Witnesses<'a> {
    search: &'a Search<'a>,
    /// The demands that a solution has broken alone. They stay needed however many others go.
    needed: HashSet<Demand>,
    last: Option<Solution>,
}

impl Witnesses<'_> {
    fn can_drop(&mut self, run: &[Demand], rest: &[Demand]) -> Result<bool, Error> {
        if run.iter().any(|demand| self.needed.contains(demand)) {
            return Ok(false);
        }
        let problem = problem_of(self.search.problem().n(), rest)?;
        let witness = match self.near_the_last(run[0], &problem)? {
            None => self.search.step_on(&problem).first()?,
            witness => witness,
        };
        let Some(witness) = witness else {
            return Ok(true);
        };
        let is_broken = |demand: &&Demand| {
            witness.has_queen_on(demand.square()) != matches!(demand, Demand::Queen(_))
        };
        self.needed
            .extend(run.iter().filter(is_broken).exactly_one().ok());
        self.last = Some(witness);
        Ok(false)
    }

    /// On a large open board, a few swaps turn one witness into the next.
    fn near_the_last(&self, dropped: Demand, problem: &Problem) -> Result<Option<Solution>, Error> {
        let (Some(last), Demand::Block(target)) = (&self.last, dropped) else {
            return Ok(None);
        };
        if problem.n() < LOCAL_SEARCH_SIZE {
            return Ok(None);
        }
        let given_rows: HashSet<_> = problem.queens().map(|queen| queen.row).collect();
        let may_stand =
            |square: Square| !given_rows.contains(&square.row) && !problem.is_blocked(square);
        let columns = min_conflicts::moved_to(last, target, may_stand, self.search.stop())?;
        Ok(columns.and_then(|columns| Validator::new(problem).solution(columns).ok()))
    }
}

/// The demands to start from: all of them, unless a few are plainly enough.
fn suspects(problem: &Problem) -> Vec<Demand> {
    match problem.fault_among_givens() {
        Some(Fault::Attack(a, b)) => return vec![Demand::Queen(a), Demand::Queen(b)],
        Some(Fault::OnBlock(square)) => return vec![Demand::Queen(square), Demand::Block(square)],
        _ => {}
    }
    let empty_line = Position::of(problem).and_then(|start| {
        start
            .tightest_line()
            .filter(|&line| start.open_count(line) == 0)
    });
    let matters = |block: &Square| {
        empty_line
            .is_none_or(|line| line == Line::Row(block.row) || line == Line::Column(block.column))
    };
    problem
        .blocks()
        .filter(matters)
        .map(Demand::Block)
        .chain(problem.queens().map(Demand::Queen))
        .collect()
}
