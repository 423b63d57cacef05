//! Recognising common mistakes in a formula that has failed.
//!
//! A witness shows that a formula is wrong, but not which line of its encoder is to blame. A few
//! mistakes are so common that it is worth looking for their traces. They give only hints, and never
//! change a verdict.

use itertools::Itertools;

use super::line_kind::{LineKind, common_line, count_on_lines};
use super::numbering::Numbering;
use super::propagation::Propagator;
use super::renamed::Renamed;
use crate::Square;

/// The cardinality encodings of PySAT tie their auxiliaries together with clauses up to this length.
const LONGEST_LINK: usize = 3;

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

    // One such clause may be a typo. A cardinality encoding has some for each of its lines.
    let links = formula
        .clause_indexes()
        .filter(|&index| looks_like_link(formula, index));
    if links.count() >= formula.n() {
        return Some(Cause::AuxiliariesAreSquares);
    }

    if blamed.iter().any(|&index| fills_diagonal(formula, index)) {
        return Some(Cause::QueenOnEveryDiagonal);
    }
    shared_auxiliary(formula, blamed).map(Cause::SharedAuxiliary)
}

/// Whether the clause at `index` has only squares, but looks as if one of them was meant as an auxiliary.
///
/// Such a clause is short, and the rules give no reason for it. It ties together squares that share no
/// line, or it says that a square implies itself.
fn looks_like_link(formula: &Renamed, index: u32) -> bool {
    let is_short = (2..=LONGEST_LINK).contains(&formula.clause(index).count());
    let has_only_squares = formula.clause(index).all(|lit| !formula.is_auxiliary(lit));
    let has_consequence = formula.clause(index).any(|lit| lit > 0);
    if !(is_short && has_only_squares && has_consequence) {
        return false;
    }

    let squares = formula.clause(index).filter_map(|lit| formula.square(lit));
    let implies_itself = formula
        .clause(index)
        .any(|lit| formula.clause(index).contains(&-lit));
    implies_itself || common_line(squares, formula.n()).is_none()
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

/// An auxiliary of the `blamed` clauses that is directly tied to many squares, of several lines.
fn shared_auxiliary(formula: &Renamed, blamed: &[u32]) -> Option<u32> {
    let auxiliary = blamed
        .iter()
        .flat_map(|&index| formula.clause(index))
        .find(|&lit| formula.is_auxiliary(lit))?;

    let mut squares = Vec::new();
    for index in formula.clause_indexes() {
        let is_short = formula.clause(index).count() <= LONGEST_LINK;
        if is_short
            && formula
                .clause(index)
                .any(|lit| lit.abs() == auxiliary.abs())
        {
            squares.extend(formula.clause(index).filter_map(|lit| formula.square(lit)));
        }
    }

    squares.sort_unstable();
    squares.dedup();

    // A single stray square is more likely a typo.
    let on_fullest_line = count_on_lines(&squares, formula.n()).into_iter().max()?;
    let strays = squares.len() - on_fullest_line;

    // An auxiliary that breaks symmetry is tied to unrelated squares too, but only to four of them.
    if squares.len() > 4 && strays > 1 {
        Some(formula.original(auxiliary).unsigned_abs())
    } else {
        None
    }
}
