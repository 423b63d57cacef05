//! A shortcut that settles whole rows, columns and diagonals at once.
//!
//! Without it, both directions of the check would spend time on every pair of squares of a line. Here
//! the clauses of each line are copied into a small formula of their own, which `lanes` tests. Most
//! encoders treat all lines of the same length alike, and then only the first of them is tested.
//!
//! The shortcut never finds a mistake. A line that it does not settle is left to `gaps` and `lost`.

use itertools::Itertools;

use super::lanes::{LineFormula, LineProof};
use super::line_kind::{self, LineKind};
use super::parts::Parts;
use super::propagation::Propagator;
use super::renamed::Renamed;
use crate::Square;
use crate::cnf::{ClauseList, Lit};
use crate::engine::{Stop, Stopped};

/// What has been shown about each line of the board.
pub struct LineProofs {
    n: usize,
    /// The lines are numbered as in [`Square::lines`].
    proofs: Vec<LineProof>,
}

/// What a formula has on one line.
#[derive(Clone, Default)]
struct LineContents {
    /// The variables of the squares that the units leave free.
    free_squares: Vec<i32>,
    /// Whether the units put a queen on the line.
    has_queen: bool,
    /// Whether the line is a diagonal of either direction.
    is_diagonal: bool,
    /// The indexes of the clauses that are about this line alone.
    clauses: Vec<u32>,
}

impl LineProofs {
    /// Tests the clauses of each line. `units` holds what the unit clauses of `formula` imply.
    pub fn find(
        formula: &Renamed,
        units: &Propagator,
        parts: &Parts,
        stop: &Stop,
    ) -> Result<Self, Stopped> {
        let lines = sort_into_lines(formula, units, parts);
        let mut proofs = vec![LineProof::default(); lines.len()];
        let mut copier = Copier::new(formula, units);

        // In this order, lines with equal formulas follow each other.
        let by_size = lines
            .iter()
            .enumerate()
            .sorted_by_key(|(_, line)| (line.free_squares.len(), line.clauses.len()));

        let mut last_tested: Option<(LineFormula, LineProof)> = None;
        for (number, line) in by_size {
            stop.check()?;
            // A fixed queen is not among the free squares, so the test would not see its pairs.
            if line.has_queen {
                continue;
            }

            let copy = copier.copy(line);
            if let Some((tested, proof)) = &last_tested
                && *tested == copy
            {
                proofs[number] = *proof;
            } else {
                proofs[number] = copy.test();
                last_tested = Some((copy, proofs[number]));
            }
        }

        Ok(LineProofs {
            n: formula.n(),
            proofs,
        })
    }

    /// Whether the formula is known to allow no two queens on the line of this `kind` through `square`.
    pub fn forbid_pairs(&self, kind: LineKind, square: Square) -> bool {
        self.proofs[kind.line_through(square, self.n)].forbids_pairs
    }

    /// Whether the part or the direct clause with these free `squares` is known to exclude no solution
    /// that the units allow.
    pub fn allow_patterns(&self, squares: impl IntoIterator<Item = Square>) -> bool {
        line_kind::common_line(squares, self.n)
            .is_some_and(|line| self.proofs[line].allows_patterns)
    }
}

/// Gives each line its squares, and the direct clauses and small parts that lie on it.
fn sort_into_lines(formula: &Renamed, units: &Propagator, parts: &Parts) -> Vec<LineContents> {
    let n = formula.n();
    let mut lines = vec![LineContents::default(); line_kind::number_of_lines(n)];

    for square in formula.squares() {
        let queen = formula.queen_on(square);
        for kind in LineKind::ALL {
            let line = &mut lines[kind.line_through(square, n)];
            line.is_diagonal = LineKind::DIAGONAL.contains(&kind);
            line.has_queen |= units.is_true(queen);
            if units.is_free(queen) {
                line.free_squares.push(queen);
            }
        }
    }

    for &index in &parts.direct {
        if let Some(line) = line_kind::common_line(units.free_squares(index), n) {
            lines[line].clauses.push(index);
        }
    }
    for part in &parts.small {
        if let Some(line) = line_kind::common_line(part.squares.iter().copied(), n) {
            lines[line].clauses.extend(&part.clauses);
        }
    }
    lines
}

/// Copies the clauses of one line after another, and numbers their variables from 1 each time.
struct Copier<'a> {
    formula: &'a Renamed<'a>,
    units: &'a Propagator<'a>,
    /// For each variable of the formula, its number in the current copy, or 0 if it has none.
    numbers: Vec<i32>,
    /// The variables that have such a number.
    numbered: Vec<usize>,
}

impl<'a> Copier<'a> {
    fn new(formula: &'a Renamed, units: &'a Propagator) -> Self {
        Copier {
            formula,
            units,
            numbers: vec![0; formula.variables()],
            numbered: Vec::new(),
        }
    }

    /// The clauses of `line`, without the literals that the units make false.
    fn copy(&mut self, line: &LineContents) -> LineFormula {
        for variable in self.numbered.drain(..) {
            self.numbers[variable] = 0;
        }
        for &square in &line.free_squares {
            self.renumber(square);
        }

        let (formula, units) = (self.formula, self.units);
        let mut clauses = ClauseList::default();
        for &index in &line.clauses {
            let free = formula.clause(index).filter(|&lit| units.is_free(lit));
            clauses.push(free.map(|lit| self.renumber(lit)));
        }

        LineFormula {
            clauses,
            squares: line.free_squares.len(),
            variables: self.numbered.len(),
            may_be_empty: line.is_diagonal,
        }
    }

    /// The literal of the current copy for `lit`. A new variable gets the next number.
    fn renumber(&mut self, lit: i32) -> i32 {
        let variable = Lit(lit).index();
        if self.numbers[variable] == 0 {
            self.numbered.push(variable);
            self.numbers[variable] = self.numbered.len() as i32;
        }
        self.numbers[variable] * lit.signum()
    }
}
