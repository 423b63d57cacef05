//! Recognising common mistakes in a formula that has failed.
//!
//! A witness shows that a formula is wrong, but not which line of its encoder is to blame. A few
//! mistakes are so common that it is worth looking for their traces. They give only hints, and never
//! change a verdict.

use itertools::Itertools;

use super::line_kind::{LineKind, count_on_lines};
use super::numbering::Numbering;
use super::propagation::Propagator;
use super::renamed::Renamed;
use crate::Square;

/// The cardinality encodings of PySAT tie their auxiliaries together with clauses up to this length.
const LONGEST_LINK: usize = 3;

/// An auxiliary that breaks symmetry is tied to unrelated squares too, but only to this many.
const SQUARES_OF_A_COMPARISON: usize = 4;

/// Only so many auxiliaries are tested for being shared, because each test reads the whole formula.
const AUXILIARIES_EXAMINED: usize = 10;

/// A mistake that may explain why a formula is wrong.
pub enum Cause {
    /// The given numbering has `count` squares whose variables occur in no clause.
    UnusedVariables { first: Square, count: usize },
    /// The formula has an empty clause, as it does if one of its variables is 0.
    EmptyClause,
    /// The encoder's auxiliaries have the same numbers as squares.
    AuxiliariesAreSquares,
    /// The auxiliary with this number in the file serves the constraints of several lines.
    SharedAuxiliary(u32),
    /// The formula requires a queen on a diagonal.
    QueenOnEveryDiagonal,
}

/// The likely causes of a failure. `blamed` has the indexes of the clauses that exclude a lost solution,
/// and is empty if no solution is lost.
pub fn find(
    formula: &Renamed,
    numbering: &Numbering,
    propagator: &Propagator,
    blamed: &[u32],
) -> Vec<Cause> {
    let mut causes = Vec::new();

    if !numbering.is_guess() {
        let unused = formula
            .squares()
            .filter(|&square| !propagator.occurs(formula.queen_on(square)))
            .collect_vec();
        if let Some(&first) = unused.first() {
            let count = unused.len();
            causes.push(Cause::UnusedVariables { first, count });
        }
    }

    if !blamed.is_empty() {
        causes.extend(cause_of_loss(formula, blamed));
    }
    causes
}

/// The likeliest reason why the `blamed` clauses exclude a solution.
fn cause_of_loss(formula: &Renamed, blamed: &[u32]) -> Option<Cause> {
    // An empty clause excludes everything, and then the other clauses say little.
    if blamed
        .iter()
        .any(|&index| formula.clause(index).count() == 0)
    {
        return Some(Cause::EmptyClause);
    }

    if uses_squares_as_auxiliaries(formula) {
        return Some(Cause::AuxiliariesAreSquares);
    }
    if requires_queen_on_diagonal(formula, blamed) {
        return Some(Cause::QueenOnEveryDiagonal);
    }

    let shared = blamed
        .iter()
        .flat_map(|&index| formula.clause(index))
        .filter(|&lit| formula.is_auxiliary(lit))
        .map(i32::abs)
        .unique()
        .take(AUXILIARIES_EXAMINED)
        .find(|&auxiliary| is_shared(formula, auxiliary))?;
    Some(Cause::SharedAuxiliary(
        formula.original(shared).unsigned_abs(),
    ))
}

/// Whether so many clauses look like links that the encoder must have numbered its auxiliaries too low.
///
/// A few links may be typos, or may break symmetry. A cardinality encoding has some for each of its
/// lines, and the auxiliaries of its last line are beyond the squares.
fn uses_squares_as_auxiliaries(formula: &Renamed) -> bool {
    let has_auxiliaries = formula.variables() > formula.n().pow(2);
    let links = formula
        .clause_indexes()
        .filter(|&index| looks_like_link(formula, index));
    has_auxiliaries && links.count() >= 2 * formula.n()
}

/// Whether the clause at `index` has only squares, but looks as if one of them was meant as an auxiliary.
///
/// Such a clause is short, and says that one queen forces another. The rules give no reason for that.
fn looks_like_link(formula: &Renamed, index: u32) -> bool {
    formula.clause(index).count() <= LONGEST_LINK
        && formula.clause(index).all(|lit| !formula.is_auxiliary(lit))
        && formula.clause(index).any(|lit| lit < 0)
        && formula.clause(index).any(|lit| lit > 0)
}

/// Whether the formula asks for queens on its diagonals, and one of the `blamed` clauses does so.
fn requires_queen_on_diagonal(formula: &Renamed, blamed: &[u32]) -> bool {
    // On a diagonal of two squares, `a b` may also be `-a -b` with the wrong signs.
    let fills_long_diagonal = formula
        .clause_indexes()
        .any(|index| formula.clause(index).count() > 2 && fills_diagonal(formula, index));
    fills_long_diagonal && blamed.iter().any(|&index| fills_diagonal(formula, index))
}

/// Whether the clause at `index` says "there is a queen on this diagonal", for two or more squares.
fn fills_diagonal(formula: &Renamed, index: u32) -> bool {
    let mut squares = Vec::new();
    for lit in formula.clause(index) {
        match formula.square(lit) {
            Some(square) if lit > 0 => squares.push(square),
            _ => return false,
        }
    }
    squares.sort_unstable();

    squares.len() >= 2
        && LineKind::DIAGONAL
            .iter()
            .any(|kind| kind.squares_through(squares[0], formula.n()) == squares)
}

/// Whether `auxiliary` is directly tied to many squares, of several lines.
fn is_shared(formula: &Renamed, auxiliary: i32) -> bool {
    let mut squares = Vec::new();
    for index in formula.clause_indexes() {
        let is_short = formula.clause(index).count() <= LONGEST_LINK;
        if is_short && formula.clause(index).any(|lit| lit.abs() == auxiliary) {
            squares.extend(formula.clause(index).filter_map(|lit| formula.square(lit)));
        }
    }

    squares.sort_unstable();
    squares.dedup();

    // A single stray square is more likely a typo.
    let on_fullest_line = count_on_lines(&squares, formula.n()).into_iter().max();
    let strays = squares.len() - on_fullest_line.unwrap_or(0);
    squares.len() > SQUARES_OF_A_COMPARISON && strays > 1
}
