//! A formula with its variables renamed, so that the rest of the check need not know its numbering.

use std::ops::Range;

use hashbrown::HashMap;

use super::numbering::{NO_VARIABLE, Numbering};
use crate::cnf::Lit;
use crate::read::ClausesWithLines;
use crate::{Problem, Square};

/// The line of a clause that is not in the file. Such a clause fixes a square that has no variable.
pub const NO_LINE: u64 = 0;

/// A formula in which the squares are the variables 1 to n², row by row, and the auxiliaries follow.
///
/// Literals are numbers as in DIMACS, and other modules refer to a clause by its index.
pub struct Renamed<'a> {
    pub problem: &'a Problem,
    clauses: ClausesWithLines,
    /// For each variable, the literal that the file has for it, or [`NO_VARIABLE`].
    originals: Vec<i32>,
}

impl<'a> Renamed<'a> {
    /// Renames the `clauses` of a file whose squares are those of `numbering`.
    pub fn new(problem: &'a Problem, mut clauses: ClausesWithLines, numbering: &Numbering) -> Self {
        let mut originals = numbering.literals.clone();

        // This maps a variable of the file to its new literal. That literal is negative if the table
        // says that the square has a queen when the variable is false.
        let mut new_literals: HashMap<i32, i32> = (1..)
            .zip(&originals)
            .map(|(variable, original)| (original.abs(), variable * original.signum()))
            .collect();

        // Every other variable is an auxiliary, and gets the next number when it first occurs.
        clauses.rename(|lit| {
            let new_literal = new_literals.entry(lit.abs()).or_insert_with(|| {
                originals.push(lit.abs());
                originals.len() as i32
            });
            *new_literal * lit.signum()
        });

        let mut formula = Renamed {
            problem,
            clauses,
            originals,
        };
        formula.fix_squares_without_variable(numbering);
        formula
    }

    /// Adds a unit clause for each square without a variable: it has a queen only if that is pre-placed.
    fn fix_squares_without_variable(&mut self, numbering: &Numbering) {
        for square in self.squares() {
            if numbering.queen_on(square, self.n()) == NO_VARIABLE {
                let unit = self.literal(square, self.problem.is_given(square));
                self.clauses.push(&[unit], NO_LINE);
            }
        }
    }

    /// This formula under another numbering. Both numberings must have a variable for every square.
    pub fn renumbered(mut self, numbering: &Numbering) -> Self {
        self.clauses.rename(|lit| original(&self.originals, lit));
        Renamed::new(self.problem, self.clauses, numbering)
    }

    pub fn n(&self) -> usize {
        self.problem.n()
    }

    /// The number of variables, both squares and auxiliaries.
    pub fn variables(&self) -> usize {
        self.originals.len()
    }

    /// All squares of the board, row by row.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let n = self.n();
        (0..n * n).map(move |place| Square::at_place(place, n))
    }

    /// The literal that says that there is a queen on `square`.
    pub fn queen_on(&self, square: Square) -> i32 {
        Lit::queen_on(square, self.n()).0
    }

    /// The literal that says whether `square` has a queen.
    pub fn literal(&self, square: Square, has_queen: bool) -> i32 {
        if has_queen {
            self.queen_on(square)
        } else {
            -self.queen_on(square)
        }
    }

    pub fn is_auxiliary(&self, lit: i32) -> bool {
        Lit(lit).index() >= self.n() * self.n()
    }

    /// The square of `lit`, whatever its sign, or `None` for an auxiliary.
    pub fn square(&self, lit: i32) -> Option<Square> {
        if self.is_auxiliary(lit) {
            return None;
        }
        let place = Lit(lit).index();
        Some(Square::at_place(place, self.n()))
    }

    /// The indexes of all clauses.
    pub fn clause_indexes(&self) -> Range<u32> {
        0..self.clauses.len() as u32
    }

    /// The literals of the clause at `index`.
    pub fn clause(&self, index: u32) -> impl Iterator<Item = i32> {
        self.clauses.get(index as usize).iter().copied()
    }

    pub fn all_clauses(&self) -> impl Iterator<Item = impl Iterator<Item = i32>> {
        self.clause_indexes().map(|index| self.clause(index))
    }

    /// The literal that the file has for `lit`.
    pub fn original(&self, lit: i32) -> i32 {
        original(&self.originals, lit)
    }

    /// The line and the literals that the clause at `index` has in the file. A clause that is not in
    /// the file has [`NO_LINE`] and no literals.
    pub fn clause_as_written(&self, index: u32) -> (u64, Vec<i32>) {
        let line = self.clauses.line(index as usize);
        if line == NO_LINE {
            return (NO_LINE, Vec::new());
        }

        let literals = self.clause(index).map(|lit| self.original(lit));
        (line, literals.collect())
    }
}

/// The literal that the file has for `lit`.
fn original(originals: &[i32], lit: i32) -> i32 {
    originals[Lit(lit).index()] * lit.signum()
}
