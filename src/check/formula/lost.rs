//! The second direction of the check: does the formula lose a solution?
//!
//! A solution is lost if the formula's units or one of its `parts` exclude it. A unit, a direct clause
//! or a small part excludes only a few partial boards. For each of those, a search either completes it
//! to a solution, which is then lost, or shows that there is no such solution.
//!
//! The solutions have to be tried one by one only for entangled parts, and for a formula that must keep
//! exactly one solution of each class. That is in `listing`.

use std::ops::ControlFlow;
use std::slice;

use itertools::Itertools;

use super::grade::Lost;
use super::line_kind::LineKind;
use super::line_proofs::LineProofs;
use super::outcome::Outcome;
use super::parts::{self, Part, Parts};
use super::propagation::Propagator;
use super::renamed::Renamed;
use super::{blame, listing};
use crate::engine::Oracle;
use crate::{Error, Problem, Search, Solution, Square};

/// The result of the search for a lost solution.
pub struct Found {
    pub outcome: Outcome<Lost>,
    /// The indexes of the clauses in [`Lost::clauses`]. This is empty if no solution is excluded.
    pub blamed: Vec<u32>,
}

/// Looks for a solution that is not a model of `formula`. `units` holds what its unit clauses imply.
pub fn check(
    formula: &Renamed,
    units: &Propagator,
    parts: &Parts,
    line_proofs: &LineProofs,
    search: &Search,
) -> Result<Found, Error> {
    let mut outcome = find_witness(formula, units, parts, line_proofs, search)?;
    let mut blamed = Vec::new();

    // Twins are both models, so no clause is to blame for them.
    if let Outcome::Refuted(lost) = &mut outcome
        && lost.twin.is_none()
    {
        blamed = blame::excluding_clauses(formula, &lost.solution, search.stop())?;
        for &index in &blamed {
            lost.clauses.push(formula.clause_as_written(index));
        }
    }
    Ok(Found { outcome, blamed })
}

/// Looks for a lost solution by the quickest method that works for this formula.
fn find_witness(
    formula: &Renamed,
    units: &Propagator,
    parts: &Parts,
    line_proofs: &LineProofs,
    search: &Search,
) -> Result<Outcome<Lost>, Error> {
    let stop = search.stop();

    // A formula that breaks symmetry is meant to lose most solutions, so each class is tried as a whole.
    if search.settings.unique {
        let oracle = Oracle::new(formula.all_clauses(), stop)?;
        return listing::try_each_solution(formula, oracle, search);
    }

    let finder = LossFinder {
        formula,
        units,
        line_proofs,
        search,
    };
    if let Some(solution) = finder.lost_by_parts(parts)? {
        return Ok(Outcome::Refuted(Lost::new(solution)));
    }

    if parts.entangled.is_empty() {
        return Ok(Outcome::Proved);
    }
    let oracle = parts::oracle(&parts.entangled, formula, units, stop)?;
    listing::try_each_solution(formula, oracle, search)
}

/// Looks for a lost solution without listing the solutions.
struct LossFinder<'a> {
    formula: &'a Renamed<'a>,
    units: &'a Propagator<'a>,
    line_proofs: &'a LineProofs,
    search: &'a Search<'a>,
}

