//! What a clause says about the board.

use itertools::Itertools;

use super::renamed::Renamed;
use crate::Square;

/// What a variable stands for.
pub enum Term {
    /// There is a queen on this square.
    Queen(Square),
    /// The auxiliary that has this number in the file is true.
    Auxiliary(u32),
}

/// A clause, read as "if all the conditions hold, then one of the consequences holds".
///
/// The clause `-1 -2 7` has the conditions 1 and 2, and the consequence 7.
pub struct Implication {
    pub conditions: Vec<Term>,
    pub consequences: Vec<Term>,
}

impl Implication {
    /// The clause of `formula` at `index`.
    pub(super) fn of(formula: &Renamed, index: u32) -> Self {
        let mut implication = Implication {
            conditions: Vec::new(),
            consequences: Vec::new(),
        };

        for lit in formula.clause(index).unique() {
            let term = match formula.square(lit) {
                Some(square) => Term::Queen(square),
                None => Term::Auxiliary(formula.original(lit).unsigned_abs()),
            };
            if lit < 0 {
                implication.conditions.push(term);
            } else {
                implication.consequences.push(term);
            }
        }
        implication
    }
}

/// The squares of `terms`, or `None` if one of them is an auxiliary.
pub fn only_squares(terms: &[Term]) -> Option<Vec<Square>> {
    let mut squares = Vec::new();
    for term in terms {
        match term {
            Term::Queen(square) => squares.push(*square),
            Term::Auxiliary(_) => return None,
        }
    }
    Some(squares)
}