impl LossFinder<'_> {
    /// A solution that the units, a direct clause or a small part excludes.
    fn lost_by_parts(&self, parts: &Parts) -> Result<Option<Solution>, Error> {
        if let Some(solution) = self.lost_by_units()? {
            return Ok(Some(solution));
        }

        for &index in &parts.direct {
            if let Some(solution) = self.lost_by_clause(index)? {
                return Ok(Some(solution));
            }
        }

        for part in &parts.small {
            if let Some(solution) = self.lost_by_part(part)? {
                return Ok(Some(solution));
            }
        }
        Ok(None)
    }

    /// A solution that differs from the value that the units give to some square.
    fn lost_by_units(&self) -> Result<Option<Solution>, Error> {
        // A formula without any model loses every solution.
        if self.units.is_refuted() {
            return self.search.first();
        }

        for square in self.formula.squares() {
            let queen = self.formula.queen_on(square);
            if self.units.is_free(queen) {
                continue;
            }

            let excluded = self.formula.literal(square, !self.units.is_true(queen));
            if let Some(solution) = self.solution_with([excluded])? {
                return Ok(Some(solution));
            }
        }
        Ok(None)
    }

    /// A solution that makes the direct clause at `index` false. If that clause has auxiliaries, the
    /// units have already made them false.
    fn lost_by_clause(&self, index: u32) -> Result<Option<Solution>, Error> {
        if self
            .line_proofs
            .allow_patterns(self.units.free_squares(index))
        {
            return Ok(None);
        }
        self.solution_with(self.formula.clause(index).map(|lit| -lit))
    }

    /// A solution that shows a pattern which the small `part` refuses.
    fn lost_by_part(&self, part: &Part) -> Result<Option<Solution>, Error> {
        if self
            .line_proofs
            .allow_patterns(part.squares.iter().copied())
        {
            return Ok(None);
        }

        let stop = self.search.stop();
        let mut oracle = parts::oracle(slice::from_ref(part), self.formula, self.units, stop)?;

        let ending = part.for_each_pattern(&mut |queens| {
            let lost = self.lost_by_pattern(part, queens, &mut oracle);
            match lost {
                Ok(None) => ControlFlow::Continue(()),
                solution_or_error => ControlFlow::Break(solution_or_error),
            }
        });
        match ending {
            ControlFlow::Continue(()) => Ok(None),
            ControlFlow::Break(solution_or_error) => solution_or_error,
        }
    }

    /// If `part` refuses the pattern with these `queens`, a solution that shows that pattern. `oracle`
    /// has the clauses of the part.
    fn lost_by_pattern(
        &self,
        part: &Part,
        queens: &[Square],
        oracle: &mut Oracle,
    ) -> Result<Option<Solution>, Error> {
        let pattern = part
            .squares
            .iter()
            .map(|&square| self.formula.literal(square, queens.contains(&square)));

        if oracle.is_satisfiable(pattern.clone())? {
            return Ok(None);
        }
        self.solution_with(pattern)
    }

    /// A solution in which all of `literals` are true. Literals of auxiliaries are ignored.
    fn solution_with(
        &self,
        literals: impl IntoIterator<Item = i32>,
    ) -> Result<Option<Solution>, Error> {
        let problem = self.formula.problem;
        let board = PartialBoard::new(self.formula, literals);

        // Nearly every clause just forbids an attack, a blocked square or an empty line. Those need no
        // search.
        if board.has_impossible_queen(problem) || board.has_empty_line(problem.n()) {
            return Ok(None);
        }

        let narrowed = problem
            .clone()
            .with_queens(board.queens)?
            .with_blocks(board.empty)?;
        self.search.for_subproblem(&narrowed).first()
    }
}

/// A board on which only some squares are decided.
#[derive(Default)]
struct PartialBoard {
    queens: Vec<Square>,
    /// The squares that must stay without a queen.
    empty: Vec<Square>,
}

impl PartialBoard {
    /// The board on which the `literals` of squares are true.
    fn new(formula: &Renamed, literals: impl IntoIterator<Item = i32>) -> Self {
        let mut board = PartialBoard::default();
        for lit in literals {
            match formula.square(lit) {
                Some(square) if lit > 0 => board.queens.push(square),
                Some(square) => board.empty.push(square),
                None => {}
            }
        }
        board
    }

    /// Whether one of the queens is on a blocked square, or attacks another or a pre-placed queen.
    fn has_impossible_queen(&self, problem: &Problem) -> bool {
        self.queens.iter().any(|&queen| {
            let mut others = self.queens.iter().copied().chain(problem.queens());
            problem.is_blocked(queen) || others.any(|other| other.attacks(queen))
        })
    }

    /// Whether the empty squares are exactly one row or one column.
    fn has_empty_line(&self, n: usize) -> bool {
        // A clause may have the same literal twice.
        let empty = self.empty.iter().copied().unique().collect_vec();
        empty.len() == n
            && LineKind::STRAIGHT
                .iter()
                .any(|kind| kind.has_line_through(&empty, n))
    }
}
